"""Where a fact comes from. Every theorem cites the sources that it rests on."""

from dataclasses import dataclass
from enum import IntEnum

from grader.proofs.kernel.theorems import Theorem


class Weight(IntEnum):
    """The search prefers the lightest."""

    STATED = 0  # by the student
    ROUTINE = 1  # goes without saying: a range, a length of 1, a rule of algebra
    MAJOR = 2  # a hypothesis or a lemma that an argument has to bring in


@dataclass(eq=False)
class Source:
    name: str
    weight: Weight
    is_lemma: bool = False


WHAT_IS_DEFINED = Source("what is defined", Weight.ROUTINE)


def sources_of(theorem: Theorem) -> list[Source]:
    cited = (each for each in theorem.cites if isinstance(each, Source))
    return sorted(cited, key=lambda each: (each.weight, len(each.name), each.name))


def majors(theorem: Theorem) -> list[Source]:
    return [each for each in sources_of(theorem) if each.weight is Weight.MAJOR]
