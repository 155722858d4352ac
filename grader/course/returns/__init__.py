"""What goes back to the LMS: its own grade sheet filled in, and the reports under its names."""

from grader.course.intake.gradebook import Gradebook, read_gradebook
from grader.course.returns.grades import Blank
from grader.course.returns.returning import FEEDBACK, GRADEBOOK, Returned, Returns

__all__ = ["FEEDBACK", "GRADEBOOK", "Blank", "Gradebook", "Returned", "Returns", "read_gradebook"]
