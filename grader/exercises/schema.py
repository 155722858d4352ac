"""The keys of problem and assignment files."""

import re
from fractions import Fraction
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PlainValidator, WithJsonSchema

_AMOUNT = re.compile(r"(\d+/[1-9]\d*|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d{1,2})?)\s*(%?)")


def _as_notation(value: Any) -> Any:
    """A YAML list is a vector, so it goes to the parser in brackets like any other."""
    if isinstance(value, list) and all(isinstance(x, str) for x in map(_as_notation, value)):
        return f"[{', '.join(map(_as_notation, value))}]"
    return value


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _amount(value: Any) -> Fraction:
    if not isinstance(value, str) or not (match := _AMOUNT.fullmatch(value.strip())):
        raise ValueError("it be a number that is not negative, such as 2, 0.5 or 1/3")
    return Fraction(match[1]) / (100 if match[2] else 1)


def _share(value: Any) -> Fraction:
    if (share := _amount(value)) > 1:
        raise ValueError("it be a share of the points, from 0 to 1")
    return share


def _bound(value: Any) -> Fraction:
    if isinstance(value, str) and "%" in value:
        raise ValueError("it be an absolute bound, such as 0.05, not a percentage")
    return _amount(value)


_NUMERIC = WithJsonSchema({"type": ["number", "string"]})
Notation = Annotated[str, BeforeValidator(_as_notation)]
Words = Annotated[list[str], BeforeValidator(_as_list)]
Amount = Annotated[Fraction, PlainValidator(_amount), _NUMERIC]
Share = Annotated[Fraction, PlainValidator(_share), _NUMERIC]
Bound = Annotated[Fraction, PlainValidator(_bound), _NUMERIC]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class OwnMistake(_Strict):
    answer: Notation
    feedback: str = ""
    credit: Share = Field(default_factory=Fraction)


class PartFile(_Strict):
    ask: str = ""
    answer: Notation | None = None
    find: dict[str, str] = {}
    such_that: Words = []
    choices: dict[str, str] = {}
    rubric: str | None = None
    points: Amount = Field(default_factory=lambda: Fraction(1))
    decimals: Annotated[int, Field(ge=0, le=20)] | None = None
    exact: bool = False
    tolerance: Bound | None = None
    hint: str = ""
    solution: str = ""
    credit: dict[str, Share] = {}
    published: Notation | None = None
    mistakes: dict[str, OwnMistake] = {}


class SelfTest(_Strict):
    answers: dict[str, Notation] = {}
    expect: dict[str, str]
    seed: Annotated[int | str, Field(union_mode="left_to_right")] = 0


class ProblemFile(_Strict):
    title: str = ""
    tags: Words = []
    given: dict[str, Notation] = {}
    require: Words = []
    text: str = ""
    parts: dict[str, PartFile] = Field(min_length=1)
    tests: list[SelfTest] = []


class AssignmentFile(_Strict):
    title: str = ""
    problems: Words = Field(min_length=1)
    seed: str | None = None
    variant: str | None = None
