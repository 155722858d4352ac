"""Written proofs, checked line by line for every dimension."""
