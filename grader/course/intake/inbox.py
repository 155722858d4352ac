"""The files that were handed in: finding them, and reading each by its kind."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from grader.course.calls import read_run
from grader.course.errors import BadFile, Refused, WrongCall
from grader.course.folder import Folder, digest_of
from grader.course.intake.archives import Allowance, members_of
from grader.course.intake.attempts import Attempt, State
from grader.course.intake.canvas import Users, canvas_uploads
from grader.course.intake.labels import Labels
from grader.course.intake.markup import UNSEEN, typed_text
from grader.course.intake.moodle import moodle_upload
from grader.course.intake.received import OnDisk, Received, is_hidden
from grader.course.intake.rows import delimited
from grader.course.intake.sheets import read_sheet
from grader.course.intake.submissions import Submission
from grader.course.intake.tables import read_table
from grader.course.intake.uploads import Upload
from grader.course.intake.workbooks import TABLE_SUFFIXES, tables_in
from grader.course.outbox import REPORTS
from grader.reports.plain import one_line
from grader.reports.records import Fault, Source

MAX_SHEET_MEGABYTES = 1
MAX_FILES_IN_AN_UPLOAD = 1_000

_PAPERS = ("students", "solutions")  # the folders of a handout


def files_in(paths: Iterable[Path], skipping: Collection[Path]) -> list[Path]:
    """Each file once, however often it is named. `skipping` holds resolved paths."""
    visited, files = set(skipping), {}
    for path in paths:
        if not path.exists():
            raise WrongCall(f"There is no file or folder ‘{path}’.")
        for file in _walk(path, visited):
            files[file.parent.resolve() / file.name] = file
    return [file for place, file in files.items() if place not in skipping]


def _walk(path: Path, visited: set[Path]) -> Iterator[Path]:
    try:
        children = sorted(path.iterdir())
    except OSError:
        yield path  # a file, or something whose fault shows when it is read
        return
    if path.resolve() not in visited:  # a link may lead back up
        visited.add(path.resolve())
        ours = _written_in(path)
        for child in children:
            if not is_hidden(child.name) and not _is_as_we_left_it(child, ours):
                yield from _walk(child, visited)


def _written_in(folder: Path) -> dict[Path, str]:
    """The digests of what a handout or an earlier run put there."""
    if folder.name in _PAPERS:
        return {folder.parent / name: each for name, each in Folder(folder.parent).written.items()}
    out = folder.parent if folder.name == REPORTS else folder
    return {out / name: each for name, each in run.files.items()} if (run := read_run(out)) else {}


def _is_as_we_left_it(file: Path, digests: Mapping[Path, str]) -> bool:
    """A sheet that nobody has touched must not earn a zero, nor old marks pass for answers."""
    with suppress(OSError):
        return file in digests and digests[file] == digest_of(file)
    return False


def read_file(path: Path, labels: Labels) -> list[Submission]:
    """Every sheet and row in one file, whoever's they are."""
    return [each.submission for each in _Reader(labels, {}).attempts(OnDisk(path), path.stem)]


def read_files(paths: Sequence[Path], labels: Labels, users: Users) -> list[Attempt]:
    """Raises `WrongCall` if all there is is a zip or a workbook, and it is refused."""
    reader = _Reader(labels, users, is_the_class=len(paths) == 1)
    attempts = [*reader.among([*map(OnDisk, paths)])]
    if reader.is_the_class and all(x.state == State.REFUSED and not x.upload for x in attempts):
        raise WrongCall(str(attempts[0].submission.faults[0]))
    return attempts


