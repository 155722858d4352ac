"""Commas inside numbers: `1,5` and `2,500`."""

import re

_COMMA = re.compile(r"(?<=\d)(?:,|\{,\})(?=\d)")
_RUN = re.compile(r"(?<![\w.])\d+(?:\.\d+)*(?:(?:,|\{,\})\d+)+(?:\.\d+)?")
_DECIMAL = re.compile(r"(?:\d+|[1-9]\d{0,2}(?:\.\d{3})+),\d+")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?")


def comma_readings(text: str) -> list[str]:
    """The text with such commas as decimal points, and as thousands marks, where they can be."""
    if not _COMMA.search(text):
        return []

    def as_point(run: re.Match[str]) -> str:
        digits = _COMMA.sub(",", run[0])
        return digits.replace(".", "").replace(",", ".") if _DECIMAL.fullmatch(digits) else run[0]

    def as_thousands(run: re.Match[str]) -> str:
        digits = _COMMA.sub(",", run[0])
        return digits.replace(",", "") if _THOUSANDS.fullmatch(digits) else run[0]

    readings = _RUN.sub(as_point, text), _RUN.sub(as_thousands, text)
    return [reading for reading in readings if reading != text]
