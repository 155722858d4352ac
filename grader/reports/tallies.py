"""How a class did on one part: how hard it was, whom it told apart, and what went wrong."""

from array import array
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import StatisticsError, correlation, fmean
from typing import NamedTuple, Self

from grader.exact.arrays import floats_of
from grader.exercises.results import PartResult, Verdict

_FEWEST = 5  # students, for a share or a correlation to mean anything


class Gist(NamedTuple):
    """What the statistics need of one result."""

    verdict: Verdict
    score: float
    points: float
    mistakes: Sequence[str]
    wrong: str  # the same for wrong answers of one value, however they are written
    typed: str

    @classmethod
    def of(cls, result: PartResult) -> Self:
        wrong = _likeness(result) if result.verdict.is_wrong else ""
        typed = result.typed[:200] if wrong else ""
        return cls(result.verdict, result.score, result.max_score, result.mistakes, wrong, typed)

    @property
    def counts(self) -> bool:
        return bool(self.points) and not self.verdict.is_pending


def _likeness(result: PartResult) -> str:
    floats = () if result.value is None else floats_of(result.value)
    return " ".join(f"{x + 0:.3g}" for x in floats) or result.read_as or result.typed.strip()


@dataclass(frozen=True)
class Alarm:
    """A reason to look at the key. Without an `answer`, it is that hardly anybody was right."""

    count: int
    answered: int
    answer: str = ""
    mistakes: Sequence[str] = ()

    def __str__(self) -> str:
        share = f"{self.count:,} of {self.answered:,}"
        named = f" ({', '.join(self.mistakes)})" if self.mistakes else ""
        return f"{share} answered ‘{self.answer}’{named}" if self.answer else f"{share} were right"


class Tally:
    def __init__(self) -> None:
        self.verdicts, self.mistakes = Counter[Verdict](), Counter[str]()
        self._wrong, self._examples = Counter[int](), dict[int, Gist]()
        self._credits, self._paired, self._rest = array("d"), array("d"), array("d")

    def add(self, gist: Gist, score: float, points: float) -> None:
        """`score` is out of `points`, over all the student's parts that count."""
        self.verdicts[gist.verdict] += 1
        for name in gist.mistakes:
            self.mistakes[name] += 1
        if gist.wrong:
            self._wrong[likeness := hash(gist.wrong)] += 1
            if self._wrong[likeness] == 2:
                self._examples[likeness] = gist
        if gist.counts:
            self._credits.append(gist.score / gist.points)
            if points > gist.points:
                self._paired.append(self._credits[-1])
                self._rest.append(round((score - gist.score) / (points - gist.points), 9))

    @property
    def pending(self) -> int:
        return sum(count for verdict, count in self.verdicts.items() if verdict.is_pending)

    @property
    def answered(self) -> int:
        wrong = sum(count for verdict, count in self.verdicts.items() if verdict.is_wrong)
        return self.verdicts[Verdict.CORRECT] + wrong

    @property
    def difficulty(self) -> float | None:
        """The mean share of the points that was earned, as testers have it: low is hard."""
        return fmean(self._credits) if self._credits else None

    @property
    def discrimination(self) -> float | None:
        """The correlation with the same students' share of the other parts' points."""
        try:
            return correlation(self._paired, self._rest) if len(self._rest) >= _FEWEST else None
        except StatisticsError:  # all have the same mark
            return None

    @property
    def alarms(self) -> list[Alarm]:
        answered = self.answered
        shared = [
            Alarm(
                count, answered, self._examples[likeness].typed, self._examples[likeness].mistakes
            )
            for likeness, count in self._wrong.most_common(3)
            if (count >= 3 and count >= answered / 5) or (count >= 20 and count >= answered / 20)
        ]
        right = self.verdicts[Verdict.CORRECT]  # with their own numbers, no two answers are alike
        return shared or [Alarm(right, answered)] * (answered >= _FEWEST and right < answered / 10)
