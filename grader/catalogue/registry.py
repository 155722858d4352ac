"""How a Python function becomes an answer function.

Its annotations say what each argument must be (see `parameters`), and its docstring, which ends
with an example, is its row in the reference. It returns a value, or a key if there is more to say.
One that takes `dice` is a random given, and returns what it drew as a tree.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, ParamSpec, TypeAlias, TypeVar

from grader.exact.arrays import Value, entries_of, refilled
from grader.exact.errors import Undefined
from grader.exact.terms import Scalar
from grader.keys.fixed import Fixed
from grader.keys.key import Key
from grader.keys.lists import ValueList
from grader.keys.messages import Message
from grader.keys.mistakes import Mistake
from grader.notation.tree import Call, Node

Outcome: TypeAlias = "Value | Key"
_P = ParamSpec("_P")
_R = TypeVar("_R")


@dataclass(frozen=True, eq=False)
class Slip:
    """What a student who makes this mistake computes in place of a function."""

    mistake: Mistake
    function: str
    instead: Callable[..., Any]


@dataclass
class Function:
    compute: Callable[..., Any]
    signature: inspect.Signature
    slips: list[Slip] = field(default_factory=list)

    @property
    def defines_a_given(self) -> bool:
        """Whether it takes a name, a folder or dice, which the author does not write."""
        return any(each.kind is each.KEYWORD_ONLY for each in self.signature.parameters.values())

    def bound(
        self, call: Call, convert: Callable[[Node, inspect.Parameter], Any], **unwritten: object
    ) -> inspect.BoundArguments:
        """The arguments of a call of it, each converted for its parameter."""
        try:
            bound = self.signature.bind(*call.arguments, **(call.options or {}), **unwritten)
        except TypeError as error:
            raise Undefined(f"{usage(call.name)}: {error}") from None
        for name, given in bound.arguments.items():
            parameter = self.signature.parameters[name]
            if parameter.kind is parameter.VAR_POSITIONAL:
                bound.arguments[name] = tuple(convert(each, parameter) for each in given)
            elif name not in unwritten:
                bound.arguments[name] = convert(given, parameter)
        return bound


FUNCTIONS: dict[str, Function] = {}


def answer_function(compute: Callable[_P, _R]) -> Callable[_P, _R]:
    FUNCTIONS[compute.__name__] = Function(compute, inspect.signature(compute))
    return compute


def slip(
    of: Callable[..., Outcome], name: str, words: str
) -> Callable[[Callable[_P, _R]], Callable[_P, _R]]:
    """Declares a slip in one function. It is carried through any expression that uses it."""

    def register(instead: Callable[_P, _R]) -> Callable[_P, _R]:
        mistake = Mistake(name, Message.literal(words))
        FUNCTIONS[of.__name__].slips.append(Slip(mistake, of.__name__, instead))
        return instead

    return register


def slip_after(
    functions: list[Callable[..., Outcome]],
    name: str,
    words: str,
    change: Callable[[Scalar], Scalar],
) -> None:
    """Declares a slip that changes each entry of these functions' right values."""

    def changed(compute: Callable[..., Outcome]) -> Callable[..., Outcome]:
        def instead(*arguments: object, **options: object) -> Outcome:
            right = compute(*arguments, **options)
            value = right.example if isinstance(right, Key) else right
            entries = [change(entry) for entry in entries_of(value)]
            if isinstance(right, ValueList):
                return ValueList(entries, ordered=right.ordered)
            return Fixed(refilled(value, entries))

        return instead

    for compute in functions:
        slip(compute, name, words)(changed(compute))


def usage(function: str) -> str:
    """`principal_direction(S, k, after=…)`"""
    shown = []
    for name, parameter in FUNCTIONS[function].signature.parameters.items():
        default = parameter.default
        if parameter.kind is parameter.VAR_POSITIONAL:
            shown.append(f"{name}, …")
        elif default is not parameter.empty:
            shown.append(f"{name}={str(default).lower() if isinstance(default, int) else '…'}")
        elif parameter.kind is not parameter.KEYWORD_ONLY:
            shown.append(name)
    return f"{function}({', '.join(shown)})"
