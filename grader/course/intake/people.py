"""Who is who. A person has several ids, and each list or download knows only some of them."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from grader.course.intake.ids import LMS_KINDS, ROUNDED_ID, Ids, Kind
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
    lines: tuple[int, ...] = ()  # in the gradebook
    was_handed: bool = False
    is_unclear: bool = False  # their ids are also those of others
    merged_into: "Person | None" = None

    @property
    def merged(self) -> "Person":
        """A later list may show that two are one."""
        return self.merged_into.merged if self.merged_into else self

    def has(self, written: str) -> bool:
        return _key(written) in map(_key, self.ids.values())

    def differs_from(self, other: "Person") -> bool:
        """Somebody may have two addresses, but not two numbers of one kind."""
        kinds = self.ids.keys() & other.ids.keys() & {*LMS_KINDS, Kind.NUMBER}
        pairs = ({_key(self.ids[kind]), _key(other.ids[kind])} for kind in kinds)
        return any(len(pair) > 1 and not any(map(ROUNDED_ID.fullmatch, pair)) for pair in pairs)


class People:
    def __init__(self, record: Record) -> None:
        self.all: dict[Person, None] = {}  # in order
        self._holders: dict[str, list[tuple[Kind, Person]]] = {}
        self._counts = Counter[Kind]()
        for sheet in (sheet for sheet in record.sheets.values() if sheet.student):
            ids = {_KINDS[kind]: each for kind, each in sheet.aliases.items() if kind in _KINDS}
            if folded(sheet.student) not in map(folded, ids.values()):
                ids[Kind.ANY] = sheet.student
            self.add(Person(ids, id=sheet.student, was_handed=True))

    def handed_to(self, *ids: str) -> str | None:
        """The id that was handed a sheet, given any of one person's ids.

        None if none of them is known, or if together they do not point to exactly one person.
        """
        known = [{person for _, person in found} for found in map(self._holding, ids) if found]
        agreed = set.intersection(*known) if known else set()
        return agreed.pop().id or None if len(agreed) == 1 else None

    def add(self, person: Person) -> Person:
        self.all[person] = None
        for kind, written in person.ids.items():
            self._index(kind, written, person)
        return person

    def join(self, rows: Sequence[Person]) -> list[Person]:
        """Takes in a list. Gives the person that each of its rows turned out to be."""
        firsts = {_surest(row): row for row in reversed(rows)}
        listed = {key: firsts[key] for key in map(_surest, rows)}
        search = self.search([row.ids for row in listed.values()])
        uses = Counter(each for row in listed.values() for each in {*row.ids.items()})
        found = {key: _matches(row, search, uses) for key, row in listed.items()}
        claims = Counter(person for persons in found.values() for person in persons)
        joined = {key: self._joined(row, found[key], claims) for key, row in listed.items()}
        for row in (row for row in rows if row is not listed[_surest(row)]):
            joined[_surest(row)].lines += row.lines
        return [joined[_surest(row)] for row in rows]

    def search(self, rows: Collection[Ids]) -> "Search":
        """For ids that come from one place, and so say something of each other's kind."""
        kinds = {kind for ids in rows for kind in ids}
        columns = {kind: {ids[kind] for ids in rows if kind in ids} for kind in kinds}
        tallies = {kind: self._tally(kind, column) for kind, column in columns.items()}
        # A list of bare numbers is of one kind, so only one column can be of its kind.
        bare = max((tally[Kind.ANY] for tally in tallies.values()), default=0)
        outdone = {kind for kind, tally in tallies.items() if tally[Kind.ANY] < bare}
        likely = {kind: self._likely(tallies[kind], len(columns[kind])) for kind in kinds}
        return Search(self, likely, outdone - {Kind.ANY})

    def holders(self, kind: Kind, written: str) -> list[tuple[Kind, Person]]:
        """Those who have this id, as one of a kind that it may be."""
        return [
            (held, person)
            for held, person in self._holding(written)
            if held == kind or _may_be(kind, held, person, written)
        ]

    def _tally(self, kind: Kind, column: Collection[str]) -> Counter[Kind]:
        return Counter(k for each in column for k in {k for k, _ in self.holders(kind, each)})

    def _likely(self, tally: Counter[Kind], size: int) -> set[Kind]:
        """A few numbers in common are chance. Most of a column in common is not."""
        most = max(tally.values(), default=0)
        return {k for k, n in tally.items() if n == most and 2 * n > min(size, self._counts[k])}

    def _holding(self, written: str) -> list[tuple[Kind, Person]]:
        """A spreadsheet drops leading zeros, so those count only where they tell people apart."""
        found = self._holders.get(_key(written), [])
        exact = [(k, person) for k, person in found if folded(person.ids[k]) == folded(written)]
        return exact or found

    def _joined(self, row: Person, found: Sequence[Person], claims: Counter[Person]) -> Person:
        if found and _are_one(row, found) and all(claims[each] == 1 for each in found):
            return self._merged(row, found)
        return self.add(replace(row, ids=dict(row.ids), is_unclear=bool(found)))

    def _merged(self, row: Person, found: Sequence[Person]) -> Person:
        person, *others = sorted(found, key=lambda each: (not each.was_handed, not each.id))
        for other in others:
            del self.all[other]
            other.merged_into = person
            for holders in (self._holders.get(_key(each), []) for each in other.ids.values()):
                holders[:] = [(kind, each) for kind, each in holders if each is not other]
        for other in (*others, row):
            person.id, person.name = person.id or other.id, person.name or other.name
            person.source, person.lines = person.source or other.source, person.lines + other.lines
            for kind in (kind for kind in other.ids if kind not in person.ids):
                person.ids[kind] = other.ids[kind]
                self._index(kind, other.ids[kind], person)
        return person

    def _index(self, kind: Kind, written: str, person: Person) -> None:
        if not ROUNDED_ID.fullmatch(written):
            self._holders.setdefault(_key(written), []).append((kind, person))
            self._counts[kind] += 1


