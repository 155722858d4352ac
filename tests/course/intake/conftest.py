from pathlib import Path

import pytest

from grader import load_assignment
from grader.course.intake.gathering import take_in
from grader.course.intake.gradebook import read_gradebook
from grader.course.intake.roster import read_roster
from grader.course.record import Record, Sheet
from grader.words import folded
from tests.course.intake.saving import save


@pytest.fixture
def take(tmp_path, monkeypatch):
    """Takes in files, by their names, for the parts first, second and cov.

    `handed` is the roster that sheets were handed to, and `more` is more of the assignment file.
    """
    monkeypatch.chdir(tmp_path)

    def take(files, *, handed=None, roster=None, gradebook=None, more=""):
        assignment = load_assignment(save("hw.yaml", f"problems: [bank:lesson/insurer]\n{more}"))
        sheets = []
        if handed:
            listed = read_roster(save("handed.csv", handed))
            sheets = [Sheet.of(assignment, x, listed.aliases[folded(x)]) for x in listed.ids]
        column = "HW" if gradebook and "Section" in gradebook else None
        return take_in(
            [save(Path(name), content) for name, content in files.items()],
            assignment,
            Record(sheets),
            roster=roster and save("roster.csv", roster),
            gradebook=gradebook and read_gradebook(save("book.csv", gradebook), column),
        )

    return take
