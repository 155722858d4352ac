"""Handing an assignment out: each student's sheet, its solutions, and the record of both."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.course.copies import data_for_students, where_the_data_is
from grader.course.errors import WrongCall
from grader.course.folder import Folder
from grader.course.intake.roster import Roster
from grader.course.machine import require_extra
from grader.course.outbox import FileNames, write_whole, writing_to
from grader.course.printing import printed
from grader.course.record import EVERYONE, Record, Sheet, read_record, record_path
from grader.course.references import assignment_at
from grader.exercises.assignment import Assignment
from grader.exercises.errors import ProblemError
from grader.exercises.loading import BANK
from grader.reports.papers import Paper
from grader.reports.plain import one_line
from grader.reports.questions import Typesetter
from grader.words import folded

STUDENTS, SOLUTIONS, DATA = "students", "solutions", "data"

Progress = Callable[[Sequence[str]], Iterable[str]]


@dataclass(frozen=True)
class Handout:
    assignment: Assignment
    students: Sequence[str]  # none if there is one sheet for all
    out: Path
    outdated: Sequence[str]  # others in the record, whose sheets no longer fit the assignment


def hand_out(
    reference: str,
    students: Iterable[str] = (),
    out: Path | None = None,
    *,
    roster: Roster | None = None,
    pdf: bool = False,
    replace: bool = False,
    progress: Progress = iter,
) -> Handout:
    """Nothing is written unless all can be. Raises `ProblemError` or `WrongCall`."""
    if pdf:
        require_extra("pdf", "--pdf")
    assignment = _assignment(reference)
    roster = roster or Roster([])
    ids = _distinct([*students, *roster.ids], assignment)
    earlier = read_record(assignment.path)
    if not replace:
        _refuse_conflicts(earlier, assignment, ids)
    kept = [each for each in earlier.sheets.values() if not replace or (ids and each.student)]
    stems = _stems([*(each.student for each in earlier.sheets.values()), *ids, EVERYONE])
    press = _Press(assignment)
    aliases = {key: sheet.aliases for key, sheet in earlier.sheets.items()} | roster.aliases
    sheets, files = list[Sheet](), printed(press.data, pdf=False)
    for student in progress(ids or [EVERYONE]):
        files |= printed(press.pages(student, stems[folded(student)]), pdf=pdf)
        sheets.append(Sheet.of(assignment, student, aliases.get(folded(student))))
    record = Record([*kept, *sheets])
    withdrawn = (earlier.sheets.keys() - record.sheets.keys()) | Record(sheets).sheets.keys()
    folder = Folder(out or Path(f"{assignment.path.stem}-handout"))
    _save(record, assignment, folder, files, {stems[student] for student in withdrawn})
    others = (each for each in kept if replace and folded(each.student) not in withdrawn)
    outdated = [each.student for each in others if each.conflict(assignment, each.student)]
    return Handout(assignment, ids, folder.path, outdated)


def _assignment(reference: str) -> Assignment:
    if reference.startswith(BANK):
        raise WrongCall(
            "A handout is recorded beside its assignment, so it needs a file of your own. "
            f"Write one with the line ‘problems: [{reference}]’."
        )
    return assignment_at(reference)


def _distinct(students: Iterable[str], assignment: Assignment) -> list[str]:
    ids = {folded(student): student for student in (one_line(each.strip()) for each in students)}
    if EVERYONE in ids:
        raise WrongCall("--student needs an id.")
    if assignment.varies_by_student and not ids:
        raise WrongCall(
            f"‘{assignment.path}’ has a seed, so each student gets their own numbers. "
            "Say who they are, with --roster FILE or --student ID."
        )
    return [*ids.values()]


def _refuse_conflicts(record: Record, assignment: Assignment, ids: Sequence[str]) -> None:
    record.check_all(assignment)
    record.check(assignment, (student for student in ids if folded(student) not in record.sheets))


def _stems(students: Iterable[str]) -> dict[str, str]:
    """Those in the record come first, so that their files keep their names."""
    names, stems = FileNames(), dict[str, str]()
    for student in students:
        if folded(student) not in stems:
            stems[folded(student)] = names.of(student or "everyone")
    return stems


class _Press:
    """Prints any number of sheets. What they have in common is typeset once."""

    def __init__(self, assignment: Assignment) -> None:
        self._assignment, self._typesetter = assignment, Typesetter()
        self._notes: dict[str, str] = {}
        self.data: dict[str, str] = {}  # by path
        for problem in assignment.problems:
            files = {f"{DATA}/{problem.id}/{k}": v for k, v in data_for_students(problem).items()}
            self._notes[problem.id] = where_the_data_is(files)
            self.data |= {f"{STUDENTS}/{name}": text for name, text in files.items()}

    def pages(self, student: str, stem: str) -> dict[str, str]:
        try:
            problems = self._assignment.for_student(student).problems
        except ProblemError as error:
            cause = f"there is no key for ‘{student}’: {error.cause}"
            raise ProblemError(cause, error.file, error.line, error.fix) from None
        paper = Paper(self._assignment.title, problems, student, self._notes, self._typesetter)
        return {
            f"{STUDENTS}/{stem}.html": paper.questions(),
            f"{STUDENTS}/{stem}.txt": paper.answer_sheet(),
            f"{SOLUTIONS}/{stem}.html": paper.solutions(),
        }


def _save(
    record: Record, assignment: Assignment, folder: Folder, files: dict[str, bytes], stems: set[str]
) -> None:
    """The record goes first, so that no sheet is ever about without one."""
    folder.check(files)
    with writing_to(folder.path):
        folder.path.mkdir(parents=True, exist_ok=True)
    with writing_to(path := record_path(assignment.path)):
        write_whole(path, record.as_json().encode())
    pages = (name for name in folder.written if name.startswith((f"{STUDENTS}/", f"{SOLUTIONS}/")))
    folder.write(files, superseding=[name for name in pages if Path(name).stem in stems])
