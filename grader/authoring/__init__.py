"""Help for the author of a problem: checking it, starting it and trying it."""
