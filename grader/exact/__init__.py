"""Exact numbers and matrices: arithmetic, proofs of sign and equality, and the rounding rule."""
