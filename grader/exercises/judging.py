"""One typed value against the keys that it may be held to."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import compress

from grader.exact.arrays import Value
from grader.exact.entries import is_rounding_of
from grader.exact.errors import Undecided
from grader.exact.rounding import Closeness, Rule
from grader.exact.typed import Typed
from grader.keys.key import Assessment, Key, faulted
from grader.keys.mistakes import Mistake

# These only say that the answer is wrong, so an account that earns credit displaces them.
_VAGUE = {"not-eigenvector", "coordinate-axis", "outside-subspace", "not-orthogonal"}
_TOO_FEW = Closeness.TOO_FEW_DIGITS
FULL, NONE = Fraction(1), Fraction(0)


@dataclass(slots=True)
class Reference:
    """A key, with the earlier answers that it was derived from."""

    key: Key
    world: Mapping[str, Value]
    followed: bool = False  # whether one of those is taken as typed, though it is not valid


Matches = list[tuple[Reference, Assessment]]


class Standard:
    """What an answer is held to. This one has a single key; earlier parts may open up more."""

    credit: Mapping[str, Fraction] = {}

    def __init__(self, key: Key, rule: Rule) -> None:
        self.key, self.rule = key, rule

    def valid(self) -> Sequence[Reference]:
        return [Reference(self.key, {})]

    def followed(self) -> Sequence[Reference]:
        return ()

    def rivals(self) -> Iterable[tuple[Mistake, Key]]:
        return self.key.rivals()

    def doubt(self, typed: Typed) -> str | None:
        """Why an answer that passes no key might be right all the same."""
        return None

    def earlier_answers(self) -> Iterable[Value]:
        """Those that its keys are derived from, as they were typed."""
        return ()

    def may_explain(self, reference: Reference) -> bool:
        """Whether the key's reasons would give away no earlier part."""
        return True

    def credit_for(self, mistakes: Sequence[Mistake]) -> Fraction:
        if not mistakes:
            return NONE
        return min(self.credit.get(each.name, each.credit) for each in mistakes)


@dataclass(slots=True)
class Finding:
    typed: Typed
    assessment: Assessment
    references: Matches  # those that give this account

    @property
    def passes(self) -> bool:
        return self.assessment.passes

    @property
    def reference(self) -> Reference:
        return self.references[0][0]

    @property
    def names(self) -> list[str]:
        return [mistake.name for mistake in self.assessment.mistakes]


def judge(typed: Typed, standard: Standard) -> Finding:
    """Raises `Undecided` unless the answer is proved right or proved wrong."""
    passed, failed = _matches(typed, standard.valid(), standard.rule)
    if passed and (not passed[0][1].closeness or not _is_suspect(typed, passed)):
        return Finding(typed, passed[0][1], passed)
    follows, strays = _matches(typed, standard.followed(), standard.rule)
    if best := passed or follows:
        suspect = _is_suspect(typed, [*passed, *follows])
        slips = _definite_slips(typed, standard) if suspect else []
        return Finding(typed, faulted(*slips) if slips else best[0][1], best)
    if cause := standard.doubt(typed):
        raise Undecided(cause)
    return _diagnosed(typed, failed + strays, standard)


def _matches(typed: Typed, references: Sequence[Reference], rule: Rule) -> tuple[Matches, Matches]:
    passed: Matches = []
    failed: Matches = []
    for reference in references:
        match = reference.key.match(typed, rule)
        (passed if match.closeness.passes else failed).append((reference, match))
    return passed, failed


def _is_suspect(typed: Typed, passed: Matches) -> bool:
    """Within the bound, but not the true value rounded or cut: it may be a slip's value."""
    for reference, match in passed:
        if not match.closeness or not reference.key.is_finite or match.meant is None:
            return False
        if is_rounding_of(typed, match.meant, or_cut=True):
            return False
    return True


def _definite_slips(typed: Typed, standard: Standard) -> list[Mistake]:
    return _distinct(
        mistake
        for mistake, key in standard.rivals()
        if key.is_finite
        and (meant := key.match(typed, standard.rule).meant) is not None
        and is_rounding_of(typed, meant)
    )


def _diagnosed(typed: Typed, matches: Matches, standard: Standard) -> Finding:
    tied: Matches = []
    for reference, match in matches:
        tied.append((reference, reference.key.assess(typed, standard.rule, match)))
    if not tied:
        raise Undecided("no key could be derived from the earlier answers")
    if len(tied) > 1:
        tied = _best(tied, standard)
    own = tied[0][1]
    if own.closeness is _TOO_FEW and own.meant is not None:
        padded = not is_rounding_of(typed, own.meant)  # as 4.200 is, for 4.228
        if padded and (slips := _definite_slips(typed, standard)):
            own = faulted(*slips)
    elif own.closeness > _TOO_FEW and (slips := _slips(typed, standard, own)):
        earns = standard.credit_for(slips) > 0
        displaced = {"rounding", *(_VAGUE if earns else ())}
        kept = [mistake for mistake in own.mistakes if mistake.name not in displaced]
        own = Assessment(mistakes=_distinct([*slips, *kept]))
    return Finding(typed, own, tied)


def _best(matches: Matches, standard: Standard) -> Matches:
    merits = [_merit(assessment, standard) for _, assessment in matches]
    return list(compress(matches, map(max(merits).__eq__, merits)))


def _merit(assessment: Assessment, standard: Standard) -> tuple[bool, int, Fraction, int]:
    mistakes, near = assessment.mistakes, assessment.is_near
    return near, -assessment.closeness, standard.credit_for(mistakes), len(mistakes)


def _slips(typed: Typed, standard: Standard, own: Assessment) -> list[Mistake]:
    """The slips that give this answer; failing that, those that give it but for a lesser fault."""
    rule = standard.rule.allowing_decimals
    found: dict[tuple[bool, Closeness], list[Mistake]] = {}
    for mistake, key in standard.rivals():
        loose = key.loosened().match(typed, rule)
        if loose.closeness > _TOO_FEW:
            continue
        assessment = key.assess(typed, rule, loose if key.loosened() is key else None)
        if assessment.passes or standard.credit_for(own.mistakes) == 0:
            rank = not assessment.passes, assessment.closeness
            lesser = assessment.mistakes if standard.credit_for([mistake]) else ()
            found.setdefault(rank, []).extend([mistake, *lesser])
    return _distinct(found[min(found)]) if found else []


def _distinct(mistakes: Iterable[Mistake]) -> list[Mistake]:
    by_name: dict[str, Mistake] = {}
    for mistake in mistakes:
        by_name.setdefault(mistake.name, mistake)
    return list(by_name.values())
