"""The proof parts of a problem file. Importing this imports the checker."""

from __future__ import annotations

from functools import lru_cache

from grader.exercises.documents import Place
from grader.exercises.errors import suggestion
from grader.exercises.parts import Question
from grader.exercises.proof_parts import ProofPart
from grader.exercises.schema import PartFile
from grader.exercises.scope import Scope
from grader.keys.mistakes import PROOF_MISTAKES
from grader.proofs import library
from grader.proofs.exercise import Exercise
from grader.proofs.setting import BadWording

_KEYS = {"ask", "assume", "prove", "solution", "without", "points", "hint", "credit", "intended"}

_exercise = lru_cache(maxsize=128)(Exercise)  # one for all the variants of a problem


class ProofBuilder:
    def __init__(self, scope: Scope, file: PartFile, place: Place) -> None:
        self.scope, self.document, self.file, self.place = scope, scope.document, file, place

    def part(self, question: Question) -> Question:
        self._check_keys()
        self._check_names()
        self._refuse_givens()
        file = self.file
        return ProofPart(
            **vars(question),
            exercise=self._exercise(),
            assume=file.assume,
            prove=file.prove,
            credit=file.credit,
        )

    def _exercise(self) -> Exercise:
        file, macros = self.file, self.scope.file.macros
        try:
            return _exercise(file.assume, file.prove, file.solution, tuple(file.without), macros)
        except BadWording as fault:
            place = ("macros",) if fault.key == "macros" else (*self.place, fault.key)
            fix = fault.fix or "See docs/writing-proofs.md for what can be written."
            raise self.document.error(place, fault.cause, fix, fault.line - 1) from None

    def _check_keys(self) -> None:
        file, name = self.file, self.place[-1]
        if not file.prove.strip():
            fix = "Add ‘prove: …’, the statement to be shown."
            raise self.document.error(self.place, f"part ‘{name}’ has nothing to prove", fix)
        for key in sorted(file.model_fields_set - _KEYS):
            cause = f"‘{key}’ cannot go with ‘prove’"
            raise self.document.error((*self.place, key), cause, "Remove it.")
        if not file.solution.strip():
            fix = "Add ‘solution: …’. It sets how large a step may be."
            raise self.document.error(self.place, f"part ‘{name}’ has no reference proof", fix)

    def _check_names(self) -> None:
        for k, name in enumerate(self.file.without):
            if name not in library.names():
                fix = suggestion(name, library.names(), "See docs/reference.md for the lemmas.")
                place = *self.place, "without", k
                raise self.document.error(place, f"unknown lemma ‘{name}’", fix)
        for name in self.file.credit:
            if name not in PROOF_MISTAKES:
                fix = suggestion(name, PROOF_MISTAKES, f"Use {', '.join(PROOF_MISTAKES)}.")
                place = *self.place, "credit", name
                raise self.document.error(place, f"‘{name}’ is no mistake in a proof", fix)

    def _refuse_givens(self) -> None:
        for key in ("assume", "prove", "solution"):
            for k, line in enumerate(getattr(self.file, key).split("\n")):
                if self.scope.has_placeholder(line):
                    cause = "a given cannot be filled into a proof, which is one for all variants"
                    fix = "Introduce it under ‘assume’, or write its value out."
                    raise self.document.error((*self.place, key), cause, fix, k)
