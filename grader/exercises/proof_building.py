"""The parts of a problem file that are about a proof. Importing this imports the checker."""

from __future__ import annotations

from functools import lru_cache

from grader.exercises.documents import Place
from grader.exercises.errors import ProblemError, suggestion
from grader.exercises.parts import Question
from grader.exercises.proof_parts import FlawPart, ProofPart, Statement, checked, without_comments
from grader.exercises.schema import PartFile
from grader.exercises.scope import Scope
from grader.keys.mistakes import PROOF_MISTAKES
from grader.notation.errors import Unreadable
from grader.proofs import library
from grader.proofs.exercise import Exercise
from grader.proofs.setting import BadWording
from grader.proofs.steps import Step
from grader.proofs.wording import worded, worded_lines

_KEYS = {"ask", "assume", "prove", "solution", "without", "points", "hint", "intended"}


@lru_cache(maxsize=128)  # one for all the variants of a problem
def _prepared(
    assume: str, prove: str, proof: str, without: tuple[str, ...], macros: str
) -> tuple[Exercise, Statement]:
    assume, prove, proof = map(without_comments, (assume, prove, proof))
    exercise = Exercise(assume, prove, proof, without, macros)
    known = exercise.task.macros, exercise.task.setting.names
    return exercise, Statement(
        worded(assume, *known), worded(prove, *known), worded_lines(proof, *known)
    )


class ProofBuilder:
    def __init__(self, scope: Scope, file: PartFile, place: Place) -> None:
        self.scope, self.file, self.place = scope, file, place
        self.proof_key = "flawed" if "flawed" in file.model_fields_set else "solution"
        self.proof: str = getattr(file, self.proof_key)

    def part(self, question: Question) -> Question:
        self._check_keys()
        self._check_names()
        self._refuse_givens()
        exercise, statement = self._prepared()
        common = {**vars(question), "exercise": exercise, "statement": statement}
        if self.proof_key == "flawed":
            return FlawPart(**common, flaw=self._flaw(exercise, statement))
        return ProofPart(**common, credit=self.file.credit)

    def _error(self, inside: Place, cause: str, fix: str, line: int = 1) -> ProblemError:
        return self.scope.document.error((*self.place, *inside), cause, fix, line - 1)

    def _prepared(self) -> tuple[Exercise, Statement]:
        file, macros = self.file, self.scope.file.macros
        try:
            return _prepared(file.assume, file.prove, self.proof, tuple(file.without), macros)
        except BadWording as fault:
            place = ("macros",) if fault.key == "macros" else (*self.place, fault.key)
            fix = fault.fix or "See docs/writing-proofs.md for what can be written."
            raise self.scope.document.error(place, fault.cause, fix, fault.line - 1) from None

    def _check_keys(self) -> None:
        name, is_flawed = self.place[-1], self.proof_key == "flawed"
        if not self.file.prove.strip():
            fix = "Add ‘prove: …’, the statement to be shown."
            raise self._error((), f"part ‘{name}’ has nothing to prove", fix)
        own, kind = ("flawed", "flawed") if is_flawed else ("credit", "prove")
        for key in sorted(self.file.model_fields_set - _KEYS - {own}):
            raise self._error((key,), f"‘{key}’ cannot go with ‘{kind}’", "Remove it.")
        if not self.proof.strip():
            fix = (
                "Add your own as ‘solution’, which sets how large a step may be, or a ‘flawed’ one."
            )
            raise self._error((), f"part ‘{name}’ has no proof", fix)

    def _check_names(self) -> None:
        for k, name in enumerate(self.file.without):
            if not any(name in library.names_of(lemma) for lemma in library.names()):
                fix = suggestion(name, library.names(), "See docs/reference.md for the lemmas.")
                raise self._error(("without", k), f"unknown lemma ‘{name}’", fix)
        for name in self.file.credit:
            if name not in PROOF_MISTAKES:
                fix = suggestion(name, PROOF_MISTAKES, f"Use {', '.join(PROOF_MISTAKES)}.")
                raise self._error(("credit", name), f"‘{name}’ is no mistake in a proof", fix)

    def _refuse_givens(self) -> None:
        for key in ("assume", "prove", self.proof_key):
            for number, line in enumerate(getattr(self.file, key).split("\n"), 1):
                if self.scope.has_placeholder(line):
                    cause = "a given cannot be filled into a proof, which is one for all variants"
                    fix = "Introduce it under ‘assume’, or write its value out."
                    raise self._error((key,), cause, fix, number)

    def _flaw(self, exercise: Exercise, statement: Statement) -> Step:
        """The first step that fails, if no student could fairly name another line."""
        steps = self._flawed_steps(exercise)
        if not (faults := [x for x in steps if x.status.is_a_fault and not x.is_in_doubt]):
            doubt = next((x for x in steps if not x.status.is_sound), None)
            cause = "no line of the flawed proof is shown to be false or ill-formed"
            fix = f"This one is {doubt.status}, so reword it." if doubt else "Put a flaw into it."
            raise self._error(("flawed",), cause, fix, doubt.line if doubt else 1)
        flaw = min(faults, key=lambda step: step.line)
        for step in (x for x in steps if x.line < flaw.line and not x.status.is_sound):
            cause = f"this line is {step.status}, so line {flaw.line} may not be the first to fail"
            raise self._error(("flawed",), cause, "Reword it, or split it up.", step.line)
        stepless = statement.proof.keys() - {step.line for step in steps}
        for line in sorted(stepless & {flaw.line - 1, flaw.line + 1}):
            cause = f"this line makes no step of its own, so the flaw in line {flaw.line} may be"
            fix = "Join it to the line that it goes with."
            raise self._error(("flawed",), f"{cause} taken to be here", fix, line)
        return flaw

    def _flawed_steps(self, exercise: Exercise) -> list[Step]:
        try:
            return checked(exercise, without_comments(self.proof)).steps
        except Unreadable as error:
            raise self._error(("flawed",), error.cause, "Shorten or mend it.") from None
        except Exception as error:
            cause = f"the checker failed on this proof ({type(error).__name__})"
            raise self._error(("flawed",), cause, "Report it, and reword the proof.") from None
