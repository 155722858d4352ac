"""A script that prints the cells of the workbook on its input, as JSON, or else why it cannot.

It has a process of its own, since the reader lays a sheet out in full, and aborts if it cannot.
"""

import json
import sys
from contextlib import suppress
from io import BytesIO

from python_calamine import CalamineError, CalamineWorkbook, CellError, PasswordError

MAX_CELLS = 5_000_000
TOO_LARGE = (
    f"Its cells span more than the limit of {MAX_CELLS:,}. "
    "Look for a stray cell far below or beside the table."
)
DAMAGED = "It is not a workbook, or it is damaged."


def worksheets(content: bytes) -> dict[str, list[list[object]]] | str:
    book, found, cells = CalamineWorkbook.from_filelike(BytesIO(content)), {}, 0
    for name in book.sheet_names:
        sheet = book.get_sheet_by_name(name, load_merged_cells=False)
        if sheet.end is None:
            continue
        if (cells := cells + (sheet.end[0] + 1) * (sheet.end[1] + 1)) > MAX_CELLS:
            return TOO_LARGE
        found[name] = [[*row] for row in sheet.to_python(False, preserve_errors=True)]
    return {name: [[*map(_plain, row)] for row in rows] for name, rows in found.items()}


def _plain(cell: object) -> object:
    """Numbers stay numbers. Dates and times are written as ISO 8601 has them."""
    if isinstance(cell, CellError):
        return cell.value
    return cell if type(cell) in (str, int, float) else str(cell)


def main() -> None:
    content = sys.stdin.buffer.read()
    memory = 80 * MAX_CELLS + 10 * len(content)
    with suppress(ImportError, ValueError, OSError):  # not every system has such limits
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
    try:
        found = worksheets(content)
    except PasswordError:
        found = "It is encrypted. Save it without a password."
    except CalamineError as error:
        found = TOO_LARGE if "limit" in str(error) else DAMAGED
    sys.stdout.write(json.dumps(found))


if __name__ == "__main__":
    main()
