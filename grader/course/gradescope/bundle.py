"""The autograder zip: two scripts, this package, and a copy of the assignment that stands alone."""

import io
import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from grader.course.copies import refuse_full_paths
from grader.course.errors import WrongCall
from grader.course.gradescope.package import package_files
from grader.course.gradescope.settings import SETTINGS, Settings, Visibility
from grader.course.grading.decisions import decisions_path, read_decisions
from grader.course.outbox import write_whole, writing_to, zip_entry
from grader.course.parcels import Parcel
from grader.course.record import EVERYONE, Record, read_record, record_path
from grader.course.references import assignment_at
from grader.exercises.assignment import Assignment
from grader.exercises.errors import ProblemError
from grader.files import read_text, shipped
from grader.reports.plain import marks

_SCRIPTS = "setup.sh", "run_autograder"
_COMMENT = b"Written by grader export gradescope"


@dataclass(frozen=True)
class Export:
    assignment: Assignment
    record: Record
    out: Path

    def advice(self) -> Iterator[str]:
        points = marks(self.assignment.max_score)
        yield f"Upload it under Configure Autograder, and set the autograder's points to {points}."
        yield "It holds the keys, so keep it from students."
        if self.assignment.varies_by_student:
            yield (
                "Each student's email or SID in Gradescope must be one of their ids in the "
                f"handout's roster, such as ‘{self._someone}’."
            )
        yield (
            "Gradescope adds nothing for an answer that needs a person. Before you publish, search "
            "submission_metadata.yml, from Export Submissions, for ‘needs_a_person’."
        )

    @property
    def _someone(self) -> str:
        return next((sheet.student for sheet in self.record.sheets.values()), "")


def export(
    reference: str, out: Path | None = None, visibility: Visibility = "after_published"
) -> Export:
    """Writes the zip, unless it could not mark. Raises `ProblemError` or `WrongCall`."""
    assignment = assignment_at(reference)
    record = read_record(assignment.path)
    check(assignment, record)
    out = out or Path(f"{assignment.path.stem}-gradescope.zip")
    parcel = _standing_alone(assignment)
    texts = parcel.texts | dict(_beside(Path(parcel.path), assignment, record))
    texts[SETTINGS] = json.dumps(asdict(Settings(parcel.path, visibility)))
    texts |= {name: read_text(shipped("templates") / "gradescope" / name) for name in _SCRIPTS}
    files = package_files() | {name: text.encode() for name, text in texts.items()}
    with writing_to(out):
        if out.exists() and not _is_ours(out):
            raise WrongCall(f"‘{out}’ was not written by grader. Move it, or choose another --out.")
        out.parent.mkdir(parents=True, exist_ok=True)
        write_whole(out, _zipped(files))
    return Export(assignment, record, out)


def check(assignment: Assignment, record: Record) -> None:
    """Raises `ProblemError` if anybody could be marked on numbers that they were not handed."""
    if assignment.varies_by_student and not record.sheets.keys() - {EVERYONE}:
        cause = "each student has their own numbers, and there is no record of a handout"
        fix = "Run ‘grader handout’ first, with a roster of the emails or SIDs that Gradescope has."
        raise ProblemError(cause, assignment.path, fix=fix)
    record.check_all(assignment)


def _standing_alone(assignment: Assignment) -> Parcel:
    for problem in assignment.problems:
        refuse_full_paths(problem, problem.path)
    parcel = Parcel.of(assignment)
    try:
        parcel.opened()
    except ProblemError as error:
        cause = f"a copy of it does not stand alone: {error.cause}"
        raise ProblemError(cause, assignment.path, fix=error.fix) from None
    return parcel


def _beside(copy: Path, assignment: Assignment, record: Record) -> Iterator[tuple[str, str]]:
    """The record and the decisions, by their paths beside that copy of the assignment."""
    if record.sheets:
        yield record_path(copy).as_posix(), record.as_json()
    if read_decisions(decided := decisions_path(assignment.path, Path())):
        yield decisions_path(copy, copy.parent).as_posix(), read_text(decided)


def _is_ours(path: Path) -> bool:
    with suppress(BadZipFile), ZipFile(path) as archive:
        return archive.comment == _COMMENT
    return False


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """The same bytes for the same files, with Unix modes even from Windows."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        archive.comment = _COMMENT
        for name, content in sorted(files.items()):
            archive.writestr(zip_entry(name, 0o755 if name in _SCRIPTS else 0o644), content)
    return buffer.getvalue()
