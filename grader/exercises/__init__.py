"""Problem and assignment files, and the judging of answers to them."""
