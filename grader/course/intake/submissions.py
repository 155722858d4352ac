"""What one student handed in, whatever kind of file it came in."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from grader.exercises.marking import is_blank
from grader.reports.plain import one_line
from grader.reports.records import Fault, Source
from grader.words import folded


@dataclass(slots=True)
class Submission:
    """`withheld` has the parts that a person must mark, each with the cause."""

    student: str
    sources: list[Source]
    answers: dict[str, str] = field(default_factory=dict)
    withheld: dict[str, str] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)
    handed_to: str = ""  # the id that their numbers were drawn for, if it is not `student`
    unread: str = ""  # a digest of what they handed in that could not be read
    name: str = ""
    late: bool = False

    def __post_init__(self) -> None:
        self.student = one_line(self.student.strip())

    @property
    def drawn_for(self) -> str:
        return self.handed_to or self.student

    def add(self, label: str, text: str) -> None:
        """A second answer to one part is kept below the first."""
        self.answers[label] = "\n\n".join(filter(None, [self.answers.get(label), text]))

    def report(self, fault: Fault, withholding: Iterable[str] = ()) -> None:
        self.faults.append(fault)
        for label in withholding:
            self.withheld.setdefault(label, fault.cause)

    def unanswered(self, labels: Iterable[str]) -> list[str]:
        return [label for label in labels if is_blank(self.answers.get(label, ""))]


def by_student(submissions: Iterable[Submission], labels: Sequence[str]) -> list[Submission]:
    """One submission for each id, in the order of the ids."""
    claims: dict[str, list[Submission]] = {}
    for submission in submissions:
        claims.setdefault(folded(submission.student), []).append(submission)
    groups = (claims[student] for student in sorted(claims))
    return [_contested(group, labels) if len(group) > 1 else group[0] for group in groups]


def _contested(rivals: Sequence[Submission], labels: Sequence[str]) -> Submission:
    """All their answers side by side, for a person to choose from."""
    sources = [source for rival in rivals for source in rival.sources]
    merged = Submission(rivals[0].student, sources)
    places = ", ".join(map(str, sources))
    cause = f"{len(rivals)} submissions claim the id ‘{merged.student}’: {places}."
    merged.report(Fault(sources[0], cause), labels)
    for rival in rivals:
        merged.faults += rival.faults
        for label, text in rival.answers.items():
            merged.add(label, f"# {rival.sources[0]}\n{text}")
    return merged
