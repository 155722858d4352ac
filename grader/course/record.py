"""The record of which givens each student was handed, and holding an assignment against it."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

import pydantic

from grader.course.fingerprints import fingerprint
from grader.exercises.assignment import Assignment
from grader.exercises.drawing import Seed
from grader.exercises.errors import ProblemError
from grader.exercises.problem import Problem
from grader.exercises.schema import PartFile
from grader.exercises.scope import Scope
from grader.files import read_text
from grader.notation.tree import Name, walk
from grader.words import folded

FORMAT = 1
EVERYONE = ""

_START_AFRESH = "If nobody has these sheets yet, run ‘grader handout’ again with --replace."


class Sheet(pydantic.BaseModel):
    """What one student was handed. Without a `student`, it is what everyone was."""

    student: str = EVERYONE
    draw: str  # the assignment's line that chose the numbers, if it had one
    problems: dict[str, dict[str, str]]  # the fingerprints of each one's givens
    choices: dict[str, dict[str, str]] = {}  # what each label stood for, by `problem.part`
    aliases: dict[str, str] = {}  # the student's ids in the roster, by their kinds

    @classmethod
    def of(
        cls, assignment: Assignment, student: str, aliases: Mapping[str, str] | None = None
    ) -> Sheet:
        problems = assignment.for_student(student).problems
        givens = {each.id: _fingerprints(each.scope, _handed(each)) for each in problems}
        choices = {f"{each.id}.{k}": v for each in problems for k, v in _choices(each).items()}
        draw, known = _draw_of(assignment), dict(aliases or {})
        return cls(student=student, draw=draw, problems=givens, choices=choices, aliases=known)

    def conflict(self, assignment: Assignment, student: str) -> ProblemError | None:
        """How the assignment, as it is now drawn for that student, differs from this sheet."""
        who = f"‘{student}’" if student else "everyone"
        for problem in assignment.problems:
            if problem.id not in self.problems:
                return self._unknown(problem, assignment, who)
            for name, then, now in self._changes(problem, assignment, student):
                handed, now = f"{name} = {then}" if then else f"no {name}", now or "gone"
                cause = f"in ‘{problem.id}’, {who} was handed {handed}, and it is now {now}"
                return self._changed(cause, problem, assignment, name)
            if reworded := self._other_choices(problem, who):
                return reworded
        return None

    def _other_choices(self, problem: Problem, who: str) -> ProblemError | None:
        for part, now in _choices(problem).items():
            then = self.choices.get(f"{problem.id}.{part}", now)
            for label in (label for label in then | now if then.get(label) != now.get(label)):
                handed = f"({label}) as ‘{then[label]}’" if label in then else f"no ({label})"
                is_flawed = bool(problem.scope.file.parts[part].flawed)
                key, what = ("flawed", "lines") if is_flawed else ("choices", "choices")
                cause = f"the {what} of ‘{part}’ have changed, as {who} was handed {handed}"
                fix = (
                    "Undo the edit. If every label still means what it did, run ‘grader handout’ "
                    "again with --replace, which keeps the numbers."
                )
                return problem.scope.document.error(("parts", part, key, label), cause, fix)
        return None

    def _changes(
        self, problem: Problem, assignment: Assignment, student: str
    ) -> Iterator[tuple[str, str, str]]:
        then, givens = self.problems[problem.id], problem.scope.givens
        # A new given that nobody sees and no dice touch is the author's own business.
        names = [*then, *sorted((givens.printed | givens.drawn) - then.keys())]
        with suppress(ProblemError):  # with no draw at all, they will not be marked
            scope = _scope_of(problem, assignment.seed_for(student))
            for name, now in _fingerprints(scope, names).items():
                if now != then.get(name):
                    yield name, then.get(name, ""), now

    def _unknown(self, problem: Problem, assignment: Assignment, who: str) -> ProblemError:
        gone = sorted(self.problems.keys() - {each.id for each in assignment.problems})
        fix = f"If it was ‘{gone[0]}’, give it that name again." if gone else "Take it out again."
        cause = f"{who} was handed no problem ‘{problem.id}’"
        return ProblemError(cause, assignment.path, fix=f"{fix} {_START_AFRESH}")

    def _changed(
        self, cause: str, problem: Problem, assignment: Assignment, name: str
    ) -> ProblemError:
        if problem.is_random and self.draw != (draw := _draw_of(assignment)):
            fix = f"Put back ‘{self.draw}’." if self.draw else f"Remove ‘{draw}’, which is new."
            return ProblemError(cause, assignment.path, fix=f"{fix} {_START_AFRESH}")
        fix = f"Undo the edit to the givens, ‘require’ or the data file. {_START_AFRESH}"
        return problem.scope.document.error(("given", name), cause, fix)


class _File(pydantic.BaseModel):
    format: int
    sheets: list[Sheet] = pydantic.Field(min_length=1)


class Record:
    def __init__(self, sheets: Iterable[Sheet] = ()) -> None:
        self.sheets = {folded(sheet.student): sheet for sheet in sheets}

    def sheet_for(self, student: str) -> Sheet | None:
        return self.sheets.get(folded(student)) or self.sheets.get(EVERYONE)

    def check(self, assignment: Assignment, students: Iterable[str]) -> None:
        """Raises `ProblemError` if any of them would be marked against other givens."""
        strangers = False
        for student in students:
            if not (sheet := self.sheet_for(student)):
                strangers = True
            elif conflict := sheet.conflict(assignment, student):
                raise conflict
        # Somebody with no sheet is still marked on what all have in common.
        if strangers and self.sheets and all(self.conflicts(assignment)):
            self.check_all(assignment)

    def check_all(self, assignment: Assignment) -> None:
        """Raises `ProblemError` for the first sheet that no longer fits."""
        if conflict := next(filter(None, self.conflicts(assignment)), None):
            raise conflict

    def conflicts(self, assignment: Assignment) -> Iterator[ProblemError | None]:
        """Each sheet's, in order."""
        return (sheet.conflict(assignment, sheet.student) for sheet in self.sheets.values())

    def as_json(self) -> str:
        sheets = (sheet.model_dump(exclude_defaults=True) for sheet in self.sheets.values())
        lines = ",\n".join(json.dumps(sheet, ensure_ascii=False) for sheet in sheets)
        return f'{{"format": {FORMAT}, "sheets": [\n{lines}\n]}}\n'


