"""Which files a path stands for."""

import pytest

from grader import ProblemError
from grader.exercises.finding import listing, problem_files, reference_to

PROBLEM = "title: One\ntags: [PCA, ties]\nparts: {x: {answer: 1/0}}\n"


@pytest.fixture
def folder(tmp_path):
    files = {
        "b.yaml": PROBLEM,
        "a/c.YML": PROBLEM,
        "a/unclosed.yaml": "given:\n  S: [[1, 2]\n",
        "homework.yaml": "problems: [b.yaml, bank:lesson/insurer]",
        ".hidden.yaml": PROBLEM,
        ".ipynb_checkpoints/b-checkpoint.yaml": PROBLEM,
        "_toc.yml": "root: intro\nparts: [a]",
        "list.yaml": "- a",
        "sheet.yaml": "student: s1\nb.x: [1, 1]/2",
        "homework.decisions.yaml": "text: {s1: 1}",
        "notes.txt": PROBLEM,
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    return tmp_path


def test_a_folder_gives_its_problems_once_and_in_order(folder):
    found = problem_files([folder / "b.yaml", folder, folder / "a"])
    assert [path.name for path in found] == ["c.YML", "unclosed.yaml", "b.yaml"]


def test_a_named_assignment_gives_its_problems(folder):
    assert {path.stem for path in problem_files([folder / "homework.yaml"])} == {"b", "insurer"}


def test_the_bank_is_the_default_and_has_folders():
    bank, lesson = problem_files(), problem_files(["bank:lesson"])
    assert set(lesson) <= set(bank)
    assert not any(path.parent.name == "example" for path in bank)
    assert [problem_files([reference_to(path)]) for path in lesson] == [[path] for path in lesson]


def test_a_mistyped_path_gets_a_suggestion(folder):
    with pytest.raises(ProblemError, match="Did you mean ‘bank:lesson/insurer’"):
        problem_files(["bank:lesson/insurrer"])
    with pytest.raises(ProblemError, match=r"Did you mean ‘homework\.yaml’"):
        problem_files([folder / "homework"])


def test_a_listing_derives_no_key(folder):
    found = listing(folder / "b.yaml")
    assert found.title == "One"
    assert found.has_tags(["pca"])
    assert not found.has_tags(["pca", "svd"])
