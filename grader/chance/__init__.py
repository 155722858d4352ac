"""Random whole numbers and matrices.

Students hold sheets that were drawn here, so what a seed draws must never change: not by the order
of a table, nor by one more throw of the dice. Other numbers call for a new function.
"""
