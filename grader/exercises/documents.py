"""A YAML file whose scalars stay text, and in which every value knows its line."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import pydantic
import yaml
from pydantic_core import ErrorDetails

from grader.exercises.errors import ProblemError, suggestion
from grader.files import read_text

MAX_MEGABYTES = 10
MAX_VALUES = 200_000
MAX_KEYS = 500
MAX_NESTING = 20

Place = tuple[str | int, ...]
_Model = TypeVar("_Model", bound=pydantic.BaseModel)
TextLoader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_FENCE = re.compile(r"\A```(?:ya?ml)?$|^```\s*\Z", re.MULTILINE)
_CURLED = re.compile(r"(?:[“„].{0,2000}?[”“]|‘.{0,2000}?’)(?= *(?:[,\]}#]|$))", re.MULTILINE)
_CUT = re.compile(r" *[^ #]")
_SWALLOWED = re.compile(r"[\a\b\f\r\v\x1b]|\t[a-z]")  # from \alpha, \beta, \frac, \top, ...
_QUOTE_LATEX = "Use single quotes around LaTeX: inside double quotes, \\ starts an escape."
_QUOTE_IT = (
    "Put the value in single quotes if it starts with [, {, *, %, or a quote and goes on after it, "
    "or if it has ‘: ’ in it. Otherwise check the indentation and the brackets."
)


class Document:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._lines: dict[Place, int] = {(): 1}
        self._blocks: set[Place] = set()
        self._characters = 0
        try:
            if path.stat().st_size > MAX_MEGABYTES * 10**6:
                raise self.error((), f"the file is larger than {MAX_MEGABYTES} MB")
            text = _with_curly_quotes_heeded(_as_typed(read_text(path)))
        except OSError as error:
            siblings = (each.name for each in path.parent.glob("*.y*ml"))
            fix = suggestion(path.name, siblings, "Check the path.")
            raise ProblemError(f"cannot be opened ({error.strerror})", path, fix=fix) from None
        self.content = self._plain(self._composed(text), ())

    def _composed(self, text: str) -> yaml.Node:
        try:
            self._check_size(text)
            root: yaml.Node | None = yaml.compose(text, TextLoader)
        except yaml.MarkedYAMLError as error:
            unclosed = error.context_mark and re.search(
                "flow|quoted|simple key", error.context or ""
            )
            mark = error.context_mark if unclosed else error.problem_mark
            line = mark.line + 1 if mark else 1
            fix = _QUOTE_IT
            if "escape" in (error.problem or "") or "hexdecimal" in (error.problem or ""):
                fix = _QUOTE_LATEX
            elif "\t" in "".join(text.split("\n")[line - 1 : line]):
                fix = "Indent with spaces, not tabs."
            raise ProblemError(f"not valid YAML: {error.problem}", self.path, line, fix) from None
        except yaml.YAMLError:
            cause = "not a text file, or one with control characters in it"
            raise ProblemError(cause, self.path, 1, "Save it as plain UTF-8 text.") from None
        if not isinstance(root, yaml.MappingNode):
            raise self.error((), "the file must hold keys and values", "Start with ‘title: …’.")
        return root

    def _check_size(self, text: str) -> None:
        """Before anything is built, since the composer would overflow the C stack."""
        depth = values = 0
        for event in yaml.parse(text, TextLoader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_NESTING:
                raise self.error((), f"values are nested more than {MAX_NESTING} deep")
            if (values := values + isinstance(event, yaml.NodeEvent)) > MAX_VALUES:
                raise self.error((), f"the file has more than {MAX_VALUES:,} keys and values")

    def _plain(self, node: yaml.Node, place: Place) -> Any:
        self._lines.setdefault(place, node.start_mark.line + 1)
        self._characters += len(node.value)
        is_too_long = self._characters > MAX_MEGABYTES * 10**6
        if is_too_long or len(self._lines) > MAX_VALUES or len(place) > MAX_NESTING:
            raise self.error(place[:1], "the file is too large once its aliases are written out")
        if isinstance(node, yaml.ScalarNode):
            if node.style in ("|", ">"):
                self._blocks.add(place)
            if node.style == '"' and _SWALLOWED.search(node.value):
                raise self.error(place, "a \\ in this text was taken for an escape", _QUOTE_LATEX)
            return node.value
        if isinstance(node, yaml.SequenceNode):
            return [self._plain(item, (*place, k)) for k, item in enumerate(node.value)]
        return self._mapping(node, place)

    def _mapping(self, node: yaml.Node, place: Place) -> dict[str, Any]:
        if len(node.value) > MAX_KEYS:
            raise self.error(place, f"more than {MAX_KEYS} keys stand together here")
        content = {}
        for key, value in node.value:
            line = key.start_mark.line + 1
            if not isinstance(key, yaml.ScalarNode):
                raise ProblemError(
                    "a value that starts with { is read as a mapping",
                    self.path,
                    line,
                    "Put it in single quotes.",
                )
            if key.value in content:
                cause = f"‘{key.value}’ is already given on line {self._lines[*place, key.value]}"
                raise ProblemError(cause, self.path, line, "Rename or remove one of the two.")
            self._lines[*place, key.value] = line
            content[key.value] = self._plain(value, (*place, key.value))
        return content

    def error(self, place: Place, cause: str, fix: str = "", lines_down: int = 0) -> ProblemError:
        while place not in self._lines:
            place = place[:-1]
        line = self._lines[place] + (1 + lines_down if place in self._blocks else 0)
        return ProblemError(cause, self.path, line, fix)

    def validated(self, model: type[_Model]) -> _Model:
        try:
            return model.model_validate(self.content)
        except pydantic.ValidationError as invalid:
            raise next(self.misfits(invalid, model))[1] from None

    def misfits(
        self, invalid: pydantic.ValidationError, model: type[pydantic.BaseModel]
    ) -> Iterator[tuple[Place, ProblemError]]:
        """A mistyped key also shows as a missing one, and is the better account."""
        unknown = [error for error in invalid.errors() if error["type"] == "extra_forbidden"]
        mistyped = {("missing", error["loc"][:-1]) for error in unknown}
        rest = [e for e in invalid.errors() if (e["type"], e["loc"][:-1]) not in mistyped]
        return ((error["loc"], self._explained(error, model)) for error in [*unknown, *rest])

    def _explained(self, error: ErrorDetails, model: type[pydantic.BaseModel]) -> ProblemError:
        place = error["loc"]
        name = next((step for step in reversed(place) if isinstance(step, str)), "the file")
        if error["type"] == "extra_forbidden":
            known = _keys_at(model, place[:-1])
            fix = suggestion(name, known, f"The keys here are {', '.join(known)}.")
            if name.count(")") > name.count("(") or " " in name:
                fix = "Inside { }, put a value that has a comma in single quotes."
            return self.error(place, f"unknown key ‘{name}’", fix)
        if error["type"] == "missing":
            return self.error(place, f"‘{name}’ is missing", f"Add a line ‘{name}: …’.")
        wanted = {
            "string_type": "must be text; put it in single quotes if it starts with [ or {",
            "dict_type": "must hold keys and values, indented below it",
            "model_type": "must hold keys and values, indented below it",
            "list_type": "must be a list, such as [a, b]",
            "too_short": "must not be empty",
        }.get(
            error["type"],
            re.sub("^Input should|^Value error, it", "must", error["msg"]).split(", unable")[0],
        )
        return self.error(place, f"‘{name}’ {wanted.replace('must must', 'must')}")


def _as_typed(text: str) -> str:
    """Without what copying from a page adds: no-break spaces, and a code fence around it all."""
    return _FENCE.sub("", text.replace("\u00a0", " "))


@cache
def _schema(model: type[pydantic.BaseModel]) -> dict[str, Any]:
    return model.model_json_schema()


def _with_curly_quotes_heeded(text: str) -> str:
    """A word processor curls quotes, and YAML would then cut `‘(1, 0)’` short at its comma."""
    pieces, done = [], 0
    with suppress(yaml.YAMLError):  # it is reported when the text is read for good
        for token in yaml.scan(text, TextLoader) if _CURLED.search(text) else ():
            if not (isinstance(token, yaml.ScalarToken) and token.start_mark and token.end_mark):
                continue
            start, end = token.start_mark.index, token.end_mark.index
            curled = _CURLED.match(text, start)
            if curled and start >= done and _CUT.match(text, end, curled.end()):
                pieces += [text[done:start], "'", curled[0].replace("'", "''"), "'"]
                done = curled.end()
    return "".join([*pieces, text[done:]])


def _keys_at(model: type[pydantic.BaseModel], place: Place) -> list[str]:
    root = schema = _schema(model)
    for step in place:
        inner = schema.get("properties", {}).get(step)
        schema = inner or schema.get("items") or schema["additionalProperties"]
        schema = root["$defs"][schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema
    return list(schema["properties"])
