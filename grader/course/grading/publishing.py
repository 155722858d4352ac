"""Replacing one run's output with the next, all at once.

No system call replaces many files. So each file that changes first becomes a link to itself by way
of `now`, one rename points `now` at the new files, and then each link gives way to its file.
"""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from grader.course.calls import RUN, Call, Run, read_run
from grader.course.errors import WrongCall
from grader.course.folder import digest, digest_of
from grader.course.grading.earlier import EarlierResults
from grader.course.outbox import GRADES, INDEX, REPORTS, RESULTS

KEPT = "kept"
_DRAFT, _LOCK = ".grader-draft", ".grader-lock"
_PATIENCE = 3  # seconds; the workers of a run that was killed hold its lock for a moment


class Draft:
    """The new files, out of sight until they are published."""

    def __init__(self, out: Path) -> None:
        self._out, self._work = out, out / _DRAFT
        self.folder, self._old, self._now = (self._work / name for name in ("new", "old", "now"))
        self._digests: dict[str, str] = {}

    def write(self, name: str, content: bytes) -> None:
        """What is written here need not be read again, once the workers have nothing to do."""
        (self.folder / name).write_bytes(content)
        self._digests[name] = digest(content)

    def publish(self, call: Call, names: Iterable[str]) -> list[str]:
        """Returns the copies that were kept of files that somebody else wrote or changed."""
        files = {x: self._digests.get(x) or digest_of(self.folder / x) or "" for x in names}
        earlier = self._earlier_files()
        (self.folder / RUN).write_text(Run(call=call, files=files).as_json(), encoding="ascii")
        found = {name: digest_of(self._out / name) for name in [*files, *earlier]}
        changed = [name for name in found if found[name] != files.get(name)]
        ours = {None, *earlier.values()}
        kept = [self._keep(name, found[name]) for name in changed if found[name] not in ours]
        (self._out / REPORTS).mkdir(exist_ok=True)
        self._switch([RUN, *self._without_twins(changed, files)], is_first=not any(found.values()))
        return kept

    def _earlier_files(self) -> dict[str, str | None]:
        if run := read_run(self._out):
            return {**run.files}
        if reports := EarlierResults(self._out / RESULTS).reports():
            return {
                name: digest_of(self._out / name) for name in (INDEX, GRADES, RESULTS, *reports)
            }
        return {}

    def _keep(self, name: str, found: str | None) -> str:
        copy = self._out / KEPT / f"{Path(name).stem}-{found:.8}{Path(name).suffix}"
        copy.parent.mkdir(exist_ok=True)
        return str(shutil.copy2(self._out / name, copy))

    def _without_twins(self, changed: list[str], files: dict[str, str]) -> Iterator[str]:
        """Where S1.html and s1.html are one file, to remove the first would remove the second."""
        return (name for name in changed if name in files or not (self.folder / name).exists())

    def _switch(self, names: list[str], *, is_first: bool) -> None:
        if is_first or not self._can_link(names):
            for name in names:
                _move(self.folder / name, self._out / name)
            return
        now, draft = self._work.resolve() / self._now.name, self._work / "link"
        homes = {folder: (self._out / folder).resolve() for folder in ("", REPORTS)}
        for name in names:
            draft.symlink_to(os.path.relpath(now / name, homes[name.rpartition("/")[0]]))
            draft.replace(self._out / name)
        draft.symlink_to(self.folder.name)
        draft.replace(self._now)

    def _can_link(self, names: list[str]) -> bool:
        """Not on Windows, nor on every drive."""
        if os.name != "posix":
            return False
        try:
            (self._old / REPORTS).mkdir(parents=True)
            for name in names:
                with suppress(FileNotFoundError):
                    (self._old / name).hardlink_to((self._out / name).resolve())
            self._now.symlink_to(self._old.name)
        except OSError:
            return False
        return True

    def settle(self) -> None:
        """Each link gives way to what it shows, wherever a run stopped."""
        if self._now.is_symlink():
            for path in [*self._out.iterdir(), *(self._out / REPORTS).iterdir()]:
                if path.is_symlink() and _DRAFT in path.readlink().parts:
                    _move(self._now / path.relative_to(self._out), path)
        with suppress(FileNotFoundError):
            shutil.rmtree(self._work)


@contextmanager
def drafting(out: Path) -> Iterator[Draft]:
    """Raises `WrongCall` while another run is writing there."""
    is_new, draft = not out.exists(), Draft(out)
    out.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(out / _LOCK, timeout=_PATIENCE):
            draft.settle()
            (draft.folder / REPORTS).mkdir(parents=True)
            try:
                yield draft
            finally:
                draft.settle()
    except Timeout:
        raise WrongCall(f"Another run is writing to ‘{out}’. Wait for it to end.") from None
    except Exception:
        if is_new:
            with suppress(OSError):
                (out / _LOCK).unlink(missing_ok=True)
                out.rmdir()
        raise


def _move(source: Path, target: Path) -> None:
    try:
        source.replace(target)
    except FileNotFoundError:
        target.unlink(missing_ok=True)
