"""One typed value against the keys that it may be held to."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from grader.exact.arrays import Value
from grader.exact.errors import Undecided
from grader.exact.rounding import Closeness, Rule, Typed, is_rounding_of
from grader.keys.key import Assessment, Key
from grader.keys.mistakes import Mistake

# These only say that the answer is wrong, so an account that earns credit displaces them.
_VAGUE = {"not-eigenvector", "coordinate-axis", "outside-subspace", "not-orthogonal"}
FULL, NONE = Fraction(1), Fraction(0)


@dataclass(slots=True)
class Reference:
    """A key, with the earlier answers that it was derived from."""

    key: Key
    world: Mapping[str, Value] = field(default_factory=dict)
    followed: bool = False  # whether one of those is taken as typed, though it is not valid


class Standard:
    """What an answer is held to. This one has a single key; earlier parts may open up more."""

    credit: Mapping[str, Fraction] = {}

    def __init__(self, key: Key, rule: Rule) -> None:
        self.key, self.rule = key, rule

    def valid(self) -> Sequence[Reference]:
        return [Reference(self.key)]

    def followed(self) -> Sequence[Reference]:
        return ()

    def rivals(self) -> Iterable[tuple[Mistake, Key]]:
        return (rival for each in (*self.valid(), *self.followed()) for rival in each.key.rivals())

    def doubt(self, typed: Typed) -> str | None:
        """Why an answer that passes no key might be right all the same."""
        return None

    def credit_for(self, mistakes: Sequence[Mistake]) -> Fraction:
        return min((self.credit.get(each.name, each.credit) for each in mistakes), default=NONE)


@dataclass(slots=True)
class Finding:
    typed: Typed
    assessment: Assessment
    references: Sequence[tuple[Reference, Assessment]]  # those that give this account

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
    rule = standard.rule
    matches = [(each, each.key.match(typed, rule)) for each in standard.valid()]
    finding = _passing(typed, matches)
    if finding and not _is_suspect(finding):
        return finding
    followed = [(each, each.key.match(typed, rule)) for each in standard.followed()]
    if finding := finding or _passing(typed, followed):
        if any(
            match.passes and not _is_suspect(Finding(typed, match, [(each, match)]))
            for each, match in followed
        ):
            return finding
        slips = _definite_slips(typed, standard) if _is_suspect(finding) else []
        return replace(finding, assessment=Assessment(mistakes=slips)) if slips else finding
    if cause := standard.doubt(typed):
        raise Undecided(cause)
    return _diagnosed(typed, [*matches, *followed], standard)


def _passing(typed: Typed, matches: list[tuple[Reference, Assessment]]) -> Finding | None:
    passing = [(reference, match) for reference, match in matches if match.passes]
    return Finding(typed, passing[0][1], passing) if passing else None


def _is_suspect(finding: Finding) -> bool:
    """Within the bound, but not the true value rounded or cut: it may be a slip's value."""
    return all(
        match.closeness == Closeness.ROUNDED
        and reference.key.members is not None
        and match.meant is not None
        and not is_rounding_of(finding.typed, match.meant, or_cut=True)
        for reference, match in finding.references
    )


def _definite_slips(typed: Typed, standard: Standard) -> list[Mistake]:
    return _distinct(
        mistake
        for mistake, key in standard.rivals()
        if key.members is not None
        and (meant := key.match(typed, standard.rule).meant) is not None
        and is_rounding_of(typed, meant)
    )


def _diagnosed(
    typed: Typed, matches: list[tuple[Reference, Assessment]], standard: Standard
) -> Finding:
    def merit(assessment: Assessment) -> tuple[object, ...]:
        mistakes = assessment.mistakes
        near = assessment.meant is not None
        return near, -assessment.closeness, standard.credit_for(mistakes), len(mistakes)

    assessed = [(each, each.key.assess(typed, standard.rule, match)) for each, match in matches]
    if not assessed:
        raise Undecided("no key could be derived from the earlier answers")
    best = max(merit(assessment) for _, assessment in assessed)
    tied = [pair for pair in assessed if merit(pair[1]) == best]
    own = tied[0][1]
    if own.closeness > Closeness.TOO_FEW_DIGITS and (slips := _slips(typed, standard, own)):
        earns = standard.credit_for(slips) > 0
        displaced = {"rounding", *(_VAGUE if earns else ())}
        kept = [mistake for mistake in own.mistakes if mistake.name not in displaced]
        own = Assessment(mistakes=_distinct([*slips, *kept]))
    return Finding(typed, own, tied)


def _slips(typed: Typed, standard: Standard, own: Assessment) -> list[Mistake]:
    """The slips that give this answer; failing that, those that give it but for a lesser fault."""
    rule = replace(standard.rule, exact=False)
    found: dict[tuple[bool, Closeness], list[Mistake]] = {}
    for mistake, key in standard.rivals():
        loose = key.loosened().match(typed, rule)
        if loose.closeness > Closeness.TOO_FEW_DIGITS:
            continue
        assessment = key.assess(typed, rule, loose if key.loosened() is key else None)
        if assessment.passes or standard.credit_for(own.mistakes) == 0:
            rank = not assessment.passes, assessment.closeness
            found.setdefault(rank, []).extend([mistake, *assessment.mistakes])
    return _distinct(found[min(found)]) if found else []


def _distinct(mistakes: Iterable[Mistake]) -> list[Mistake]:
    by_name: dict[str, Mistake] = {}
    for mistake in mistakes:
        by_name.setdefault(mistake.name, mistake)
    return list(by_name.values())
