"""Givens filled into an author's text. Nothing else in the text is touched, and nothing runs."""

import re
from collections.abc import Callable

from grader.notation.spellings import canonical_name
from grader.notation.tree import Group, Node, Product, Sum
from grader.notation.typeset import to_latex, to_text

MATHS = re.compile(r"((?<!\\)\$\$.+?\$\$|(?<!\\)\$.+?(?<!\\)\$|\\\(.+?\\\)|\\\[.+?\\\])", re.DOTALL)
_PLACEHOLDER = re.compile(
    r"(?P<argument>\\[A-Za-z]+|[}^_])?\{\{(?P<pad> *)(?P<name>[^\W\d]\w*) *\}\}"
)
_AFTER_AN_OPERATOR = re.compile(r"([-+\d)]|\\cdot|\\times|\}\})\s*\{\{ *$")

TreeOf = Callable[[str], Node | None]


class NoSuchGiven(Exception):
    def __init__(self, name: str) -> None:
        self.name = name


def filled(text: str, tree_of: TreeOf) -> str:
    pieces = MATHS.split(text)
    pieces[0::2] = [_filled(x, tree_of, lambda tree, _: f"${_latex(tree)}$") for x in pieces[0::2]]
    pieces[1::2] = [_filled(x, tree_of, _inside_a_formula) for x in pieces[1::2]]
    return "".join(pieces)


def filled_plainly(text: str, tree_of: TreeOf) -> str:
    """For text that is to be read as an answer."""

    def plain(tree: Node, _: re.Match[str]) -> str:
        return f"({to_text(tree)})" if isinstance(tree, Sum | Product) else to_text(tree)

    return _filled(text, tree_of, plain)


def _filled(text: str, tree_of: TreeOf, write: Callable[[Node, re.Match[str]], str]) -> str:
    """Without the spaces, `{{a}}` is a given only if there is one and it is no LaTeX argument."""

    def fill(match: re.Match[str]) -> str:
        if match["argument"] and not match["pad"]:
            return match[0]
        if (tree := tree_of(canonical_name(match["name"]))) is not None:
            return (match["argument"] or "") + write(tree, match)
        if match["pad"]:
            raise NoSuchGiven(match["name"])
        return match[0]

    return _PLACEHOLDER.sub(fill, text)


def _inside_a_formula(tree: Node, match: re.Match[str]) -> str:
    """A draw may be negative, and `{{ a }}^2` must still be its square."""
    before, after = match.string[: match.start("name")], match.string[match.end() :]
    is_operand = _AFTER_AN_OPERATOR.search(before) or after.lstrip().startswith("^")
    bracketed = is_operand and isinstance(tree, Sum)
    return f"{{{_latex(Group('(', [[tree]]) if bracketed else tree)}}}"


def _latex(tree: Node) -> str:
    return to_latex(tree).strip()
