"""Noticing that a file was saved. Looking again works with every editor and every file system."""

import os
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

YAML = ".yaml", ".yml"
_WATCHED = *YAML, ".csv", ".tsv", ".handout.json"

Stamps = dict[Path, tuple[int, int]]


def files_in(folder: Path, endings: tuple[str, ...], *, deep: bool = True) -> Iterator[Path]:
    """In order, and without what is hidden."""
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if deep and not name.startswith("."))
        wanted = (x for x in sorted(names) if x.lower().endswith(endings) and x[0] != ".")
        yield from (Path(parent, name) for name in wanted)


def stamps_of(served: Collection[Path], folders: Iterable[Path]) -> Stamps:
    """For all that is `served`, and the files directly in the `folders`."""
    files = [path for path in served if not path.is_dir()]
    files += (each for path in served for each in files_in(path, _WATCHED))
    files += (each for path in folders for each in files_in(path, _WATCHED, deep=False))
    stamps = {}
    for path in files:
        with suppress(OSError):  # it is gone, which is a change too
            stamps[path] = (status := path.stat()).st_mtime_ns, status.st_size
    return stamps
