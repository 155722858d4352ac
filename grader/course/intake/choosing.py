"""Which of one student's files and rows count."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from grader.course.intake.attempts import Attempt, State
from grader.course.intake.ids import Kind
from grader.course.intake.names import may_be_one
from grader.course.intake.submissions import Submission, contested
from grader.course.intake.times import latest
from grader.course.intake.uploads import Upload
from grader.reports.records import Fault
from grader.words import first_of, folded, in_quotes

_MOST_TIMES = 10
_ACCOUNTS = (Kind.LOGIN, Kind.EMAIL)
_ALIKE_BY_CHANCE = (
    "By their names, these may be one student's files from Canvas, or those of several students. "
    "Give Canvas's gradebook as --gradebook or --roster, or else name each for its student alone"
)


@dataclass(slots=True)
class Choice:
    submission: Submission
    counted: list[Attempt]  # none, if a person must choose
    passed_over: dict[Attempt, str] = field(default_factory=dict)  # each with the reason


def choose(attempts: Sequence[Attempt], student: str, labels: Sequence[str]) -> Choice:
    if len(attempts) == 1:
        choice = Choice(attempts[0].submission, [*attempts])
    elif all(each.upload for each in attempts) and _have_one_name(attempts):
        choice = _latest_hand_in(attempts, labels)
    elif all(each.stamp for each in attempts) and _are_from_one_account(attempts):
        choice = _latest_row(attempts, labels)
    else:
        cause = f"{len(attempts)} submissions claim the id ‘{student}’"
        choice = _undecided(attempts, cause, labels)
    for each in (each for each in choice.counted if each.state == State.UNFINISHED):
        choice.submission.report(Fault(each.source, "This attempt was never finished."), labels)
    return choice


def _have_one_name(files: Sequence[Attempt]) -> bool:
    """A name may change between two downloads, but not within one."""
    names = {(each.download, each.name) for each in map(_upload, files)}
    return len(names) == len({download for download, _ in names})


def _are_one_students(files: Sequence[Attempt]) -> bool:
    """Where the names may be Canvas's by chance, the sheets must show it."""
    if any(_upload(each).is_sure for each in files):
        return True
    sheets = [each for each in files if each.submission.answers]
    uploads = {(each.attachment, each.file): each for each in map(_upload, sheets)}
    is_a_series = all(uploads[new].replaces(uploads[old]) for old, new in pairwise(sorted(uploads)))
    return is_a_series or all(x.says and folded(x.says) == folded(sheets[0].says) for x in sheets)


def _are_from_one_account(attempts: Sequence[Attempt]) -> bool:
    """Anybody can type an id into a form."""
    accounts = ({folded(x.ids[kind]) for x in attempts if kind in x.ids} for kind in _ACCOUNTS)
    typed = [each.submission.name for each in attempts if not each.ids]
    return all(len(x) < 2 for x in accounts) and all(may_be_one(typed[0], x) for x in typed)


def _latest_row(attempts: Sequence[Attempt], labels: Sequence[str]) -> Choice:
    finished = [each for each in attempts if each.state != State.UNFINISHED] or attempts
    places = latest([each.stamp for each in finished if each.stamp])
    last = [finished[place] for place in sorted(places)]
    if all(each.number for each in last) and len({each.source.file for each in last}) == 1:
        highest = max(each.number for each in last)
        last = [each for each in last if each.number == highest]
    if not _are_alike([each] for each in last):
        times = in_quotes(each.stamp.text[:40] for each in last[:_MOST_TIMES] if each.stamp)
        return _undecided(attempts, f"The times {times} do not tell which is the latest", labels)
    choice = Choice(last[0].submission, [winner := last[0]])
    when = winner.stamp.text[:40] if winner.stamp else ""
    for each in (each for each in attempts if each is not winner):
        unfinished = each.state == State.UNFINISHED
        why = "this one was never finished" if unfinished else f"it is the latest ({when})"
        _pass_over(each, choice, "it has the same answers" if each in last else why, labels)
    return choice


