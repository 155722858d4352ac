"""Exact instances of the hypotheses. They are evaluated apart from the kernel's normal forms."""
