"""A form knows ann@school.example, and the gradebook knows ann.

At most schools those are one person, but not at all, so the class as a whole must show it.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from grader.course.intake.ids import LMS_KINDS
from grader.course.intake.names import may_be_one
from grader.course.intake.person import Person
from grader.words import counted, folded

_FEWEST = 2

_Names = dict[str, set[str]]  # by id, the names that rows have beside it


def logins_of_addresses(rows: Sequence[Person]) -> dict[str, str]:
    """By folded address, if most of the class's addresses are a login at one domain."""
    addresses, logins = _unpaired(rows)
    pairs = ((each, each.rpartition("@")[0]) for each in addresses)
    fitting = {x: y for x, y in pairs if y in logins and _agree(addresses[x], logins[y])}
    for domain, count in Counter(map(_domain, fitting)).most_common(1):
        if count >= _FEWEST and 2 * count > len(addresses):
            return {x: login for x, login in fitting.items() if _domain(x) == domain}
    return {}


def notice_of(logins: Mapping[str, str]) -> str:
    address, login = next(iter(logins.items()))
    return (
        f"For {counted(len(logins), 'student')}, an address was taken to be the login that it "
        f"starts with, as ‘{address}’ for ‘{login}’. A --roster with both would outrank that."
    )


def _unpaired(rows: Sequence[Person]) -> tuple[_Names, _Names]:
    """The addresses and the logins. Where some row has both, nothing is left to infer."""
    names, paired = _Names(), set[str]()
    for row in rows:
        own = {folded(x) for kind, x in row.ids.items() if kind not in LMS_KINDS}
        own = {each for each in own if not each.isdigit()}
        if len({"@" in each for each in own}) > 1:
            paired |= own
        for each in sorted(own):
            names.setdefault(each, set()).add(row.name)
    left = {each: names[each] for each in names if each not in paired}
    addresses = {each: left[each] for each in left if "@" in each}
    return addresses, {each: left[each] for each in left if each not in addresses}


def _agree(these: Iterable[str], those: set[str]) -> bool:
    return all(may_be_one(this, that) for this in these for that in those)


def _domain(address: str) -> str:
    return address.rpartition("@")[2]
