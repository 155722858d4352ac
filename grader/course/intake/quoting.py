"""An answer without the quotes or block marks that YAML would put round it."""

import re
from textwrap import dedent

import yaml

from grader.exercises.documents import TextLoader

_BLOCK = re.compile(r"[|>][-+1-9]{0,2}(\s+#.*)?")
_QUOTED = re.compile(r"""('(?:[^']|'')*+'|"(?:[^"\\]|\\.)*+")(?:\s+#[^\n]*)?""", re.DOTALL)
_CURLY = re.compile(r"[“„]([^“”]*)[”“]|‘([^‘’]*)’")  # what a word processor makes of quotes
_COMMENT = re.compile(r"\s*#(?![#>] +\[)")  # knitr prints R's output as `## [1] 0.707`
_KNITTED = re.compile(r"\s*#[#>] ")
_KNITTED_NUMBERS = re.compile(r"\s*#[#>] .*(\d\.\d|\d\s+-?\d|  -?\d)")  # and no heading
# YAML would make a form feed of the start of `\frac`, and a tab of the start of `\tfrac`.
_YAML_ESCAPE = re.compile(
    r"""\\(?: [\\"/_ \n] | [tr](?![a-z]) | n(?!(?:u|eq?|ot|orm|abla|ewline)(?![a-z]))
            | x[0-9A-Fa-f]{2} | u[0-9A-Fa-f]{4} | U[0-9A-Fa-f]{8} )""",
    re.VERBOSE,
)


def is_comment(line: str) -> bool:
    return bool(_COMMENT.match(line))


def unquoted(beside: str, below: list[str]) -> str:
    """The answer that starts `beside` a label and goes on in the lines `below` it."""
    beside = beside.strip()
    if _BLOCK.fullmatch(beside):
        body = "\n".join(line for line in below if not (line.startswith("#") and is_comment(line)))
        return _trimmed(_scalar(f"{beside}\n{body}", otherwise=body))
    first = "" if beside == "#" or beside.startswith("# ") else beside
    lines = [line for line in below if not is_comment(line)]
    text = _trimmed("\n".join([first, *lines]))
    if not text and any(_KNITTED_NUMBERS.match(line) for line in below):
        return "\n".join(line.strip() for line in below if _KNITTED.match(line))
    if curly := _CURLY.fullmatch(text):
        return _trimmed(curly[curly.lastindex or 0])
    if not (quoted := _QUOTED.fullmatch(text)):
        return text
    inside = quoted[1][1:-1]
    is_latex = text.startswith('"') and "\\" in _YAML_ESCAPE.sub("", inside)
    # YAML joins the lines of a quotation, but only indented lines are YAML. Others are rows.
    has_rows = any(line[:1].strip() for line in lines)
    return _trimmed(inside if is_latex or has_rows else _scalar(quoted[1], otherwise=inside))


def proof_in(beside: str, below: list[str]) -> str:
    """Like `unquoted`, but comments between its lines stay, so that each line keeps its number."""
    end = max((k for k, x in enumerate(below, 1) if x.strip() and not is_comment(x)), default=0)
    whole = _trimmed("\n".join([beside.strip(), *below[:end]]))
    is_yaml = _BLOCK.fullmatch(beside.strip()) or _QUOTED.fullmatch(whole)
    return unquoted(beside, below) if is_yaml else whole


def _scalar(source: str, otherwise: str) -> str:
    try:
        return str(yaml.load(source, TextLoader))
    except yaml.YAMLError:
        return otherwise


def _trimmed(text: str) -> str:
    """Lines keep their places against each other, which pasted tables depend on."""
    if "\n" not in text:
        return text.strip()
    return dedent("\n".join(line.rstrip() for line in text.split("\n"))).strip("\n")
