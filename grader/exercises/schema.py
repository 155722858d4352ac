"""The keys of problem and assignment files."""

import re
from fractions import Fraction
from typing import Annotated, Any, NamedTuple

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    PrivateAttr,
    WithJsonSchema,
)

from grader.words import uncurled

_AMOUNT = re.compile(r"(?!.{60})(\d+/[1-9]\d*|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d{1,2})?)\s*(%?)")


def _as_notation(value: Any) -> Any:
    """A YAML list is a vector, so it goes to the parser in brackets like any other."""
    if isinstance(value, list) and all(isinstance(x, str) for x in map(_as_notation, value)):
        return f"[{', '.join(map(_as_notation, value))}]"
    return uncurled(value) if isinstance(value, str) else value


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _amount(value: Any) -> Fraction:
    if not isinstance(value, str) or not (match := _AMOUNT.fullmatch(uncurled(value).strip())):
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


def _seed(value: Any) -> int | str:
    if not isinstance(value, str):
        raise ValueError("it be one number or word; write a test for each seed")
    try:
        return int(value)
    except ValueError:
        return value


_NUMERIC = WithJsonSchema({"type": ["number", "string"]})
Notation = Annotated[str, BeforeValidator(_as_notation)]
# Wording keeps its curly quotes. Anywhere else they stand for straight ones.
Formal = Annotated[str, AfterValidator(uncurled)]
Words = Annotated[list[Formal], BeforeValidator(_as_list)]
Amount = Annotated[Fraction, PlainValidator(_amount), _NUMERIC]
Share = Annotated[Fraction, PlainValidator(_share), _NUMERIC]
Bound = Annotated[Fraction, PlainValidator(_bound), _NUMERIC]
_INTENDED = "Warnings of `grader check` that do not apply here, such as tie."


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class OwnMistake(_Strict):
    answer: Notation = Field(description="What a student who makes this mistake computes.")
    feedback: str = Field(default="", description="What that student is told.")
    credit: Share = Field(default_factory=Fraction, description="The share of the points it earns.")


class Amendment(NamedTuple):
    """What an assignment changes in a part, for its own class alone."""

    dropped: bool = False
    accepted: tuple[str, ...] = ()


class PartFile(_Strict):
    ask: str = Field(default="", description="The question, in Markdown with LaTeX.")
    answer: Notation | None = Field(
        default=None,
        description="An expression in the givens and earlier parts, or the right choices.",
    )
    find: dict[str, Formal] = Field(
        default={},
        description="Unknowns to give an example of: number(), vector(n) or matrix(m, n).",
    )
    such_that: Words = Field(default=[], description="The conditions that the example must meet.")
    choices: dict[str, str] = Field(default={}, description="Statements to choose from, by label.")
    rubric: str | None = Field(
        default=None, description="Notes for the person who marks this part."
    )
    assume: Formal = Field(default="", description="What a proof may take as given, in sentences.")
    prove: Formal = Field(default="", description="The statement that the student must prove.")
    flawed: str = Field(default="", description="A proof whose first bad line the student names.")
    without: Words = Field(default=[], description="Lemmas that this proof may not lean on.")
    points: Amount = Field(
        default_factory=lambda: Fraction(1), description="What the part is worth; 1 if left out."
    )
    decimals: Annotated[int, Field(ge=0, le=20)] | None = Field(
        default=None, description="Ask for this many decimal places."
    )
    exact: bool = Field(default=False, description="Accept no rounded answer.")
    tolerance: Bound | None = Field(
        default=None, description="Accept any answer within this distance."
    )
    hint: str = Field(default="", description="Shown after a wrong or blank answer.")
    solution: str = Field(
        default="",
        description="Your own words, shown with the solution. With ‘prove’, the reference proof.",
    )
    credit: dict[str, Share] = Field(
        default={}, description="The share of the points for each mistake."
    )
    published: Notation | None = Field(
        default=None,
        description="An answer from elsewhere, which `grader check` holds against the key.",
    )
    mistakes: dict[str, OwnMistake] = Field(
        default={}, description="Mistakes of your own, by name."
    )
    intended: Words = Field(default=[], description=_INTENDED)
    _amendment: Amendment = PrivateAttr(Amendment())

    @property
    def amendment(self) -> Amendment:
        return self._amendment

    def amended(self, amendment: Amendment) -> "PartFile":
        copy = self.model_copy(update={"points": Fraction()} if amendment.dropped else {})
        copy._amendment = amendment
        return copy

    @property
    def is_about_a_proof(self) -> bool:
        return not self.model_fields_set.isdisjoint({"assume", "prove", "flawed", "without"})


class SelfTest(_Strict):
    answers: dict[str, Notation] = Field(
        default={}, description="What a student types for each part."
    )
    expect: dict[str, Formal] = Field(
        description="For each part: a verdict, wrong, follow-through, or the name of a mistake."
    )
    line: dict[str, Annotated[int, Field(ge=1)]] = Field(
        default={}, description="For a proof: the line of its first false or ill-formed step."
    )
    seed: Annotated[int | str, PlainValidator(_seed), _NUMERIC] = Field(
        default=0,
        description="The one variant that the test is for. Without it, it must hold for all.",
    )


class ProblemFile(_Strict):
    title: str = Field(default="", description="The heading; the file's name if left out.")
    tags: Words = Field(default=[], description="Topics to find the problem by.")
    given: dict[str, Notation] = Field(default={}, description="Named values, evaluated in order.")
    require: Words = Field(
        default=[], description="Conditions that a draw of the givens must meet."
    )
    text: str = Field(default="", description="Markdown with LaTeX. {{ name }} prints a given.")
    macros: str = Field(default="", description="The course's \\newcommand lines, for proofs.")
    parts: dict[str, PartFile] = Field(min_length=1, description="The questions, by name.")
    tests: list[SelfTest] = Field(default=[], description="Answers that `grader check` tries.")
    intended: Words = Field(default=[], description=_INTENDED)


class AssignmentFile(_Strict):
    title: str = Field(default="", description="The heading; the file's name if left out.")
    problems: Words = Field(
        min_length=1, description="Paths that start from this file, or bank:topic/name."
    )
    seed: str | None = Field(
        default=None, description="A secret that gives each student their own draw."
    )
    variant: str | None = Field(
        default=None, description="A practice set's seed: one draw for all."
    )
    due: Formal | None = Field(
        default=None,
        description="Work after this time, such as 2027-03-05 17:00, is listed as late.",
    )
    columns: dict[str, Formal] = Field(
        default={}, description="The heading in tables of ‘student’, or of a label."
    )
    drop: Words = Field(default=[], description="Labels of parts that count for nobody.")
    accept: dict[str, Notation] = Field(
        default={}, description="Further right answers, by label. Join several with ‘or’."
    )
    intended: Words = Field(default=[], description=_INTENDED)
