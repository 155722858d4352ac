"""Every shipped problem passes `grader check --strict`, and its solutions earn full marks."""

from pathlib import Path

import pytest
import yaml

from grader import load_problem
from grader.authoring.checking import Checker
from grader.authoring.floating.opinion import Opinion, opinion_on
from grader.authoring.starting import ASSIGNMENT, assignment_of, kinds, start_of
from grader.exercises.finding import problem_files, reference_to
from grader.files import read_text, shipped
from grader.working import final_answers
from grader.working.answers import answers_to

BANK = [*map(reference_to, problem_files())]


def test_the_lesson_is_all_there():
    assert len(problem_files(["bank:lesson"])) == 9


def test_the_bank_passes_a_strict_check():
    checker = Checker()
    assert [*map(str, checker.findings(["bank:"]))] == []
    assert len(checker.checked) > len(BANK) >= 45


@pytest.mark.parametrize("reference", BANK)
def test_solutions_earn_full_marks_on_fifty_seeds(reference):
    problem = load_problem(reference)
    assert problem.tags
    assert problem.tests
    for variant in map(problem.variant, range(50 if problem.is_random else 1)):
        answers = final_answers(variant)
        results = variant.grade(answers).parts
        unsolved = [
            name
            for name, part in variant.parts.items()
            if not (part.rubric or results[name].solves)
        ]
        assert unsolved == [], (variant.seed, answers)


@pytest.mark.parametrize("reference", BANK)
def test_numpy_is_sure_of_every_key(reference):
    derived = (each for each in answers_to(load_problem(reference)) if each.part.expression)
    assert [each.part.name for each in derived if opinion_on(each) is not Opinion.AGREES] == []


def test_shipped_files_load_without_libyaml():
    texts = [*map(read_text, shipped("problems").rglob("*.yaml"))]
    texts += [start_of(kind) for kind in kinds() if kind != ASSIGNMENT]
    texts.append(assignment_of(Path("homework.yaml"), []))
    assert all(yaml.load(text, yaml.BaseLoader) for text in texts)
