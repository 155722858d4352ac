"""A student's text to the values that it claims, given the shape that the question asks for."""
