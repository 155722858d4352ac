"""How hard to look. It is counted in work, so that a verdict is the same on every machine."""

from dataclasses import dataclass

from grader.meter import CHECKING

# What each thing costs, in units of about a tenth of a millisecond.
MATCH, INSTANCE, SEARCH, REAL_ARITHMETIC = 1, 3, 8, 50


@dataclass(frozen=True)
class Effort:
    rounds: int
    rows: int
    nesting: int  # how deep the premises of facts may be pursued
    cases: int = 0
    is_deep: bool = False  # with every lemma, and real arithmetic
    only_as_stated: bool = False  # with no fact multiplied by anything


AS_STATED = Effort(rounds=2, rows=20, nesting=1, only_as_stated=True)
GLANCE = Effort(rounds=3, rows=24, nesting=2)
QUICK = Effort(rounds=4, rows=50, nesting=2)
JOINING = Effort(rounds=4, rows=50, nesting=3, cases=2)  # steps up to a goal
DEEP = Effort(rounds=6, rows=160, nesting=3, cases=2, is_deep=True)


class Work:
    """The allowance of one search. Once it is spent the search gives up, and the proof goes on."""

    def __init__(self, left: int) -> None:
        self._left = left

    def spend(self, amount: int) -> None:
        self._left -= amount
        CHECKING.charge(100 * amount)

    @property
    def is_spent(self) -> bool:
        return self._left <= 0
