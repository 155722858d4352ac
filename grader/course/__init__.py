"""A class's files in, a grading run, grades out."""
