"""A key is a set of right answers: its properties, its mistakes, and one example."""
