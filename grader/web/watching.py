"""Noticing that a file was saved. Looking again works with every editor and every file system."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path

from grader.files import YAML, visible_files

_WATCHED = *YAML, ".csv", ".tsv", ".handout.json"

Stamps = dict[Path, tuple[int, int]]


def stamps_of(served: Collection[Path], folders: Iterable[Path]) -> Stamps:
    """For all that is `served`, and the files directly in the `folders`."""
    files = [path for path in served if not path.is_dir()]
    files += (each for path in served for each in visible_files(path, _WATCHED))
    files += (each for path in folders for each in visible_files(path, _WATCHED, deep=False))
    stamps = {}
    for path in files:
        with suppress(OSError):  # it is gone, which is a change too
            stamps[path] = (status := path.stat()).st_mtime_ns, status.st_size
    return stamps
