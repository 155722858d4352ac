"""Whose numbers a submission answers. Gradescope knows who sent it; a sheet only says so."""

from pathlib import Path

import pydantic

from grader.course.intake.people import People
from grader.course.record import Record
from grader.reports.plain import one_line
from grader.words import in_quotes


class User(pydantic.BaseModel, coerce_numbers_to_str=True):
    """Gradescope's own `id` is in nobody's roster, and could match one by chance."""

    email: str | None = None
    sid: str | None = None

    @property
    def ids(self) -> list[str]:
        return [each.strip() for each in (self.email, self.sid) if each and each.strip()]


class _Metadata(pydantic.BaseModel):
    users: list[User]


class Unplaced(Exception):
    """Its text is for the student, so it names nobody else."""


def read_users(path: Path) -> list[User] | None:
    """Several for a group, and none for an instructor's trial. None if it is not known."""
    try:
        return _Metadata.model_validate_json(path.read_bytes()).users
    except (OSError, ValueError):
        return None


def called(record: Record, users: list[User] | None) -> str:
    """By the handout's id if it has one, as `grader grade` would call them, or else by email."""
    people, known = People(record), (user.ids for user in users or () if user.ids)
    return one_line(" ".join(people.handed_to(*ids) or ids[0] for ids in known) or "unknown")


def handed_to(record: Record, users: list[User] | None, named: str) -> str:
    """The handout's id for them. `named` is from their sheet. Raises `Unplaced`."""
    if users is None:
        raise Unplaced("Gradescope did not say who handed this in.")
    people = People(record)
    members = [people.handed_to(*user.ids) for user in users]
    if len(members) == 1:
        if not (own := members[0] or _by_login(people, users[0], named)):
            ids = in_quotes(users[0].ids, " and ") or "this account"
            raise Unplaced(f"The handout has no one sheet for {ids}. Tell your instructor.")
        return own
    chosen = people.handed_to(named)
    if not chosen or (members and chosen not in members):
        whose = "a member of your group" if members else "a student who was handed a sheet"
        raise Unplaced(f"The line ‘student:’ must name {whose}, to say whose numbers you used.")
    return chosen


def _by_login(people: People, user: User, named: str) -> str | None:
    """ann@school.example need not be the roster's ann, so their sheet must say so too."""
    by_login = people.handed_to((user.email or "").partition("@")[0])
    return by_login if by_login == people.handed_to(named) else None
