"""A place among the tokens, and what can be told from there without reading on."""

from enum import IntEnum
from itertools import count, takewhile

from grader.notation.errors import Ambiguous, TooLarge, Unreadable
from grader.notation.leaves import FRACTION, PLAIN_ROOT, ROOTS
from grader.notation.lexer import END, Tokens
from grader.notation.lexicon import Lexicon
from grader.notation.tree import Node, Number

MAX_DEPTH = 60

CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">", "⟨": "⟩", r"\begin": r"\end"}
SIGNS = {"+", "-", "±", "∓"}
RELATIONS = {"=", "≈", "!=", "<", "<=", ">", ">="}
SEPARATORS = {",", "&", "and", ";"}
ENDS_ITEM = {END, "or", *SEPARATORS, *CLOSERS.values()}
ENDS_PRODUCT = ENDS_ITEM | SIGNS | RELATIONS - {"<"}
DIGITS = frozenset("0123456789.")


class Spacing(IntEnum):
    """Where white space separates entries, as in `[1 -1]`."""

    NOWHERE = 0
    SQUARE_BRACKETS = 1  # those without commas
    BRACKETS = 2
    EVERYWHERE = 3


# The innermost list: what closes it, when a space ends an item, and whether a line break does.
Within = tuple[str, int, bool]
NEVER, WITHOUT_COMMAS, ALWAYS = range(3)


class Layout:
    """How the list is read that is `outermost`, and the one `inside` each kind of bracket."""

    def __init__(
        self, spacing: Spacing = Spacing.SQUARE_BRACKETS, lines_are_rows: bool = True
    ) -> None:
        self.spacing, self.lines_are_rows = spacing, lines_are_rows
        spaced = ALWAYS if spacing is Spacing.EVERYWHERE else NEVER
        self.outermost: Within = END, spaced, lines_are_rows
        self.inside = {opener: self._inside(opener) for opener in CLOSERS}

    def _inside(self, opener: str) -> Within:
        least = Spacing.SQUARE_BRACKETS if opener == "[" else Spacing.BRACKETS
        if self.spacing < least or opener == r"\begin":
            return CLOSERS[opener], NEVER, False
        regardless = self.spacing is Spacing.EVERYWHERE or opener == "<"
        return CLOSERS[opener], ALWAYS if regardless else WITHOUT_COMMAS, self.lines_are_rows


USUAL = Layout()


class Cursor(Tokens):
    __slots__ = ("at", "depth", "layout", "lexicon")

    def __init__(self, text: str, lexicon: Lexicon, layout: Layout) -> None:
        Tokens.__init__(self, text)
        self.lexicon, self.layout = lexicon, layout
        self.at = self.depth = 0
        if "sqrt" in lexicon.values:  # then `sqrt(2)` is no root
            self.split_roots()

    def item_ends(self, within: Within) -> bool:
        """Whether the next token is set off from the last as a new item."""
        _, spaced, lined = within
        gap = self.gaps[self.at]
        if spaced:
            is_apart = gap or self.words[self.at - 1][-1] + self.words[self.at][:1] == "]["
            if is_apart and (spaced == ALWAYS or not self.is_among_commas(self.at)):
                return True
        return lined and "\n" in gap

    def factor_follows(self, last: Node, within: Within) -> bool:
        word = self.words[self.at]
        if not self.gaps[self.at] and (word.isalpha() or word.startswith(ROOTS)):  # 2x, 2\sqrt{3}
            return True
        if word == within[0] or self.item_ends(within):
            return False
        if word == "<":
            return self.angle_vector_follows()
        if word == "(" and (self.gaps[self.at] or self.words[self.at - 1].endswith(".")):
            self.refuse_aside()
        is_fraction = word == r"\frac" or word.startswith(FRACTION)
        if word[0] in DIGITS or is_fraction:
            if isinstance(last, Number) and last.text.isdigit():
                self.refuse_mixed_number(last.text)
            if not is_fraction and self.words[self.at - 1][-1] not in ")]}":
                raise self.error("an operator or a comma is missing before this number")
        return True

    def angle_vector_follows(self) -> bool:
        """`2<1, -1>` is a product, where `2 < 1` is a relation."""
        words = self.words
        ahead = (words[k] for k in range(self.at + 1, len(words)) if words[k] in RELATIONS)
        return next(ahead, None) == ">" and (self.lexicon.any_letter or not self.lexicon.by_author)

    def indices_follow(self) -> bool:
        """`√10[3, 0; 0, 1]` is a product. Only an author picks entries, and never by rows."""
        inside = takewhile(lambda k: self.words[k] not in ("]", END), count(self.at + 1))
        has_rows = any(self.words[k] == ";" or "\n" in self.gaps[k] for k in inside)
        return self.lexicon.by_author and not has_rows and self.words[self.at + 1][:1] != "["

    def follows_number(self, at: int) -> bool:
        return at > 0 and not self.gaps[at] and self.words[at - 1][0] in DIGITS

    def continues_argument(self) -> bool:
        word = self.words[self.at]
        if word == "sqrt" or word.startswith(PLAIN_ROOT):  # as in `ln 2√2`
            return not self.gaps[self.at]
        return not (word in ENDS_PRODUCT or word in ("*", "/") or word in self.lexicon.functions)

    def refuse_aside(self) -> None:
        match self.words[self.at + 1 : self.at + 4]:
            case [number, ")", *_] | [number, "%", ")"] if "0" <= number < ":":
                where = self.position(self.at)
                raise Ambiguous(f"a product with {number}", "a remark in brackets", where)

    def refuse_mixed_number(self, whole: str) -> None:
        match self.words[self.at : self.at + 7]:
            case [top, "/", bottom, *_] | [r"\frac", "{", top, "}", "{", bottom, "}"]:
                pass
            case [r"\frac", both, *_]:
                top, bottom = both[:1], both[1:2]
            case [word, *_] if word.startswith(FRACTION):
                top, bottom = word[6:-1].split("}{")
            case _:
                return
        if top.isdigit() and bottom.isdigit():
            one, other = f"{whole} + {top}/{bottom}", f"{whole} × {top}/{bottom}"
            raise Ambiguous(one, other, self.position(self.at))

    def too_deep(self) -> TooLarge:
        return TooLarge(f"this is nested more than {MAX_DEPTH} deep", self.position(self.at))

    def unclosed(self, opener: int) -> Unreadable:
        if self.words[self.at] != END:
            return self.unexpected()
        self.at = opener
        return self.error("this bracket is never closed")

    def unexpected(self) -> Unreadable:
        word = self.words[self.at]
        if word == END:
            return self.error("the text stops where a value is needed")
        return self.error(f"‘{word}’ was not expected here")

    def error(self, cause: str) -> Unreadable:
        return Unreadable(cause, self.position(self.at))
