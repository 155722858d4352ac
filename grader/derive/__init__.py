"""The mathematics behind the keys. sympy works here and nowhere else."""
