"""Who is who. A person has several ids, and each list or download knows only some of them.

The class starts as those who were handed a sheet, and the other lists join it one by one. A row
that fits people who are known makes them one. Any other row is somebody new, who is marked as
unclear if it shares an id with somebody whom it cannot be.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import combinations

from grader.course.intake.directory import Directory, Search
from grader.course.intake.ids import Ids, Kind
from grader.course.intake.person import Person, distinct
from grader.course.record import Record, Sheet
from grader.words import folded

_KINDS = {kind.value: kind for kind in Kind}


def handed_sheets(record: Record) -> list[Person]:
    sheets = (sheet for sheet in record.sheets.values() if sheet.student)
    return [Person(_ids_on(sheet), id=sheet.student, was_handed=True) for sheet in sheets]


def _ids_on(sheet: Sheet) -> Ids:
    ids = {_KINDS[kind]: each for kind, each in sheet.aliases.items() if kind in _KINDS}
    is_among_them = folded(sheet.student) in map(folded, ids.values())
    return ids if is_among_them else ids | {Kind.ANY: sheet.student}


class People:
    def __init__(self, record: Record, logins: Mapping[str, str] | None = None) -> None:
        self.all: dict[Person, None] = {}  # in order
        self._directory = Directory(logins or {})
        for person in handed_sheets(record):
            self._add(person)

    def handed_to(self, *ids: str) -> str | None:
        """The id that was handed a sheet, given any of one person's ids.

        None if none of them is known, or if together they do not point to exactly one person.
        """
        known = [{x.person for x in found} for found in map(self._directory.holders, ids) if found]
        agreed = set.intersection(*known) if known else set()
        return (agreed.pop().id or None) if len(agreed) == 1 else None

    def search(self, rows: Collection[Ids]) -> Search:
        return Search(self._directory, rows)

    def join(self, rows: Sequence[Person]) -> list[Person]:
        """Takes in a list. Gives the person that each of its rows turned out to be."""
        repeats: dict[object, list[Person]] = {}
        for row in rows:
            repeats.setdefault(_surest_id(row), []).append(row)
        matches = self._matches([first for first, *_ in repeats.values()])
        claims = Counter(person for found in matches.values() for person in found)
        joined: dict[Person, Person] = {}
        for first, *others in repeats.values():
            person = self._joined(first, matches[first], claims)
            person.lines += tuple(line for row in others for line in row.lines)
            joined |= dict.fromkeys([first, *others], person)
        return [joined[row] for row in rows]

    def _matches(self, rows: Sequence[Person]) -> dict[Person, list[Person]]:
        """The known people whom each row points to. An id that several rows share says nothing."""
        search = self.search([row.ids for row in rows])
        uses = Counter(each for row in rows for each in row.ids.items())
        return {
            row: _pointed_to(row, (search.owners(*x) for x in row.ids.items() if uses[x] == 1))
            for row in rows
        }

    def _joined(self, row: Person, found: Sequence[Person], claims: Counter[Person]) -> Person:
        if found and _are_one(row, found) and all(claims[each] == 1 for each in found):
            return self._merged(row, found)
        return self._add(replace(row, ids=dict(row.ids), is_unclear=bool(found)))

    def _add(self, person: Person) -> Person:
        self.all[person] = None
        for kind in person.ids:
            self._directory.enter(person, kind)
        return person

    def _merged(self, row: Person, found: Sequence[Person]) -> Person:
        """The one who stays is the one whom the handout names, or else the roster."""
        person, *others = sorted(found, key=lambda each: (not each.was_handed, not each.id))
        for other in others:
            del self.all[other]
            self._directory.remove(other)
            other.merged_into = person
        for other in (*others, row):
            self._fill_in(person, other)
        return person

    def _fill_in(self, person: Person, other: Person) -> None:
        person.id, person.name = person.id or other.id, person.name or other.name
        person.source, person.lines = person.source or other.source, person.lines + other.lines
        for kind in [kind for kind in other.ids if kind not in person.ids]:
            person.ids[kind] = other.ids[kind]
            self._directory.enter(person, kind)


def _surest_id(row: Person) -> object:
    return folded(row.id) or next((kind, folded(row.ids[kind])) for kind in Kind if kind in row.ids)


def _pointed_to(row: Person, owners_of_each_id: Iterable[Sequence[Person]]) -> list[Person]:
    """An LMS's own id outranks what contradicts it."""
    found = distinct(owners[0] for owners in owners_of_each_id if len(owners) == 1)
    sure = [*filter(row.shares_an_lms_id, found)]
    return found if not sure or _are_one(row, found) else sure


def _are_one(row: Person, found: Sequence[Person]) -> bool:
    """Two who were each handed a sheet, or each have a row of the roster, are two."""
    if len(found) == 1 and row.shares_an_lms_id(found[0]):
        return True
    were_handed = sum(person.was_handed for person in found)
    on_the_roster = sum(bool(person.id) and not person.was_handed for person in found)
    differ = any(a.differs_from(b) for a, b in combinations([row, *found], 2))
    return were_handed < 2 and on_the_roster < 2 and not differ
