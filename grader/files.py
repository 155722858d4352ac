"""Users' files and their text, and the folders that ship with the package."""

import os
from collections.abc import Iterator
from pathlib import Path

PACKAGE = Path(__file__).parent
YAML = ".yaml", ".yml"
DECISIONS = ".decisions.yaml"  # ends the name of a file of marks, beside its assignment


def read_text(path: Path) -> str:
    return decoded(path.read_bytes())


def decoded(content: bytes) -> str:
    """Text as saved in UTF-8, UTF-16 or Windows-1252, with `\\n` for line ends."""
    from bs4.dammit import UnicodeDammit

    text = UnicodeDammit(content, user_encodings=["utf-8", "cp1252"]).unicode_markup
    return (text or "").replace("\r\n", "\n").replace("\r", "\n")


def visible_files(folder: Path, endings: tuple[str, ...], *, deep: bool = True) -> Iterator[Path]:
    """In order, a folder's own before those of the folders in it."""
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if deep and not name.startswith("."))
        wanted = (x for x in sorted(names) if x.lower().endswith(endings) and x[0] != ".")
        yield from (Path(parent, name) for name in wanted)


def shipped(folder: str) -> Path:
    """`problems` or `templates`: inside the package in a wheel, beside it in a checkout."""
    return PACKAGE / folder if (PACKAGE / folder).is_dir() else PACKAGE.parent / folder