def record_path(assignment: Path) -> Path:
    return assignment.with_name(f"{assignment.stem}.handout.json")


def read_record(assignment: Path) -> Record:
    """Empty if nothing was handed out. Raises `ProblemError` if it cannot be relied on."""
    path = record_path(assignment)
    try:
        content = json.loads(read_text(path))
        if content["format"] > FORMAT:
            cause = f"this record has format {content['format']}, from a newer grader"
            raise ProblemError(cause, path, fix="Upgrade grader.")
        return Record(_File.model_validate(content).sheets)
    except FileNotFoundError:
        return Record()
    except OSError as error:
        raise ProblemError(f"cannot be opened ({error.strerror})", path) from None
    except (ValueError, LookupError, TypeError, RecursionError):
        fix = (
            "Restore it from a backup. If you are sure that the assignment and its problems are "
            "unchanged, delete it and run ‘grader handout’ again."
        )
        raise ProblemError("the record of what was handed out is damaged", path, fix=fix) from None


def _scope_of(problem: Problem, seed: Seed) -> Scope:
    """A draw that has lost its key still has givens, which may show why."""
    try:
        return problem.variant(seed).scope
    except ProblemError:
        return problem.scope.redrawn(seed)


def _draw_of(assignment: Assignment) -> str:
    lines = {"seed": assignment.seed, "variant": assignment.variant}
    return "".join(f"{key}: {value}" for key, value in lines.items() if value is not None)


def _handed(problem: Problem) -> list[str]:
    """A given that follows from others and is not printed is working, and may be corrected."""
    givens, names = problem.scope.givens, list[str]()
    for k, (name, tree) in enumerate(givens.trees.items()):
        earlier = [*givens.trees][:k]
        is_derived = any(isinstance(node, Name) and node.name in earlier for node in walk(tree))
        if name in givens.printed or name in givens.drawn or not is_derived:
            names.append(name)
    return names


def _choices(problem: Problem) -> dict[str, dict[str, str]]:
    """As the author wrote them, since the givens in them are recorded apart."""
    offered = {name: _offered(part) for name, part in problem.scope.file.parts.items()}
    return {
        name: {label: " ".join(text.split()) for label, text in choices.items()}
        for name, choices in offered.items()
        if choices
    }


def _offered(part: PartFile) -> dict[str, str]:
    """The lines of a flawed proof are choices too."""
    lines = enumerate(part.flawed.split("\n"), 1)
    return part.choices or {str(number): line for number, line in lines if line.strip()}


def _fingerprints(scope: Scope, names: Iterable[str]) -> dict[str, str]:
    known = scope.givens.trees
    return {name: fingerprint(scope.value_of(name)) if name in known else "" for name in names}
