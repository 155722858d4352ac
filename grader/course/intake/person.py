"""One member of the class, with as many of their ids as are known so far."""

from collections.abc import Iterable
from dataclasses import dataclass

from grader.course.intake.ids import LMS_KINDS, ROUNDED_ID, Ids, Kind
from grader.reports.records import Source
from grader.words import folded


@dataclass(slots=True, eq=False)
class Person:
    ids: Ids
    name: str = ""
    id: str = ""  # what the handout calls them, or else the roster
    source: Source | None = None  # the first row that lists them
    lines: tuple[int, ...] = ()  # in the gradebook
    was_handed: bool = False
    is_unclear: bool = False  # their ids are also those of others
    merged_into: "Person | None" = None

    @property
    def merged(self) -> "Person":
        """A later list may show that two are one."""
        return self.merged_into.merged if self.merged_into else self

    def has(self, written: str) -> bool:
        return id_key(written) in map(id_key, self.ids.values())

    def differs_from(self, other: "Person") -> bool:
        """Somebody may have two addresses, but not two numbers of one kind."""
        kinds = self.ids.keys() & other.ids.keys() & {*LMS_KINDS, Kind.NUMBER}
        pairs = ({id_key(self.ids[kind]), id_key(other.ids[kind])} for kind in kinds)
        return any(len(pair) > 1 and not any(map(ROUNDED_ID.fullmatch, pair)) for pair in pairs)

    def shares_an_lms_id(self, other: "Person") -> bool:
        return any(k in self.ids and other.ids.get(k) == self.ids[k] for k in LMS_KINDS)


def id_key(written: str) -> str:
    """Without what people and spreadsheets change: case, and leading zeros."""
    return (written.lstrip("0") or "0") if written.isdigit() else folded(written)


def distinct(people: Iterable[Person]) -> list[Person]:
    return [*dict.fromkeys(people)]
