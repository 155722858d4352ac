"""The `student:` line, where the sender is known: a check, or the one link to their numbers.

The mark always goes to the sender. If no list says which sheet they were handed, the line does,
unless it names somebody whom they cannot be, or somebody whom another submission claims too.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from grader.course.intake.choosing import Choice
from grader.course.intake.directory import Search
from grader.course.intake.ids import Kind
from grader.course.intake.names import is_run_together
from grader.course.intake.person import Person
from grader.course.intake.submissions import Submission
from grader.words import first_of, folded, in_quotes

Claimed = Person | str  # a folded id, if no list has it


def settle_claims(
    choices: Mapping[Person, Choice], search: Search, labels: Sequence[str]
) -> set[Person]:
    """Sets `handed_to`, or disputes the submission. Gives those found only through such a line."""
    claimants = defaultdict[Claimed, list[Submission]](list)
    for sender, choice in choices.items():
        who = _follow_claim(sender, choice, search, labels)
        if who and who is not sender:
            claimants[who].append(choice.submission)
    by_id = {folded(each.submission.student): each for each in choices.values()}
    for who, rivals in claimants.items():
        own = choices.get(who) if isinstance(who, Person) else by_id.get(who)
        _dispute_if_several([*rivals, own.submission] if own else rivals, labels)
    return {who for who in claimants if isinstance(who, Person)}


def _follow_claim(
    sender: Person, choice: Choice, search: Search, labels: Sequence[str]
) -> Claimed | None:
    """Whose numbers they say that they had, if they say so and it can be true."""
    submission = choice.submission
    typed = {each.says for each in choice.counted if each.says and each.ids}
    if not (claims := sorted(x for x in typed if folded(x) != folded(submission.student))):
        return None
    who, *others = {_meant(says, sender, search) for says in claims}
    if who is None or others:
        named = in_quotes(claims, " and ")
        cause = f"It was handed in by ‘{submission.student}’, and says that it is from {named}."
        submission.dispute(cause, labels)
        return None
    drawn_for = who.id if isinstance(who, Person) and who.id else claims[-1]
    submission.handed_to = "" if drawn_for == submission.student else drawn_for
    return who


def _meant(says: str, sender: Person, search: Search) -> Claimed | None:
    """The sender, or whom else they can be, or an id that no list has. None if it cannot be so."""
    if not (found := search.owners(Kind.ANY, says)):
        if sender.has(says) or is_run_together(says, sender.name):
            return sender
        should_be_listed = sender.id or search.likely(Kind.ANY)
        return None if should_be_listed else folded(says)
    listed = [each for each in found if each.id and (each.was_handed or not sender.id)]
    if not sender.was_handed and len(listed) == 1 and sender not in listed:
        is_somebody_else = listed[0].lines or listed[0].differs_from(sender)
        return None if is_somebody_else else listed[0]
    return sender if sender in found else None


def _dispute_if_several(rivals: Sequence[Submission], labels: Sequence[str]) -> None:
    if len(rivals) > 1:
        places = first_of(each.sources[0] for each in rivals)
        cause = f"{len(rivals)} submissions claim the id ‘{rivals[0].drawn_for}’: {places}"
        for each in rivals:
            each.dispute(cause, labels)
