"""Output pasted from NumPy, MATLAB, R and pandas, rewritten in the parser's own notation."""

import re

from grader.notation.errors import Ambiguous

_REAL = r"(?:\d++\.?\d*+|\.\d++)(?:[eE][-+]?\d++)?"
_NUMBER = re.compile(rf"[-+−]?{_REAL}(?:/\d+|[-+]{_REAL}[ij])?")
_NUMPY_COMPLEX = re.compile(rf"(?<=[\d.])( +)([-+]{_REAL}j)")
_MATLAB_COMPLEX = re.compile(rf"(?<=\d) ([-+]) ({_REAL}i)\b")
_MATLAB_NAME = re.compile(r"(\w+ *=)(?: *\d+×\d+(?: complex)?)?")
_MATLAB_SCALE = re.compile(r"([^=,;]*\*)")
_MATLAB_COLUMNS = re.compile(r"Columns? \d+(?: (?:through|and) \d+)?:?")
_R_NAME = re.compile(r"\$[a-z]+")
_COLUMN_NAME = re.compile(r"\[,\d+\]|[A-Za-z][\w.]*")
_ROW_NAME = re.compile(r"\[\d+,\]|[\w.]+")


def unpasted(text: str) -> str:
    """The text with any printed table as a bracketed list. Other text comes back as it is."""
    if "j" in text:
        text = _NUMPY_COMPLEX.sub(r"\2\1", text)  # NumPy pads between the two parts
    if "\n" not in text and not text.lstrip().startswith(("[1] ", "## ", "#> ")):
        return text
    if text[0].isalpha() and text[-1] in ")]":  # it has a label and brackets already
        return text
    lines = [line.strip() for line in text.splitlines()]
    if all(line.startswith(("##", "#>")) for line in lines if line):  # as knitr prints R's output
        lines = [line[2:].strip() for line in lines]
    lines = [line for line in lines if line]
    if len(lines) > 1 and all(x.startswith(("- ", f"{k}. ")) for k, x in enumerate(lines, 1)):
        raise Ambiguous("the items of a list", "numbers with those signs or in those rows")
    if lines and lines[-1][-1] in ")]":  # it has brackets already
        return text
    return _r_list(lines) or _r_value(lines) or _matlab(lines) or text


def _are_numbers(cells: list[str]) -> bool:
    return bool(cells) and all(map(_NUMBER.fullmatch, cells))


def _bracketed(rows: list[list[str]]) -> str:
    return f"[{'; '.join(', '.join(row) for row in rows)}]"


def _r_value(lines: list[str]) -> str | None:
    return _r_vector(lines) or _named_table(lines)


def _r_list(lines: list[str]) -> str | None:
    """What `eigen` and `svd` print: a value under each `$name`."""
    lines = lines[1:] if lines[:1] == ["eigen() decomposition"] else lines
    starts = [k for k, line in enumerate(lines) if _R_NAME.fullmatch(line)]
    ends = [*starts[1:], len(lines)]
    values = [_r_value(lines[a + 1 : b]) for a, b in zip(starts, ends, strict=False)]
    if starts[:1] != [0] or not all(values):
        return None
    return ", ".join(f"{lines[k][1:]} = {value}" for k, value in zip(starts, values, strict=True))


def _r_vector(lines: list[str]) -> str | None:
    """`[1] 0.8 -1.7`, where each line starts with the index of its first entry."""
    entries: list[str] = []
    for index, *cells in map(str.split, lines):
        if index != f"[{len(entries) + 1}]" or not _are_numbers(cells):
            return None
        entries += cells
    return _bracketed([entries])


def _named_table(lines: list[str]) -> str | None:
    """Columns under a heading, in one block or several, with or without row names."""
    blocks: list[list[list[str]]] = []
    width = 0
    table = [line.split() for line in lines]
    if len(table) > 1 and table[-1][0] in ("dtype:", "Name:"):  # a pandas Series
        table = [["value"], *table[:-1]]
    elif len(table) > 1 and table[0] == [*map(str, range(len(table[1]) - 1))]:
        table[0] = ["column"] * len(table[0])  # pandas numbers columns that have no name
    for cells in table:
        if all(map(_COLUMN_NAME.fullmatch, cells)):
            blocks.append([])
            width = len(cells)
            continue
        named = len(cells) == width + 1 and bool(_ROW_NAME.fullmatch(cells[0]))
        # A row number counts as a name only in its place, so that no entry is ever dropped.
        if named and blocks and _NUMBER.fullmatch(cells[0]):
            named = cells[0] in (str(len(blocks[-1])), str(len(blocks[-1]) + 1))
        row = cells[1:] if named else cells
        if len(row) != width or not _are_numbers(row) or (width == 1 and not named):
            return None
        blocks[-1].append(row)
    rows = _side_by_side(blocks)
    return _bracketed(rows) if rows else None


def _side_by_side(blocks: list[list[list[str]]]) -> list[list[str]]:
    if len({len(block) for block in blocks}) != 1:
        return []
    return [[cell for part in parts for cell in part] for parts in zip(*blocks, strict=True)]


def _matlab(lines: list[str]) -> str | None:
    """One or more `name =` displays."""
    starts = [0, *(k for k, line in enumerate(lines) if k and _MATLAB_NAME.fullmatch(line))]
    displays = []
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=True):
        if not (display := _matlab_display(lines[start:end])):
            return None
        displays.append(display)
    return ", ".join(displays)


def _matlab_display(lines: list[str]) -> str | None:
    prefix = ""
    for heading in (_MATLAB_NAME, _MATLAB_SCALE):
        if len(lines) > 1 and (match := heading.fullmatch(lines[0])):
            prefix, lines = f"{prefix}{match[1]} ", lines[1:]
    blocks: list[list[list[str]]] = [[]]
    for line in lines:
        if _MATLAB_COLUMNS.fullmatch(line):
            blocks.append([])
        elif _are_numbers(cells := _MATLAB_COMPLEX.sub(r"\1\2", line).split()):
            blocks[-1].append(cells)
        else:
            return None
    rows = _side_by_side([block for block in blocks if block])
    return prefix + _bracketed(rows) if rows and (prefix or len(blocks) > 1) else None
