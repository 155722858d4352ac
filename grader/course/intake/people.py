"""Who is who. A person has several ids, and each list or download knows only some of them."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from grader.course.intake.ids import ROUNDED_ID, Ids, Kind
from grader.course.record import Record
from grader.reports.records import Source
from grader.words import folded

_KINDS = {kind.value: kind for kind in Kind}


@dataclass(slots=True, eq=False)
class Person:
    ids: Ids
    name: str = ""
    id: str = ""  # what the handout calls them, or else the roster
    source: Source | None = None  # the first row that lists them

    def has(self, written: str) -> bool:
        return _key(written) in map(_key, self.ids.values())


class People:
    def __init__(self, record: Record) -> None:
        self.all: list[Person] = []
        self._holders: dict[str, list[tuple[Kind, Person]]] = {}
        self._counts = Counter[Kind]()
        for sheet in (sheet for sheet in record.sheets.values() if sheet.student):
            ids = {_KINDS[kind]: each for kind, each in sheet.aliases.items() if kind in _KINDS}
            if folded(sheet.student) not in map(folded, ids.values()):
                ids[Kind.ANY] = sheet.student
            self.add(Person(ids, id=sheet.student))

    def handed_to(self, *ids: str) -> str | None:
        """The id that was handed a sheet, given any of one person's ids.

        None if none of them is known, or if together they do not point to exactly one person.
        """
        known = [{person for _, person in found} for found in map(self._holding, ids) if found]
        agreed = set.intersection(*known) if known else set()
        return agreed.pop().id or None if len(agreed) == 1 else None

    def add(self, person: Person) -> Person:
        self.all.append(person)
        for kind, written in person.ids.items():
            self._index(kind, written, person)
        return person

    def join(self, listed: Sequence[Person]) -> list[Person]:
        """Takes in a list. Gives the person that each of its rows turned out to be."""
        search = self.search([row.ids for row in listed])
        found = [{each for fits in search.all(row.ids) for each in fits} for row in listed]
        claims = Counter(person for persons in found for person in persons)
        return [
            self._merge(row, *persons)
            if len(persons) == 1 and claims[next(iter(persons))] == 1
            else self.add(Person(dict(row.ids), row.name, row.id, row.source))
            for row, persons in zip(listed, found, strict=True)
        ]

    def search(self, rows: Collection[Ids]) -> "Search":
        """For ids that come from one place, and so say something of each other's kind."""
        kinds = {kind for ids in rows for kind in ids}
        columns = {kind: {ids[kind] for ids in rows if kind in ids} for kind in kinds}
        return Search(self, {kind: self._likely(kind, ids) for kind, ids in columns.items()})

    def holders(self, kind: Kind, written: str) -> list[tuple[Kind, Person]]:
        """Those who have this id, as one of a kind that it may be."""
        return [
            (held, person)
            for held, person in self._holding(written)
            if held == kind or _may_be(kind, held, person, written)
        ]

    def _likely(self, kind: Kind, column: Collection[str]) -> set[Kind]:
        """A few numbers in common are chance. Most of a column in common is not."""
        tally = Counter(k for each in column for k in {k for k, _ in self.holders(kind, each)})
        most = max(tally.values(), default=0)
        size = len(column)
        return {k for k, n in tally.items() if n == most and 2 * n > min(size, self._counts[k])}

    def _holding(self, written: str) -> list[tuple[Kind, Person]]:
        """A spreadsheet drops leading zeros, so those count only where they tell people apart."""
        found = self._holders.get(_key(written), [])
        exact = [(k, person) for k, person in found if folded(person.ids[k]) == folded(written)]
        return exact or found

    def _merge(self, row: Person, person: Person) -> Person:
        person.id, person.name = person.id or row.id, person.name or row.name
        person.source = person.source or row.source
        for kind, written in row.ids.items():
            if kind not in person.ids:
                person.ids[kind] = written
                self._index(kind, written, person)
        return person

    def _index(self, kind: Kind, written: str, person: Person) -> None:
        if not ROUNDED_ID.fullmatch(written):
            self._holders.setdefault(_key(written), []).append((kind, person))
            self._counts[kind] += 1


@dataclass(frozen=True)
class Search:
    people: People
    likely: dict[Kind, set[Kind]]  # what the ids of each kind are, as the people hold them

    def all(self, ids: Ids) -> Iterator[list[Person]]:
        return (self.one(kind, written) for kind, written in ids.items())

    def one(self, kind: Kind, written: str) -> list[Person]:
        """Everyone whose id this may be."""
        holders = self.people.holders(kind, written)
        likely = self.likely.get(kind, set())
        return (
            _distinct(person for held, person in holders if held == kind != Kind.ANY)
            or _distinct(person for held, person in holders if held in likely)
            or _distinct(person for _, person in holders if _is_plain(kind, written, person))
        )


def _is_plain(kind: Kind, written: str, person: Person) -> bool:
    """Whether an id needs no more evidence. Numbers of different kinds meet by chance."""
    return not written.isdigit() or (kind == Kind.ANY and _key(person.id) == _key(written))


def _may_be(kind: Kind, held: Kind, person: Person, written: str) -> bool:
    if kind == Kind.ANY or not written.isdigit():
        return True
    return kind not in person.ids and (held == Kind.ANY or Kind.CANVAS not in (kind, held))


def _distinct(people: Iterable[Person]) -> list[Person]:
    return [*dict.fromkeys(people)]


def _key(written: str) -> str:
    return written.lstrip("0") or "0" if written.isdigit() else folded(written)
