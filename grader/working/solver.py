"""A problem's solutions, part by part."""

from __future__ import annotations

from grader.exercises.problem import Problem
from grader.notation.typeset import to_text
from grader.working.answers import answers_to
from grader.working.solution import Solution


def final_answers(problem: Problem) -> dict[str, str]:
    """What a student could type for full marks, for each part that has a known answer."""
    trees = {answer.part.name: answer.tree for answer in answers_to(problem)}
    return {name: to_text(tree) for name, tree in trees.items() if tree is not None}


def solve(problem: Problem) -> dict[str, Solution]:
    """Every part's solution, in order. A part with no known answer has an empty one."""
    solutions = dict.fromkeys(problem.parts, Solution([], None, ""))
    for answer in answers_to(problem):
        tree = answer.tree
        solutions[answer.part.name] = Solution([], tree, "" if tree is None else to_text(tree))
    return solutions
