"""Text from users' files, and the folders that ship with the package."""

from pathlib import Path

PACKAGE = Path(__file__).parent
DECISIONS = ".decisions.yaml"  # ends the name of a file of marks, beside its assignment


def read_text(path: Path) -> str:
    return decoded(path.read_bytes())


def decoded(content: bytes) -> str:
    """Text as saved in UTF-8, UTF-16 or Windows-1252, with `\\n` for line ends."""
    from bs4.dammit import UnicodeDammit

    text = UnicodeDammit(content, user_encodings=["utf-8", "cp1252"]).unicode_markup
    return (text or "").replace("\r\n", "\n").replace("\r", "\n")


def shipped(folder: str) -> Path:
    """`problems` or `templates`: inside the package in a wheel, beside it in a checkout."""
    return PACKAGE / folder if (PACKAGE / folder).is_dir() else PACKAGE.parent / folder
