"""One answer against one key, with no problem file."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import cast

from flint import fmpq

from grader.exact.arrays import Value, Vector, Vectors
from grader.exact.errors import TwoValued, Undecided, Undefined
from grader.exact.evaluate import Evaluator
from grader.exact.leaves import Symbol
from grader.exact.rounding import Rule
from grader.exercises.errors import ProblemError
from grader.exercises.judging import FULL, Standard
from grader.exercises.marking import mark, unmarked
from grader.exercises.results import PartResult, Verdict
from grader.keys.fixed import Fixed
from grader.keys.key import Key
from grader.keys.sets import FiniteSet
from grader.notation.errors import Unreadable
from grader.notation.parser import parse
from grader.notation.pasted import unpasted
from grader.notation.tree import COMPOSITE, Either, Group, Name, Node, Relation
from grader.reading.claims import with_each_sign
from grader.reading.vocabulary import Vocabulary

_LETTERS = Vocabulary({}, any_letter=True)
_KEY_LEXICON = replace(_LETTERS.lexicon, by_author=True)
_symbol = lru_cache(maxsize=256)(Symbol)  # a symbol is its name, so one serves every key
_RULES = {False: Rule(), True: Rule(exact=True)}


class _KeyEvaluator(Evaluator):
    """Takes each letter for a real symbol, and keeps those that it meets."""

    def __init__(self) -> None:
        self.names: dict[str, Value] = {}

    def name(self, node: Name) -> Value:
        name, lexicon = node.name, _LETTERS.lexicon
        if name in self.names:
            return self.names[name]
        if name in lexicon.values or not lexicon.is_value(name):
            return super().name(node)
        symbol = self.names[name] = _symbol(name)
        return symbol


def compare(
    key: str,
    answer: str,
    *,
    exact: bool = False,
    decimals: int | None = None,
    tolerance: float | str | None = None,
) -> PartResult:
    """Whether `answer` equals `key`. Every letter except `e` and `i` is a real unknown.

    Raises `ProblemError` if the key cannot be read. It never raises on the answer.
    """
    key, answer, rule = str(key), "" if answer is None else str(answer), _RULES[bool(exact)]
    if decimals is not None or tolerance is not None:
        bound = None if tolerance is None else fmpq(*Fraction(str(tolerance)).as_integer_ratio())
        rule = Rule(decimals, bound, exact)
    evaluate = _KeyEvaluator()
    try:
        tree = parse(unpasted(key), _KEY_LEXICON)
        right = _key(tree, evaluate)
    except Unreadable as error:
        raise ProblemError(f"the key cannot be read. {error.located_in(key)}") from None
    except Undefined as error:
        raise ProblemError(f"the key has no value: {error}") from None
    except Undecided as error:
        return unmarked(Verdict.REVIEW, answer, FULL, f"Not decided: {error}.")
    vocabulary = Vocabulary(evaluate.names, any_letter=True) if evaluate.names else _LETTERS
    return mark(answer, Standard(right, rule), vocabulary)[0]


def _key(tree: Node, evaluate: Evaluator) -> Key:
    is_set = type(tree) in COMPOSITE and _is_a_set(tree)
    try:
        value = evaluate.value(tree)
    except TwoValued:
        items = cast(Group, tree).items if is_set else [tree]
        value, is_set = evaluate(Group("{", [with_each_sign(items)])), True
    if is_set and isinstance(value, Vector | Vectors):
        return FiniteSet(value if value.entries else Vector([]))
    return Fixed(value)


def _is_a_set(tree: Node) -> bool:
    items, is_set = (tree.items, tree.bracket == "{") if type(tree) is Group else ([tree], False)
    for item in items:
        if type(item) is Relation or type(item) is Either:
            raise Undecided("the key is a statement, not a value")
    if is_set and any(isinstance(item, Group) and item.bracket == "{" for item in items):
        raise Undecided("sets of sets are not compared")
    return is_set
