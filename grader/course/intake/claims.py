"""The `student:` line, where the sender is known: a check, or the one link to their numbers."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from grader.course.intake.choosing import Choice
from grader.course.intake.ids import Kind
from grader.course.intake.labels import squeezed
from grader.course.intake.people import Person, Search
from grader.course.intake.submissions import Submission
from grader.words import folded


def settle_claims(
    choices: Mapping[Person, Choice], search: Search, labels: Sequence[str]
) -> set[Person]:
    """Sets `handed_to`, or disputes the submission. Gives those found only through such a line."""
    claimants = defaultdict[Person | str, list[Submission]](list)
    for owner, choice in choices.items():
        submission = choice.submission
        claims = {each.says for each in choice.counted if each.says and each.ids}
        claims = {says for says in claims if folded(says) != folded(submission.student)}
        meant = {_meant(says, owner, search): says for says in sorted(claims)}
        if None in meant or len(meant) > 1:
            named = "’ and ‘".join(sorted(claims))
            cause = (
                f"It was handed in by ‘{submission.student}’, and says that it is from ‘{named}’."
            )
            submission.dispute(cause, labels)
            continue
        for who, says in meant.items():
            drawn_for = (who.id if isinstance(who, Person) else "") or says
            submission.handed_to = "" if drawn_for == submission.student else drawn_for
            if who and who is not owner:
                claimants[who].append(submission)
    by_id = {folded(each.submission.student): each for each in choices.values()}
    for who, rivals in claimants.items():
        own = choices.get(who) if isinstance(who, Person) else by_id.get(who)
        for submission, cause in _rivalry(rivals, own):
            submission.dispute(cause, labels)
    return {who for who in claimants if isinstance(who, Person)}


def _meant(says: str, owner: Person, search: Search) -> Person | str | None:
    """The owner, or whom else they can be, or an id that no list has. None if it cannot be so."""
    found = search.one(Kind.ANY, says)
    listed = [each for each in found if each.id and (each.was_handed or not owner.id)]
    if not owner.was_handed and len(listed) == 1 and owner not in listed:
        return None if listed[0].lines or listed[0].differs_from(owner) else listed[0]
    if owner in found or (not found and (owner.has(says) or _is_their_name(says, owner))):
        return owner
    return None if found or owner.id or search.likely[Kind.ANY] else folded(says)


def _is_their_name(says: str, owner: Person) -> bool:
    """Canvas writes Sam Lee as ‘leesam’."""
    return sorted(squeezed(says)) == sorted(squeezed(owner.name))


def _rivalry(
    claimants: Sequence[Submission], own: Choice | None
) -> Iterator[tuple[Submission, str]]:
    rivals = [*claimants, own.submission] if own else claimants
    if len(rivals) > 1:
        places = ", ".join(str(each.sources[0]) for each in rivals[:10])
        cause = f"{len(rivals)} submissions claim the id ‘{rivals[0].drawn_for}’: {places}."
        yield from ((each, cause) for each in rivals)
