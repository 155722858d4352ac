"""A file that was handed in, whether it lies on the disk or in a zip."""

import re
import zlib
from abc import ABC, abstractmethod
from pathlib import Path, PurePath
from typing import IO

from grader.course.errors import BadFile
from grader.files import decoded
from grader.reports.plain import one_line

MEGABYTE = 1_000_000

_HIDDEN_PREFIXES = (".", "~$")
_SYSTEM_NAMES = ("__MACOSX", "Thumbs.db", "desktop.ini")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1a]")
_CODE_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)  # from a chat or a notebook
_AS_TEXT = "Save the answers as plain text."
_UNSUPPORTED = [  # by suffix, or by how the file starts
    ((".docx", ".doc", ".odt"), (b"{\\rtf",), f"Word and RTF files are not supported. {_AS_TEXT}"),
    ((".pdf",), (b"%PDF",), f"PDF files are not supported. {_AS_TEXT}"),
    ((), (b"PK\x03\x04",), f"It is not a text file. {_AS_TEXT}"),
]


class Received(ABC):
    """Whatever reads its content may raise `BadFile` or `OSError`."""

    def __init__(self, path: PurePath) -> None:
        self.path = path  # that of a zip's member goes through the zip

    @abstractmethod
    def size(self) -> int: ...

    @abstractmethod
    def head(self, count: int) -> bytes: ...

    @abstractmethod
    def stream(self) -> IO[bytes]: ...

    @abstractmethod
    def checksum(self) -> int:
        """CRC-32, which a zip has at hand for a scan of any size."""

    @property
    def file(self) -> str:
        return one_line(str(self.path))

    @property
    def suffix(self) -> str:
        return self.path.suffix.lower()

    def digest(self) -> str:
        try:
            return f"{self.checksum():08x}-{self.size()}"
        except (OSError, BadFile):
            return "unopened"

    def content(self, max_megabytes: int) -> bytes:
        if (size := self.size()) > max_megabytes * MEGABYTE:
            raise BadFile(f"It is larger than the limit of {max_megabytes} MB.")
        return self.head(size + 1)

    def text(self, max_megabytes: int) -> str:
        start = self.head(8)
        for suffixes, signatures, cause in _UNSUPPORTED:
            if self.suffix in suffixes or start.startswith(signatures):
                raise BadFile(cause)
        text = decoded(self.content(max_megabytes)) if start else ""
        if _is_binary(text[:4096]):
            raise BadFile(f"It is not a text file. {_AS_TEXT}")
        if not text.strip():
            raise BadFile("It is empty.")
        return _CODE_FENCE.sub("", text)


class OnDisk(Received):
    def size(self) -> int:
        return Path(self.path).stat().st_size

    def head(self, count: int) -> bytes:
        with self.stream() as file:
            return file.read(count)

    def stream(self) -> IO[bytes]:
        if not Path(self.path).is_file():
            self.size()  # which may have a better cause to give
            raise BadFile("It is neither an ordinary file nor a folder that can be opened.")
        return Path(self.path).open("rb")

    def checksum(self) -> int:
        crc = 0
        with self.stream() as file:
            while block := file.read(MEGABYTE):
                crc = zlib.crc32(block, crc)
        return crc


def is_hidden(name: str) -> bool:
    return name.startswith(_HIDDEN_PREFIXES) or name in _SYSTEM_NAMES


def _is_binary(sample: str) -> bool:
    """One stray control character in one cell must not cost a whole class."""
    return len(_CONTROL.findall(sample)) > len(sample) / 50
