"""What the zip's scripts run: `check` as the image is built, and `run` on each submission."""

import json
import sys
from pathlib import Path

from grader.course.gradescope.autograding import autograde
from grader.course.gradescope.bundle import check
from grader.course.gradescope.settings import SETTINGS, Settings
from grader.course.grading.decisions import decisions_path, read_decisions
from grader.course.grading.rulings import Rulings
from grader.course.record import read_record
from grader.exercises.assignment import load_assignment


def main(action: str, root: Path) -> None:
    settings = Settings(**json.loads((root / "source" / SETTINGS).read_bytes()))
    assignment = load_assignment(root / "source" / settings.assignment)
    record = read_record(assignment.path)
    decisions = read_decisions(decisions_path(assignment.path, root))
    if action == "check":
        check(assignment, record)
    else:
        autograde(root, assignment, record, Rulings(decisions), settings.visibility)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]).resolve())
