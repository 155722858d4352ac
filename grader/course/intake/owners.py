"""Whose each attempt is. An id that a service gave it outranks one that was typed in it.

Attempts with a service's ids join the class as lists do, since they may link ids too. The others,
which are sheets and rows with a typed id, are then looked up in it, and link nothing.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from grader.course.intake.attempts import Attempt
from grader.course.intake.ids import LMS_KINDS, Ids, Kind
from grader.course.intake.names import may_be_one
from grader.course.intake.people import People
from grader.course.intake.person import Person
from grader.words import folded, in_quotes

_UPLOADS = ""  # in place of a file's name, as they all make one list


class Owners:
    """`attempts` has each person's, and `doubts` why some of those may not be theirs."""

    def __init__(
        self,
        people: People,
        attempts: Sequence[Attempt],
        roster: Sequence[Person],
        gradebook: Sequence[Person],
    ) -> None:
        self._people, self._strangers = people, dict[str, Person]()
        self.attempts, self.doubts = dict[Person, list[Attempt]](), dict[Attempt, str]()
        joined = self._join([*filter(_is_vouched_for, attempts)], roster, gradebook)
        self.search = people.search([x.ids | {Kind.ANY: x.says} for x in attempts if x.says])
        for each in attempts:
            owner = joined[each].merged if each in joined else self._find(each)
            if each in joined and (doubt := _misfit(each, owner)):
                self.doubts[each] = doubt
            self.attempts.setdefault(owner, []).append(each)
        self._doubt_accounts_with_two_ids()

    def _join(
        self, attempts: Sequence[Attempt], roster: Sequence[Person], gradebook: Sequence[Person]
    ) -> dict[Attempt, Person]:
        """A list with Canvas's ids alone goes last, when the others have said whose they are."""
        as_rows = {each: Person(each.ids, each.submission.name) for each in attempts}
        by_file = defaultdict[str, list[Person]](list)
        for each, row in as_rows.items():
            by_file[_UPLOADS if each.upload else each.source.file].append(row)
        self._people.join([*_for_this_assignment(roster, gradebook, by_file.get(_UPLOADS, []))])
        joined: dict[Person, Person] = {}
        for rows in sorted([gradebook, *by_file.values()], key=_links_nothing):
            joined.update(zip(rows, self._people.join(rows), strict=True))
        return {each: joined[row] for each, row in as_rows.items()}

    def _find(self, attempt: Attempt) -> Person:
        """For a sheet, or a row with a typed id. The account that sent the row outranks that."""
        by_account = {x for each in attempt.ids.items() for x in self.search.owners(*each)}
        by_id = self.search.owners(Kind.ANY, attempt.says) if attempt.says else []
        if len(agreed := by_account.intersection(by_id)) == 1:
            return agreed.pop()
        if len(by_account) == 1:
            return by_account.pop()
        if len(by_id) == 1:
            if by_account or self._has_another_account(by_id[0], attempt):
                self.doubts[attempt] = _not_one_person(attempt)
            return by_id[0]
        if by_id:
            self.doubts[attempt] = f"‘{attempt.says}’ is an id of more than one student."
        name = folded(attempt.submission.student)
        return self._strangers.setdefault(name, Person({}, attempt.submission.name))

    def _has_another_account(self, person: Person, attempt: Attempt) -> bool:
        """That tells only where most of the table's accounts are those that the lists have."""
        return any(self.search.likely(kind) & person.ids.keys() for kind in attempt.ids)

    def _doubt_accounts_with_two_ids(self) -> None:
        """Somebody who mistyped their id in one attempt must not be marked as a classmate."""
        owners = defaultdict[str, set[Person]](set)
        owned = ((each, owner) for owner, own in self.attempts.items() for each in own)
        responses = {each: owner for each, owner in owned if each.stamp and each.says}
        for attempt, owner in responses.items():
            for account in attempt.ids.values():
                owners[folded(account)].add(owner)
        for attempt in responses:
            for account in (each for each in attempt.ids.values() if len(owners[folded(each)]) > 1):
                self.doubts[attempt] = f"‘{account}’ has handed in under more than one id."


def _is_vouched_for(attempt: Attempt) -> bool:
    """Whether a service says whose it is. A form's account beside a typed id may be any account."""
    return bool(attempt.ids) and (not attempt.says or any(k in attempt.ids for k in LMS_KINDS))


def _links_nothing(rows: Sequence[Person]) -> bool:
    return all(len(row.ids) == 1 for row in rows)


def _misfit(attempt: Attempt, owner: Person) -> str:
    """Why the ids that a service gave may have led to the wrong person, if they may."""
    if (upload := attempt.upload) and upload.doubt:
        return upload.doubt
    if upload and upload.kind == Kind.PARTICIPANT and not may_be_one(upload.name, owner.name):
        return (
            f"Moodle's {upload.id} is ‘{upload.name}’ here, and ‘{owner.name}’ in "
            f"{owner.source}. Is that another assignment's worksheet, or this a group's file?"
        )
    is_listed = owner.lines or owner.id
    return _not_one_person(attempt) if owner.is_unclear and not is_listed else ""


def _for_this_assignment(
    roster: Sequence[Person], gradebook: Sequence[Person], uploads: Iterable[Person]
) -> Iterator[Person]:
    """A roster may be the worksheet of another assignment, which numbers its participants anew."""
    names = {row.ids.get(Kind.PARTICIPANT): row.name for row in (*uploads, *gradebook)}
    numbered = ((row.ids.get(Kind.PARTICIPANT, ""), row.name) for row in roster)
    agreed = [may_be_one(name, names[number]) for number, name in numbered if number in names]
    is_this_assignments = bool(agreed) and all(agreed)
    for row in roster:
        ids: Ids = {kind: each for kind, each in row.ids.items() if kind != Kind.PARTICIPANT}
        yield row if is_this_assignments or not ids else replace(row, ids=ids)


def _not_one_person(attempt: Attempt) -> str:
    ids = in_quotes(filter(None, [attempt.says, *attempt.ids.values()]))
    return f"In the lists of the class, the ids {ids} are not those of one student."
