"""The output folder: what its files are called, and writing each one whole or not at all."""

import hashlib
import os
import re
import secrets
import stat
import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipInfo

from grader.course.errors import WrongCall

INDEX, GRADES, RESULTS, REPORTS = "index.html", "grades.csv", "results.json", "reports"
LEDGER, GRADEBOOK, FEEDBACK = "ledger.csv", "gradebook.csv", "feedback.zip"

_FILES = INDEX, GRADES, RESULTS, LEDGER, GRADEBOOK, FEEDBACK
_REPORT = re.compile(rf"{REPORTS}/[^/\\:\0]+\.html")
_ORDINARY_ID = re.compile(r"\w[\w.,'@+ -]*")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|(com|lpt)[\d¹²³]) *(\..*)?", re.IGNORECASE)
_MAX_NAME_BYTES = 100
_UNIX = 3


def is_output(name: str) -> bool:
    return name in _FILES or bool(_REPORT.fullmatch(name))


def refuse_to_overwrite(out: Path, inputs: Iterable[Path]) -> None:
    """Raises `WrongCall` if anything that the run reads is where it would write."""
    # In lower case, since the file system may not tell Grades.csv from grades.csv.
    own = {_lowered(out / name) for name in (*_FILES, REPORTS)}
    for path in inputs:
        if own & {place := _lowered(path), place.parent}:
            raise WrongCall(f"The output would overwrite ‘{path}’. Choose another --out.")


class FileNames:
    def __init__(self) -> None:
        self._taken: set[str] = set()

    def of(self, student: str) -> str:
        """A stem that no other student has, on any file system."""
        # Windows compares names in upper case, and macOS after normalizing them.
        likeness = unicodedata.normalize("NFKC", student).upper().casefold()
        keeps_its_name = _is_ordinary(student) and likeness not in self._taken
        self._taken.add(likeness)
        return student if keeps_its_name else _stand_in(student)


def write_whole(target: Path, content: bytes, check: Callable[[Path], object] = id) -> None:
    """`check` is given the draft, and may raise to leave the target as it was."""
    draft = target.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        draft.write_bytes(content)
        check(draft)
        draft.replace(target)
    except BaseException:
        draft.unlink(missing_ok=True)
        raise


def zip_entry(name: str, mode: int = 0o644) -> ZipInfo:
    """With nothing of the time or the machine in it, so that equal runs give equal bytes."""
    entry = ZipInfo(name)
    entry.compress_type, entry.create_system = ZIP_DEFLATED, _UNIX
    entry.external_attr = (stat.S_IFREG | mode) << 16
    return entry


@contextmanager
def writing_to(place: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise WrongCall(f"Cannot write to ‘{place}’ ({error.strerror}).") from None


def _lowered(path: Path) -> Path:
    return Path(os.path.realpath(path).lower())  # `resolve` raises on a link to itself


def _is_ordinary(student: str) -> bool:
    is_safe = _ORDINARY_ID.fullmatch(student) and not _WINDOWS_DEVICE.fullmatch(student)
    stored = student.encode(sys.getfilesystemencoding(), "replace")
    return bool(is_safe) and b"?" not in stored and len(stored) <= _MAX_NAME_BYTES


def _stand_in(student: str) -> str:
    """No ordinary id has a `~`, so this is nobody else's name."""
    slug = "-".join(re.findall("[A-Za-z0-9]+", student))[:40] or "student"
    return f"{slug}~{hashlib.sha256(student.encode()).hexdigest()[:16]}"
