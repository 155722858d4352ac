"""Data files, read exactly."""

import csv
import re
from collections.abc import Sequence
from pathlib import Path

from flint import fmpq

from grader.exact.arrays import MAX_ENTRIES, Matrix
from grader.exact.errors import Undefined
from grader.files import read_text
from grader.words import counted

MAX_BYTES = 50_000_000
MAX_CELLS = MAX_ENTRIES
_NUMBER = re.compile(
    r"([-+−]?)(?=[.,]?\d)(\d{0,40})(?:[.,](\d{0,40}))?(?:[eE]([-+]?\d{1,3}))?", re.ASCII
)
_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2},\d{3}")

_SUMMARIES = {"total", "totals", "sum", "mean", "average"}

_Row = tuple[int, list[str]]  # with its line


def read_table(path: Path, wanted: Sequence[str]) -> Matrix:
    """The named columns, or else all that hold numbers. No row or cell is ever passed over."""
    header, rows = _header_and_rows(path, wanted)
    if wanted:
        columns = [_column_named(name, header, path) for name in wanted]
    else:  # R and pandas put row numbers under an empty heading
        named = (k for k in range(len(header)) if header[k] or k)
        columns = [k for k in named if any(_NUMBER.fullmatch(row[k]) for _, row in rows)]
    if not columns or not rows:
        raise Undefined(f"{path.name} has no column of numbers")
    if any(cell.casefold() in _SUMMARIES for cell in rows[-1][1]):
        raise Undefined(f"{path.name} line {rows[-1][0]} looks like a summary row; remove it")
    for k in columns:
        _refuse_unclear_commas(path, rows, k)
    entries = []
    for line, row in rows:
        for k in columns:
            if not (match := _NUMBER.fullmatch(row[k])):
                found = f"‘{row[k][:30]}’" if row[k] else "an empty cell"
                cause = (
                    f"{path.name} line {line} has {found} among the numbers in column {header[k]}"
                )
                raise Undefined(f"{cause}; mend it, or leave the column out with columns=[…]")
            entries.append(_exactly(*match.groups("")))
    return Matrix(entries, len(rows), len(columns))


def _exactly(sign: str, whole: str, fraction: str, exponent: str) -> fmpq:
    digits, shift = int(whole + fraction), int(exponent or 0) - len(fraction)
    digits = -digits if sign and sign != "+" else digits
    return fmpq(digits, 10**-shift) if shift < 0 else fmpq(digits * 10**shift)


def _refuse_unclear_commas(path: Path, rows: list[_Row], k: int) -> None:
    commas = [(line, row[k]) for line, row in rows if "," in row[k]]
    if commas and all(_THOUSANDS.fullmatch(cell) for _, cell in commas):
        line, cell = commas[0]
        raise Undefined(
            f"{path.name} line {line}: the comma in ‘{cell}’ may mark decimals or thousands; "
            "use a point for decimals and nothing for thousands"
        )


def _column_named(name: str, header: list[str], path: Path) -> int:
    places = [
        k for k, heading in enumerate(header) if heading.casefold() == name.strip().casefold()
    ]
    if len(places) != 1:
        count = "several columns" if places else "no column"
        raise Undefined(f"{path.name} has {count} ‘{name}’; its columns are {', '.join(header)}")
    return places[0]


def _header_and_rows(path: Path, wanted: Sequence[str]) -> tuple[list[str], list[_Row]]:
    """The data starts after a row that has a wanted name, or else at the first with a number."""
    rows, names = _rows(path), {name.strip().casefold() for name in wanted}
    named = (k + 1 for k, (_, row) in enumerate(rows) if names & {*map(str.casefold, row)})
    numeric = (k for k, (_, row) in enumerate(rows) if any(map(_NUMBER.fullmatch, row)))
    start = (next(named, 0) if wanted else 0) or next(numeric, len(rows))
    header = rows[start - 1][1] if start else []
    width = len(rows[start][1]) if start < len(rows) else 0
    if sum(map(bool, header)) < min(2, width - 1) or not header:  # none, or only a title
        header = [str(k + 1) for k in range(width)]
    for line, row in rows[start:]:
        if len(row) != len(header):
            found = counted(len(row), "cell")
            raise Undefined(f"{path.name} line {line} has {found}, where {len(header)} are due")
    return header, rows[start:]


def _rows(path: Path) -> list[_Row]:
    text = _text(path)
    last = next((line for line in reversed(text.rsplit("\n", MAX_CELLS)) if line.strip()), "")
    delimiter = next((d for d in "\t;," if d in last), ",")
    if text.count(delimiter) + text.count("\n") > MAX_CELLS:
        raise Undefined(f"{path.name} has more than {MAX_CELLS:,} cells")
    reader = csv.reader(text.split("\n"), delimiter=delimiter)
    try:
        rows = [(reader.line_num, [cell.strip() for cell in row]) for row in reader]
    except csv.Error as error:
        raise Undefined(f"{path.name} is not a CSV file ({error})") from None
    return [(line, row) for line, row in rows if any(row)]


def _text(path: Path) -> str:
    try:
        if "\0" in str(path) or (path.exists() and not path.is_file()):
            raise Undefined(f"{path.name!r} is not a file")
        if path.stat().st_size > MAX_BYTES:
            raise Undefined(f"{path.name} is larger than {MAX_BYTES // 10**6} MB")
        return read_text(path)
    except OSError as error:
        raise Undefined(
            f"{path.name} cannot be opened ({error.strerror}); it goes beside the problem"
        ) from None
