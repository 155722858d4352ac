"""Tokens to moves, by trial. Each layer of the grammar extends the one that it imports."""
