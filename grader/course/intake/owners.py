"""Whose each attempt is. An id that a service gave it outranks one that was typed in it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from grader.course.intake.attempts import Attempt
from grader.course.intake.ids import LMS_KINDS, Ids, Kind
from grader.course.intake.names import may_be_one
from grader.course.intake.people import People, Person
from grader.words import folded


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
            owner = self._checked(each, joined[each].merged) if each in joined else self._find(each)
            self.attempts.setdefault(owner, []).append(each)
        self._doubt_accounts_with_two_ids()

    def _join(
        self, attempts: Sequence[Attempt], roster: Sequence[Person], gradebook: Sequence[Person]
    ) -> dict[Attempt, Person]:
        """A list with Canvas's ids alone goes last, when the others have said whose they are."""
        by_file = defaultdict[str, dict[Attempt, Person]](dict)
        for each in attempts:
            file = "" if each.upload else each.source.file
            by_file[file][each] = Person(each.ids, each.submission.name)
        uploads = by_file.get("", {}).values()
        self._people.join([*_for_this_assignment(roster, gradebook, uploads)])
        lists = [gradebook, *([*rows.values()] for rows in by_file.values())]
        joined: dict[Person, Person] = {}
        for rows in sorted(lists, key=lambda rows: all(len(row.ids) == 1 for row in rows)):
            joined.update(zip(rows, self._people.join(rows), strict=True))
        return {each: joined[row] for rows in by_file.values() for each, row in rows.items()}

    def _checked(self, attempt: Attempt, owner: Person) -> Person:
        upload = attempt.upload
        if upload and upload.kind == Kind.PARTICIPANT and not may_be_one(upload.name, owner.name):
            self.doubts[attempt] = (
                f"Moodle's {upload.id} is ‘{upload.name}’ here, and ‘{owner.name}’ in "
                f"{owner.source}. Is that another assignment's worksheet, or this a group's file?"
            )
        elif owner.is_unclear and not (owner.lines or owner.id):
            self.doubts[attempt] = _not_one_person(attempt)
        return owner

    def _find(self, attempt: Attempt) -> Person:
        """For a sheet, or a row with a typed id. The account that sent the row outranks that."""
        by_account = {x for each in attempt.ids.items() for x in self.search.one(*each)}
        by_id = self.search.one(Kind.ANY, attempt.says) if attempt.says else []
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
        return any(self.search.likely[kind] & person.ids.keys() for kind in attempt.ids)

    def _doubt_accounts_with_two_ids(self) -> None:
        """Somebody who mistyped their id in one attempt must not be marked as a classmate."""
        owners = defaultdict[str, set[Person]](set)
        rows = [
            (x, owner) for owner, own in self.attempts.items() for x in own if x.stamp and x.says
        ]
        for attempt, owner in rows:
            for account in attempt.ids.values():
                owners[folded(account)].add(owner)
        for attempt, _ in rows:
            for account in (each for each in attempt.ids.values() if len(owners[folded(each)]) > 1):
                self.doubts[attempt] = f"‘{account}’ has handed in under more than one id."


def _is_vouched_for(attempt: Attempt) -> bool:
    return bool(attempt.ids) and (not attempt.says or any(k in attempt.ids for k in LMS_KINDS))


def _for_this_assignment(
    roster: Sequence[Person], gradebook: Sequence[Person], uploads: Iterable[Person]
) -> Iterator[Person]:
    """A roster may be the worksheet of another assignment, which numbers its participants anew."""
    names = {row.ids.get(Kind.PARTICIPANT): row.name for row in (*uploads, *gradebook)}
    numbered = ((row.ids.get(Kind.PARTICIPANT, ""), row.name) for row in roster)
    agreed = [may_be_one(name, names[number]) for number, name in numbered if number in names]
    for row in roster:
        ids: Ids = {kind: each for kind, each in row.ids.items() if kind != Kind.PARTICIPANT}
        yield row if (agreed and all(agreed)) or not ids else replace(row, ids=ids)


def _not_one_person(attempt: Attempt) -> str:
    ids = "’, ‘".join(filter(None, [attempt.says, *attempt.ids.values()]))
    return f"In the lists of the class, the ids ‘{ids}’ are not those of one student."
