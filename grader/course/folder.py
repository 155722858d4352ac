"""A folder of papers. People fill in sheets there, so only what we wrote is ever replaced."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from hashlib import file_digest, sha256
from pathlib import Path, PurePosixPath

from pydantic import TypeAdapter

from grader.course.errors import WrongCall
from grader.course.outbox import write_whole, writing_to

MANIFEST = ".grader-files.json"


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.written: dict[str, str] = {}  # the digest of each file, as we left it
        with suppress(OSError, ValueError):  # then nothing here counts as ours
            listed = TypeAdapter(dict[str, str]).validate_json((path / MANIFEST).read_bytes())
            self.written = {name: listed[name] for name in listed if _is_inside(name)}

    def check(self, files: Mapping[str, bytes]) -> None:
        """Raises `WrongCall` if writing these would lose anybody's work."""
        with writing_to(self.path):
            taken = [name for name, content in files.items() if self._is_taken(name, content)]
        wanted = {name: digest(content) for name, content in files.items()}
        # A filled sheet can stay if its questions do.
        only_adds = all(self.written.get(name, new) == new for name, new in wanted.items())
        for name in taken:
            if name not in self.written or not only_adds:
                how = "has been edited" if name in self.written else "was not written by grader"
                raise WrongCall(f"‘{self.path / name}’ {how}. Move it, or choose another --out.")

    def write(self, files: Mapping[str, bytes], superseding: Iterable[str]) -> None:
        """Of the files that these supersede, those that are still as we left them are removed."""
        self.check(files)
        with writing_to(self.path):
            self.path.mkdir(parents=True, exist_ok=True)
            try:
                for name in sorted({*superseding} - files.keys()):
                    self._remove(name)
                for name, content in files.items():
                    self._write(name, content)
            finally:
                listing = json.dumps(self.written, indent=0, sort_keys=True)
                write_whole(self.path / MANIFEST, f"{listing}\n".encode())

    def _write(self, name: str, content: bytes) -> None:
        if (found := self._found(name)) is None or found == self.written.get(name):
            (self.path / name).parent.mkdir(parents=True, exist_ok=True)
            write_whole(self.path / name, content)
            self.written[name] = digest(content)

    def _remove(self, name: str) -> None:
        if name in self.written and self.written.pop(name) == self._found(name):
            (self.path / name).unlink()
            with suppress(OSError):  # it has other files
                (self.path / name).parent.rmdir()

    def _is_taken(self, name: str, content: bytes) -> bool:
        found = self._found(name)
        return found is not None and found not in (self.written.get(name), digest(content))

    def _found(self, name: str) -> str | None:
        return digest_of(self.path / name)


def digest_of(path: Path) -> str | None:
    try:
        with path.open("rb") as file:
            return file_digest(file, sha256).hexdigest()
    except FileNotFoundError:
        return None


def digest(content: bytes) -> str:
    return sha256(content).hexdigest()


def _is_inside(name: str) -> bool:
    return not Path(name).anchor and ".." not in PurePosixPath(name.replace("\\", "/")).parts
