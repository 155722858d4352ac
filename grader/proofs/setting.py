"""What an author takes as given: the sentences of an `assume`, or those before a lemma."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from grader.notation.errors import Unreadable
from grader.proofs.kernel.statements import both
from grader.proofs.kernel.terms import Symbol, Term
from grader.proofs.language.defining import defined
from grader.proofs.language.forms import nearest_form
from grader.proofs.language.interpreting import declared, statement
from grader.proofs.language.macros import Macros
from grader.proofs.language.meaning import Meaning
from grader.proofs.language.names import Entry, IllFormed
from grader.proofs.language.scanning import scanned
from grader.proofs.language.sentences import read_expression, read_sentence, read_statements
from grader.proofs.language.splitting import sentences
from grader.proofs.language.syntax import Act, Chain, Formula, Move, all_of
from grader.proofs.language.tokens import Token


class BadWording(Exception):
    """A fault in an author's sentence. `line` counts from 1 in the text of `key`."""

    def __init__(self, key: str, line: int, cause: str, fix: str = "") -> None:
        super().__init__(key, line, cause, fix)
        self.key, self.line, self.cause, self.fix = key, line, cause, fix


@contextmanager
def wording(key: str, text: str, tokens: list[Token] | None = None) -> Iterator[None]:
    line = tokens[0].line if tokens else 1
    try:
        yield
    except Unreadable as error:
        form = nearest_form(text[tokens[0].start : tokens[-1].end] if tokens else text)
        raise BadWording(key, line, error.cause, f"The nearest known form is ‘{form}’") from None
    except IllFormed as error:
        raise BadWording(key, line, str(error)) from None


class Setting:
    def __init__(self, text: str, macros: Macros) -> None:
        self.macros = macros
        self.symbols: list[Symbol] = []
        self.names: dict[str, Entry] = {}
        self.hypotheses: list[tuple[Term, Formula]] = []
        self.moves: list[Move] = []
        for tokens in self._sentences("assume", text):
            with wording("assume", text, tokens):
                for move in read_sentence(tokens, self.names):
                    self._take(move)

    @property
    def meaning(self) -> Meaning:
        return Meaning(self.names)

    @property
    def supposed(self) -> Term:
        return both(*(hypothesis for hypothesis, _ in self.hypotheses))

    def _sentences(self, key: str, text: str) -> list[list[Token]]:
        with wording(key, text):
            return list(sentences(scanned(text, self.macros)))

    def _take(self, move: Move) -> None:
        self.moves.append(move)
        if move.act in (Act.DEFINE, Act.WRITE):
            if isinstance(move.formula, Chain) and move.formula.signs[1:]:
                raise Unreadable("define the name in one sentence, and assume the rest in another")
            self._name(defined(move.formula, self.meaning))
        elif move.act in (Act.INTRODUCE, Act.CHOOSE) and move.noun:
            new = declared(move.noun, self.meaning, size=self.meaning.only_dimension)
            self._name(new.names)
            self.symbols += new.symbols
            self.hypotheses += new.conditions
        elif move.act in (Act.ASSUME, Act.CLAIM):
            self.hypotheses.append((statement(move.formula, self.meaning), move.formula))
        else:
            raise Unreadable("only sentences that introduce, define or assume can stand here")

    def _name(self, names: dict[str, Entry]) -> None:
        for name, entry in names.items():
            if name in self.names and self.names[name].either(is_a_family=bool(entry.span)):
                raise IllFormed(f"{name} is introduced twice")
        self.names |= names

    def formula(self, key: str, text: str) -> Formula:
        """One statement, or several that all hold."""
        parts = []
        for tokens in self._sentences(key, text):
            with wording(key, text, tokens):
                parts += read_statements(tokens, self.names)
        if not parts:
            raise BadWording(key, 1, "there is no statement")
        return all_of(parts)

    def statement(self, key: str, text: str) -> Term:
        formula = self.formula(key, text)
        with wording(key, text):
            return statement(formula, self.meaning)

    def pattern(self, text: str) -> Term:
        if any(sign in text for sign in ("=", "<", " subset ", " in ", " is ")):
            return self.statement("where", text)
        return self.meaning(read_expression(scanned(text, {}), self.names))
