"""Worked solutions, derived from the same expressions as the keys."""

from grader.working.solution import Line, Solution, Step
from grader.working.solver import final_answers, solve

__all__ = ["Line", "Solution", "Step", "final_answers", "solve"]