@dataclass(frozen=True)
class Search:
    people: People
    likely: dict[Kind, set[Kind]]  # what the ids of each kind are, as the people hold them
    outdone: set[Kind]  # those whose numbers are not the bare numbers that people hold

    def one(self, kind: Kind, written: str) -> list[Person]:
        """Everyone whose id this may be."""
        holders, likely = self.people.holders(kind, written), self.likely.get(kind, set())
        if kind in self.outdone and written.isdigit():
            holders = [(held, person) for held, person in holders if held != Kind.ANY]
        # Canvas numbers its users by itself, so its ids meet student numbers by chance.
        unsure = (held for held, _ in holders if Kind.CANVAS in (kind, held, *likely))
        by_chance = {*unsure} if written.isdigit() else set()
        called = [x for _, x in holders if kind == Kind.ANY and _key(x.id) == _key(written)]
        return (
            _distinct(x for held, x in holders if held == kind != Kind.ANY)
            or _distinct(x for held, x in holders if held in likely)
            or _distinct(x for held, x in holders if held not in by_chance or x in called)
        )


def _surest(row: Person) -> object:
    return folded(row.id) or next((kind, folded(row.ids[kind])) for kind in Kind if kind in row.ids)


def _matches(row: Person, search: Search, uses: Counter[tuple[Kind, str]]) -> list[Person]:
    """An id that several share says nothing, and an LMS's own outranks what contradicts it."""
    fits = (search.one(*each) for each in row.ids.items() if uses[each] == 1)
    found = _distinct(persons[0] for persons in fits if len(persons) == 1)
    sure = [person for person in found if _share_an_lms_id(row, person)]
    return found if not sure or _are_one(row, found) else sure


def _are_one(row: Person, found: Sequence[Person]) -> bool:
    if len(found) == 1 and _share_an_lms_id(row, found[0]):
        return True
    was_handed = sum(person.was_handed for person in found)
    listed = sum(bool(person.id) and not person.was_handed for person in found)
    differ = any(a.differs_from(b) for a, b in combinations([row, *found], 2))
    return was_handed < 2 and listed < 2 and not differ


def _share_an_lms_id(row: Person, person: Person) -> bool:
    return any(kind in row.ids and person.ids.get(kind) == row.ids[kind] for kind in LMS_KINDS)


def _may_be(kind: Kind, held: Kind, person: Person, written: str) -> bool:
    if kind == Kind.ANY or not written.isdigit():
        return True
    return kind not in person.ids and (held == Kind.ANY or Kind.CANVAS not in (kind, held))


def _distinct(people: Iterable[Person]) -> list[Person]:
    return [*dict.fromkeys(people)]


def _key(written: str) -> str:
    return written.lstrip("0") or "0" if written.isdigit() else folded(written)
