"""Help for the author of a problem: checking it, starting it and trying it."""

SEEDS = 20  # how many variants of a random problem a check tries by default