def _latest_hand_in(attempts: Sequence[Attempt], labels: Sequence[str]) -> Choice:
    """A download has one hand-in for each student, of any number of files."""
    if not _are_one_students(attempts):
        choice = _undecided(attempts, _ALIKE_BY_CHANCE, labels)
        choice.submission.may_be_shared = True
        return choice
    groups: dict[object, list[Attempt]] = {}
    for each in attempts:
        groups.setdefault((_upload(each).download, _upload(each).late), []).append(each)
    hand_ins = [*groups.values()]
    last = [a for a in hand_ins if not any(_is_later(b, a) for b in hand_ins)]
    if not _are_alike(last):
        return _undecided(attempts, "Nothing tells which download is the latest", labels)
    choice = _together(last[0], labels)
    for files in (files for files in hand_ins if files is not last[0]):
        why = "it has the same answers" if files in last else "it was handed in later"
        for each in files:
            _pass_over(each, choice, why, labels)
    return choice


def _is_later(these: Sequence[Attempt], those: Sequence[Attempt]) -> bool:
    this, that = (max(map(_upload, x), key=lambda each: each.attachment) for x in (these, those))
    if this.attachment and that.attachment and this.download != that.download:
        return (this.attachment, this.late) > (that.attachment, that.late)
    return this.late > that.late


def _together(files: Sequence[Attempt], labels: Sequence[str]) -> Choice:
    """A part that no file answers may be in one that could not be read, or was replaced."""
    replaced = [old for old in files if any(_replaces(new, old, labels) for new in files)]
    counted = [each for each in files if each not in replaced]
    first = counted[0].submission
    whole = Submission(first.student, [], name=first.name, late=first.late)
    for each in counted:
        whole.absorb(each.submission)
    choice = Choice(whole, counted)
    for old in replaced:
        _pass_over(old, choice, "Canvas numbers it as a later upload of this file", labels)
        if lost := sorted(_answered(old, labels) & {*whole.unanswered(labels)}):
            cause = f"Only this earlier file answers {in_quotes(lost)}."
            whole.report(Fault(old.source, cause), lost)
    return choice


def _replaces(new: Attempt, old: Attempt, labels: Sequence[str]) -> bool:
    """But part-1.txt and part-2.txt, with different parts in them, are two halves."""
    if not _upload(new).replaces(_upload(old)):
        return False
    now, then = _answered(new, labels), _answered(old, labels)
    return not (now and then and now.isdisjoint(then))


def _pass_over(attempt: Attempt, choice: Choice, why: str, labels: Sequence[str]) -> None:
    note = f"{choice.counted[0].source} counts instead, as {why}."
    if lost := sorted(_answered(attempt, labels) & {*choice.submission.unanswered(labels)}):
        note += f" It has no answer to {in_quotes(lost)}, and this has."
    choice.passed_over[attempt] = note


def _undecided(attempts: Sequence[Attempt], cause: str, labels: Sequence[str]) -> Choice:
    cause = f"{cause}: {first_of(each.source for each in attempts)}"
    submission = contested([each.submission for each in attempts], cause, labels)
    has_one_sender = all(each.ids and each.ids == attempts[0].ids for each in attempts)
    uploads = [each for each in attempts if each.upload]
    submission.may_be_shared = not (has_one_sender and _have_one_name(uploads))
    return Choice(submission, [], dict.fromkeys(attempts, cause))


def _are_alike(hand_ins: Iterable[Sequence[Attempt]]) -> bool:
    def gist(each: Attempt) -> object:
        own = each.submission
        return each.says, frozenset(own.answers.items()), frozenset(own.withheld), own.unread

    return len({frozenset(map(gist, files)) for files in hand_ins}) == 1


def _answered(attempt: Attempt, labels: Sequence[str]) -> set[str]:
    return {*labels} - {*attempt.submission.unanswered(labels)}


def _upload(attempt: Attempt) -> Upload:
    assert attempt.upload
    return attempt.upload
