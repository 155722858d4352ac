"""A second opinion on each key, from NumPy. It shares the syntax tree and no arithmetic."""
