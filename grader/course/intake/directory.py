"""Looking people up by an id.

A login or an address is somebody's wherever it stands. A number is not: Canvas's user 1042 need
not be student number 1042, and a list seldom says which it has. So ids are looked up together with
the others from the same place, and a column is of the kind that most of it matches.
"""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import NamedTuple

from grader.course.intake.ids import ROUNDED_ID, Ids, Kind
from grader.course.intake.person import Person, distinct, id_key
from grader.words import folded


class Holder(NamedTuple):
    kind: Kind  # as which they have the id
    person: Person


class Directory:
    """`logins` has the folded addresses that stand for a login, each with that login."""

    def __init__(self, logins: Mapping[str, str]) -> None:
        self._logins = logins
        self._holders: dict[str, list[Holder]] = {}
        self.counts = Counter[Kind]()

    def enter(self, person: Person, kind: Kind) -> None:
        if not ROUNDED_ID.fullmatch(written := person.ids[kind]):
            self._holders.setdefault(self._key(written), []).append(Holder(kind, person))
            self.counts[kind] += 1

    def remove(self, person: Person) -> None:
        for written in person.ids.values():
            holders = self._holders.get(self._key(written), [])
            holders[:] = [each for each in holders if each.person is not person]

    def holders(self, written: str, kind: Kind = Kind.ANY) -> list[Holder]:
        """Those who have this id, as one of a kind that it may be.

        How exactly it is written counts only where that tells people apart.
        """
        found = self._holders.get(self._key(written), [])
        exact = [x for x in found if folded(x.person.ids[x.kind]) == folded(written)]
        return [each for each in exact or found if _may_be(written, kind, each)]

    def _key(self, written: str) -> str:
        key = id_key(written)
        return self._logins.get(key, key)


class Search:
    """For the ids in `rows`, which come from one place."""

    def __init__(self, directory: Directory, rows: Collection[Ids]) -> None:
        self._directory = directory
        kinds = {kind for ids in rows for kind in ids}
        columns = {kind: {ids[kind] for ids in rows if kind in ids} for kind in kinds}
        tallies = {kind: self._tally(kind, column) for kind, column in columns.items()}
        self._likely = {k: self._mostly(tallies[k], len(columns[k])) for k in kinds}
        # A list of bare numbers is of one kind, so only the column that fits it best is.
        best = max((tally[Kind.ANY] for tally in tallies.values()), default=0)
        self._not_bare = {k for k in kinds - {Kind.ANY} if tallies[k][Kind.ANY] < best}

    def likely(self, kind: Kind) -> set[Kind]:
        """What this column's ids are, as people hold them. Empty if too few are anybody's."""
        return self._likely.get(kind, set())

    def owners(self, kind: Kind, written: str) -> list[Person]:
        """Everyone whose id this may be, on the surest ground that there is."""
        holders = self._directory.holders(written, kind)
        if written.isdigit() and kind in self._not_bare:
            holders = [each for each in holders if each.kind != Kind.ANY]
        return (
            distinct(x.person for x in holders if x.kind == kind != Kind.ANY)
            or distinct(x.person for x in holders if x.kind in self.likely(kind))
            or distinct(x.person for x in holders if not self._is_chance(written, kind, x))
        )

    def _is_chance(self, written: str, kind: Kind, holder: Holder) -> bool:
        """Canvas numbers its users by itself, so its ids meet student numbers by chance."""
        is_called_so = kind == Kind.ANY and id_key(holder.person.id) == id_key(written)
        may_be_canvas = Kind.CANVAS in (kind, holder.kind, *self.likely(kind))
        return written.isdigit() and may_be_canvas and not is_called_so

    def _tally(self, kind: Kind, column: Collection[str]) -> Counter[Kind]:
        """How many of a column's ids are somebody's, as each kind."""
        held_as = ({x.kind for x in self._directory.holders(each, kind)} for each in column)
        return Counter(each for kinds in held_as for each in kinds)

    def _mostly(self, tally: Counter[Kind], size: int) -> set[Kind]:
        """A few numbers in common are chance. Most of a column in common is not."""
        most, counts = max(tally.values(), default=0), self._directory.counts
        return {k for k, n in tally.items() if n == most and 2 * n > min(size, counts[k])}


def _may_be(written: str, kind: Kind, holder: Holder) -> bool:
    """A number of another kind may be theirs only if they have none of its own kind."""
    if kind in (Kind.ANY, holder.kind) or not written.isdigit():
        return True
    is_across_canvas = holder.kind != Kind.ANY and Kind.CANVAS in (kind, holder.kind)
    return kind not in holder.person.ids and not is_across_canvas