@dataclass(frozen=True)
class _Reader:
    labels: Labels
    users: Users
    is_the_class: bool = False
    upload: Upload | None = None  # all that is in it is that student's, whatever it is called
    allowance: Allowance | None = None  # of the zip that is being read

    def among(self, files: Sequence[Received], stem: str = "") -> Iterator[Attempt]:
        from_canvas = canvas_uploads((each.path for each in files), self.users)
        for file in files:
            upload = moodle_upload(file.path) or from_canvas.get(file.path)
            reader = replace(self, upload=upload) if upload and not self.upload else self
            yield from reader.attempts(file, stem or file.path.stem)

    def attempts(self, file: Received, stem: str) -> list[Attempt]:
        """A file that cannot be read still gives one, all of it for a person to mark."""
        try:
            if file.suffix == ".zip":
                return self._unzipped(file, stem)
            if file.suffix in TABLE_SUFFIXES:
                return self._tables(file)
            return self._sheet(file, stem)
        except OSError as error:
            return [self._unread(file, stem, BadFile(f"It cannot be opened ({error.strerror})."))]
        except BadFile as error:
            return [self._unread(file, stem, error)]

    def _unzipped(self, file: Received, stem: str) -> list[Attempt]:
        allowance = self.allowance or Allowance()
        with members_of(file, allowance) as members:
            if self.upload:
                Allowance(MAX_FILES_IN_AN_UPLOAD).check(len(members))
            if not (seen := [each for each in members if not any(map(is_hidden, each.parts))]):
                raise Refused("It is empty.")
            # s1042.zip, with answers.txt in it, is named for the student.
            is_ones_own = len(seen) == 1 and not self.is_the_class
            reader = replace(self, allowance=allowance, is_the_class=False)
            return [*reader.among(seen, stem if is_ones_own else "")]

    def _tables(self, file: Received) -> list[Attempt]:
        attempts, aside = list[Attempt](), dict[str, BadFile]()
        for name, grids in tables_in(file).items():
            try:
                attempts += read_table(grids, name, self.labels)
            except BadFile as error:
                aside[name] = error
        if not attempts:
            raise next(iter(aside.values()))
        if self.upload:
            return [self._own_row(attempts)]
        for name, why in aside.items():
            fault = Fault(Source(name), f"This worksheet was passed over. {why.cause}")
            sheet = Submission("", [fault.source], faults=[fault])
            attempts.append(Attempt(sheet, {}, state=State.ASIDE))
        return attempts

    def _own_row(self, rows: Sequence[Attempt]) -> Attempt:
        if len(rows) > 1:
            raise BadFile(f"It is one student's upload, and a table of {len(rows):,} rows.")
        return self._attempt(rows[0].submission, rows[0].says)

    def _sheet(self, file: Received, stem: str) -> list[Attempt]:
        text, entry = file.text(MAX_SHEET_MEGABYTES), self.upload.entry if self.upload else ""
        if entry == "link":
            raise BadFile("It is a link to a web page.")
        if file.suffix in (".html", ".htm"):
            text = typed_text(text, under_a_title=bool(entry))
        try:
            sheet = read_sheet(text, file.file, "", self.labels)
        except BadFile:
            with suppress(BadFile):  # Excel saves a table with tabs as .txt
                rows = read_table(delimited(text), file.file, self.labels)
                return [self._own_row(rows)] if self.upload else rows
            raise
        for label in (label for label, text in sheet.answers.items() if UNSEEN in text):
            cause = f"‘{label}’ has a picture, or something struck out. Look at it in the original."
            sheet.report(Fault(sheet.sources[0], cause), [label])
            sheet.unread = file.digest()
        return [self._attempt(sheet, sheet.student, stem)]

    def _unread(self, file: Received, stem: str, error: BadFile) -> Attempt:
        submission = Submission(error.student, [source := Source(file.file)], unread=file.digest())
        cause = f"This file was not marked. {error.cause}"
        submission.report(Fault(source, cause), self.labels.all)
        attempt = self._attempt(submission, submission.student, stem)
        attempt.state = State.REFUSED if isinstance(error, Refused) else State.HANDED_IN
        return attempt

    def _attempt(self, submission: Submission, says: str, stem: str = "") -> Attempt:
        if not (upload := self.upload):
            submission.student = says or one_line(stem.strip()) or str(submission.sources[0])
            return Attempt(submission, {}, submission.student)
        submission.student, submission.name, submission.late = upload.id, upload.name, upload.late
        return Attempt(submission, {upload.kind: upload.id}, says, upload)
