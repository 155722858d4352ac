"""An assignment as a Gradescope autograder: making the zip, and what runs inside it."""
