"""The files that were handed in: finding them, and reading each by its kind."""

import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from grader.course.errors import BadFile, WrongCall
from grader.course.intake.labels import Labels
from grader.course.intake.sheets import read_sheet
from grader.course.intake.submissions import Submission
from grader.course.intake.tables import read_table
from grader.files import read_text
from grader.reports.plain import one_line
from grader.reports.records import Fault, Source

MAX_SHEET_MEGABYTES = 1
MAX_TABLE_MEGABYTES = 100

_TABLE_SUFFIXES = (".csv", ".tsv")
_HIDDEN_PREFIXES = (".", "~$")
_SYSTEM_NAMES = ("__MACOSX", "Thumbs.db", "desktop.ini")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1a]")
_CODE_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)  # from a chat or a notebook
_AS_TEXT = "Save the answers as plain text."
_UNSUPPORTED = [  # by suffix, or by how the file starts
    ((".xlsx", ".xls", ".ods"), (), "Spreadsheets are not supported yet. Save it as CSV."),
    ((".docx", ".doc", ".odt"), (b"{\\rtf",), f"Word and RTF files are not supported. {_AS_TEXT}"),
    ((".pdf",), (b"%PDF",), f"PDF files are not supported. {_AS_TEXT}"),
    ((".zip",), (b"PK\x03\x04",), "Zip archives are not supported yet. Unpack it first."),
]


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
        for child in children:
            if not child.name.startswith(_HIDDEN_PREFIXES) and child.name not in _SYSTEM_NAMES:
                yield from _walk(child, visited)


def read_file(path: Path, labels: Labels) -> list[Submission]:
    """A file that cannot be read still gives a submission, all of it for a person to mark."""
    source = Source(one_line(str(path)))
    try:
        return _submissions_in(path, source.file, labels)
    except OSError as error:
        bad = BadFile(f"It cannot be opened ({error.strerror}).")
    except BadFile as error:
        bad = error
    submission = Submission(bad.student or path.stem, [source])
    submission.report(Fault(source, f"This file was not marked. {bad.cause}"), labels.all)
    return [submission]


def _submissions_in(path: Path, file: str, labels: Labels) -> list[Submission]:
    if path.suffix.lower() in _TABLE_SUFFIXES:
        return read_table(text_of(path, MAX_TABLE_MEGABYTES), file, labels)
    text = text_of(path, MAX_SHEET_MEGABYTES)
    try:
        return [read_sheet(text, file, path.stem, labels)]
    except BadFile:
        with suppress(BadFile):  # Excel saves a table with tabs as .txt
            return read_table(text, file, labels)
        raise


def text_of(path: Path, max_megabytes: int) -> str:
    """Raises `BadFile` or `OSError`."""
    size = path.stat().st_size
    if not path.is_file():
        raise BadFile("It is neither an ordinary file nor a folder that can be opened.")
    _refuse_unsupported(path)
    if size > max_megabytes * 1_000_000:
        raise BadFile(f"It is larger than the limit of {max_megabytes} MB.")
    text = read_text(path) if size else ""
    if _is_binary(text[:4096]):
        raise BadFile(f"It is not a text file. {_AS_TEXT}")
    if not text.strip():
        raise BadFile("It is empty.")
    return _CODE_FENCE.sub("", text)


def _is_binary(sample: str) -> bool:
    """One stray control character in one cell must not cost a whole class."""
    return len(_CONTROL.findall(sample)) > len(sample) / 50


def _refuse_unsupported(path: Path) -> None:
    with path.open("rb") as file:
        start = file.read(8)
    for suffixes, signatures, cause in _UNSUPPORTED:
        if path.suffix.lower() in suffixes or start.startswith(signatures):
            raise BadFile(cause)
