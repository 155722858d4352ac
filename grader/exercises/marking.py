"""A student's text to a mark: read it, judge each thing that it claims, and sum up."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import partial
from math import inf

from grader.exact.arrays import Value, Vector, entries_of, outline, same
from grader.exact.decide import equal
from grader.exact.entries import is_rounding_of
from grader.exact.errors import Undecided, Undefined
from grader.exact.rounding import Closeness
from grader.exact.typed import EXACT_FORM, Typed
from grader.exercises.intricacy import MOST_WORK, any_is_intricate
from grader.exercises.judging import FULL, NONE, Finding, Standard, judge
from grader.exercises.results import Account, PartResult, Verdict
from grader.keys.fixed import TRANSPOSED
from grader.keys.key import faulted
from grader.keys.messages import Message
from grader.keys.mistakes import Mistake
from grader.meter import ARITHMETIC, Exhausted
from grader.notation.errors import Ambiguous, TooLarge, Unreadable
from grader.notation.spellings import DECORATION
from grader.notation.tree import Node
from grader.notation.typeset import to_text
from grader.reading.orientation import lists_vectors
from grader.reading.values import Reading
from grader.reading.vocabulary import Vocabulary

_INVISIBLE = {ord(mark): None for mark in DECORATION if not mark.isascii()}
_HEDGED = Mistake("hedged", Message("This offers more than one answer, and not all are right."))
_CORRECT, _INCORRECT = Verdict.CORRECT, Verdict.INCORRECT  # faster than enum attributes
_SLIGHT = [["too-few-digits"], ["rounding"], ["not-exact"], ["percent-sign"]]
_INTRICATE = Message("That is not right, and is too intricate to say where it goes wrong.")
_FOLLOWS = Message("This follows from your earlier answer as you wrote it.")


def is_blank(text: str) -> bool:
    return not (text if text.isascii() else text.translate(_INVISIBLE)).strip()


def unmarked(
    verdict: Verdict, text: str, points: Fraction, why: str, reading: Node | None = None
) -> PartResult:
    return PartResult(verdict, text, points, NONE, lambda: Account([Message.literal(why)]), reading)


def mark(
    text: str, standard: Standard, vocabulary: Vocabulary, points: Fraction = FULL
) -> tuple[PartResult, list[Finding]]:
    """The result, and the finding on each alternative that later parts may build on."""
    if is_blank(text):
        return unmarked(Verdict.BLANK, text, points, "Nothing was written."), []
    return ARITHMETIC.run(MOST_WORK, _marked, text, standard, vocabulary, points)


def _marked(
    text: str, standard: Standard, vocabulary: Vocabulary, points: Fraction
) -> tuple[PartResult, list[Finding]]:
    tree = None
    try:
        reading = standard.key.read(text, vocabulary)
        tree = reading.tree
        try:
            finding, findings = _judged(reading, standard)
        except Exhausted:
            if _is_intricate((x for sides in reading.alternatives for x in sides), standard):
                raise
            finding, findings = ARITHMETIC.run(inf, _judged, reading, standard)
    except Exhausted:
        why = "Not decided: this is too intricate to settle within the limit on work."
        return unmarked(Verdict.REVIEW, text, points, why, tree), []
    except Unreadable as error:
        return unmarked(Verdict.UNREADABLE, text, points, error.located_in(text)), []
    except Undefined as error:
        return unmarked(Verdict.UNREADABLE, text, points, f"This has no value: {error}."), []
    except Undecided as error:
        return unmarked(Verdict.REVIEW, text, points, f"Not decided: {error}.", tree), []
    except Exception as error:  # a fault of ours must cost no marks, and stop no class
        why = f"The grader failed on this answer ({type(error).__name__})."
        return unmarked(Verdict.REVIEW, text, points, why, tree), []
    return _result(text, tree, finding, standard, points), findings


def _is_intricate(answers: Iterable[Typed], standard: Standard) -> bool:
    return any_is_intricate([*(typed.value for typed in answers), *standard.earlier_answers()])


def _judged(reading: Reading, standard: Standard) -> tuple[Finding, list[Finding]]:
    """The finding on the whole, and those that later parts may build on."""
    findings = []
    for sides in reading.alternatives:
        findings.append(judge(sides[0], standard) if len(sides) == 1 else _chain(sides, standard))
    if reading.rivals:
        _refuse_if_a_rival_is_right(reading, standard)
    first = findings[0]
    if first.assessment.mistakes and TRANSPOSED.name in first.names and lists_vectors(reading.tree):
        raise Ambiguous("a matrix with these rows", "one with these columns")
    if len(findings) > 1 and not _agree(findings, standard):
        return Finding(first.typed, faulted(_HEDGED), first.references), []
    return first, findings


def _chain(sides: Sequence[Typed], standard: Standard) -> Finding:
    """Every side must be right, but for a decimal that only rounds an exact side before it."""
    findings = [judge(sides[0], standard)]
    for side in sides[1:]:
        if not any(_restates(side, earlier) for earlier in findings):
            findings.append(judge(side, standard))
    wrong = [each for each in findings if not each.passes or _turns_round(each, findings[0])]
    if len(findings) == 1 or not wrong:
        return findings[0]
    if all(each.names in _SLIGHT for each in wrong):
        return min(wrong, key=lambda each: standard.credit_for(each.assessment.mistakes))
    if all(each.names == wrong[0].names != [] for each in findings):
        return findings[-1]
    step = wrong[0].typed
    words = "The sides of an = must be equal and right. The one that comes to {value} is not."
    mistake = Mistake("false-working", Message(words, step.has_decimal, value=step.value))
    return Finding(sides[-1], faulted(mistake), findings[-1].references)


def _turns_round(later: Finding, first: Finding) -> bool:
    """A direction and its opposite are both right, but not equal."""
    ours, theirs = later.assessment.meant, first.assessment.meant
    if not isinstance(ours, Vector) or not isinstance(theirs, Vector) or theirs.is_zero():
        return False
    return later.reference.key.shape.kind == "vector" and same(-theirs, ours)


def _restates(side: Typed, earlier: Finding) -> bool:
    before = earlier.typed
    if outline(side.value) != outline(before.value):
        return False
    if same(side.value, before.value):
        return earlier.passes or not before.has_decimal
    changed = zip(entries_of(side.value), entries_of(before.value), before.forms, strict=True)
    approximate = earlier.assessment.closeness == Closeness.ROUNDED and any(
        form not in (EXACT_FORM, 1) and not equal(now, then) for now, then, form in changed
    )
    return side.has_decimal and not approximate and is_rounding_of(side, before.value)


def _agree(findings: Sequence[Finding], standard: Standard) -> bool:
    """Whether the alternatives are all right, or are one answer with either sign and one fault."""
    if all(each.passes for each in findings):
        return True
    first = findings[0]
    return all(
        each.names == first.names
        and not each.passes
        and _same_but_for_sign(each.typed.value, first.typed.value)
        for each in findings
    )


def _same_but_for_sign(one: Value, other: Value) -> bool:
    return same(one, other) or same(one, -other)


def _refuse_if_a_rival_is_right(reading: Reading, standard: Standard) -> None:
    for rival in reading.rivals:
        findings = (_chain(chain, standard) for chain in rival.alternatives)
        if all(each.passes or standard.credit_for(each.assessment.mistakes) for each in findings):
            raise Ambiguous(to_text(reading.tree), to_text(rival.tree))


def _result(
    text: str, tree: Node, finding: Finding, standard: Standard, points: Fraction
) -> PartResult:
    explain, assessment = partial(_account, finding, standard), finding.assessment
    if assessment.passes:
        followed = finding.references[0][0].followed
        return PartResult(_CORRECT, text, points, FULL, explain, tree, [], followed)
    if not assessment.mistakes:
        return PartResult(_INCORRECT, text, points, NONE, explain, tree, [])
    credit = standard.credit_for(assessment.mistakes)
    verdict = Verdict.PARTIAL if credit else _INCORRECT
    return PartResult(verdict, text, points, credit, explain, tree, finding.names)


def _account(finding: Finding, standard: Standard) -> Account:
    """The mark is decided, and stands without its explanation."""
    try:
        if _is_intricate([finding.typed], standard):
            return ARITHMETIC.run(MOST_WORK, _explained, finding, standard)
        return _explained(finding, standard)
    except (Exhausted, Undecided, TooLarge):
        last_resort = _confirmation(finding.assessment.closeness) if finding.passes else _INTRICATE
    except Exception:
        last_resort = Message("No explanation could be worked out.")
    return Account([mistake.message for mistake in finding.assessment.mistakes] or [last_resort])


def _explained(finding: Finding, standard: Standard) -> Account:
    key, typed, assessment = finding.reference.key, finding.typed, finding.assessment
    messages = [mistake.message for mistake in assessment.mistakes]
    if finding.passes and assessment.meant is not None:
        messages += [_FOLLOWS] * finding.reference.followed
        open_book = standard.may_explain(finding.reference)
        reasons = key.reasons(typed, assessment.meant) if open_book else []
        messages += reasons or [_confirmation(assessment.closeness)]
    elif not messages:
        messages += key.objections(typed, standard.rule)
    return Account(messages, key.figure(typed.value))


def _confirmation(closeness: Closeness) -> Message:
    exactly = closeness == Closeness.EQUAL
    return Message("That is right." if exactly else "That is right, within rounding.")
