"""What the names in Canvas's download say: whose a file is, and where its feedback goes.

People name files so too. Only the other names in its folder, or a list of the class, can tell
oakann_31_1042_hw.txt from hw_5_1042_ann.txt.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import PurePath

from grader.course.intake.ids import Kind
from grader.course.intake.names import is_run_together, may_be_run_together
from grader.course.intake.person import Person
from grader.course.intake.uploads import FEEDBACK_FILE, Upload
from grader.reports.plain import one_line

Users = Mapping[str, str]  # the names that the lists of the class have, by Canvas's ids

_AFTER_THE_NAME = r"""
        (?P<late> LATE_ | (?<=_)late_ )? (?P<user> anon_[^\W_]{5} | (?<=_)[0-9]+ ) _ )
    (?: (?P<attachment>[0-9]{1,20}) _ (?P<file>.+) | (?P<entry>text|link) \.html )"""
_USUAL = re.compile(r"(?xs) (?P<prefix> (?: (?P<name> \S*? ) _ )??" + _AFTER_THE_NAME)
# A name may end in a number, but Canvas leaves none between underscores inside it.
_NUMBERED = re.compile(r"(?xs) (?P<prefix> (?P<name> (?>\S*?_[0-9]+(?=_)) ) _" + _AFTER_THE_NAME)
_QUIZ_UPLOAD = re.compile(r"[^_]*_question_")  # whose first number is the question's


def canvas_users(listed: Iterable[Person]) -> Users:
    named_last = sorted(listed, key=lambda each: bool(each.name))
    return {each.ids[Kind.CANVAS]: each.name for each in named_last if Kind.CANVAS in each.ids}


def canvas_uploads(paths: Iterable[PurePath], users: Users) -> dict[PurePath, Upload]:
    folders = defaultdict[PurePath, list[PurePath]](list)
    for path in paths:
        folders[path.parent].append(path)
    return {k: each for files in folders.values() for k, each in _download(files, users).items()}


def _download(paths: Sequence[PurePath], users: Users) -> dict[PurePath, Upload]:
    readings = {path: found for path in paths if (found := _readings(path))}
    shapes = {_shape(first) for first, *others in readings.values() if not others}
    uploads = {path: _likeliest(found, users, shapes) for path, found in readings.items()}
    files = [uploads[path] for path in paths if path in uploads]
    if 2 * len(files) < len(paths) or _cannot_be_canvass(files):
        return {}
    if _can_only_be_canvass(files):
        return uploads
    return {path: _held_against(users, each) for path, each in uploads.items()}


def _readings(path: PurePath) -> list[Upload]:
    """ann_7_31_1042_hw.txt is user 7's 1042_hw.txt, or the hw.txt of user 31, called ann_7."""
    if _QUIZ_UPLOAD.match(path.name) or not (usual := _USUAL.fullmatch(path.name)):
        return []
    is_open = not usual["late"] and usual["user"].isdigit()
    other = _NUMBERED.fullmatch(path.name) if is_open else None
    return [_upload(path, each) for each in (usual, other) if each]


def _upload(path: PurePath, named: re.Match[str]) -> Upload:
    number, name = named["attachment"], one_line(named["name"] or "")
    feedback = f"{named['prefix']}{number}_{FEEDBACK_FILE}" if number else path.name
    about = bool(named["late"]), int(number or 0), named["file"] or "", named["entry"] or ""
    return Upload(Kind.CANVAS, named["user"], name, path.parent, one_line(feedback), *about)


def _likeliest(readings: Sequence[Upload], users: Users, shapes: Collection[object]) -> Upload:
    """By the lists, or else by how long the numbers in the download's other names are."""
    if len(readings) == 1:
        return readings[0]
    listed = [each for each in readings if each.id in users]
    named = [each for each in listed if is_run_together(each.name, users[each.id])]
    if len(listed) > 1 and len(named) != 1:
        doubt = f"By its name, it may be from Canvas's user {listed[0].id} or {listed[1].id}."
        return replace(listed[0], doubt=f"{doubt} Take the other number out of the name.")
    usual = [each for each in readings if each.entry or _shape(each) in shapes]
    return (named or listed or usual or readings)[0]


def _shape(upload: Upload) -> object:
    return len(upload.id), len(str(upload.attachment))


def _cannot_be_canvass(files: Sequence[Upload]) -> bool:
    """Canvas has one name to an id, where ann_2027_03_05.txt and bo_2027_03_06.txt have two.

    Nor is a whole download one user's, as a class of hw_5_1042_ann.txt would be.
    """
    names = Counter(user for user, _ in {(each.id, each.name) for each in files})
    ids_are_shared = 2 * sum(names[each.id] > 1 for each in files) > len(files)
    return ids_are_shared or (len(names) == 1 and (len(files) > 3 or _repeat_a_number(files)))


def _can_only_be_canvass(files: Sequence[Upload]) -> bool:
    """They have a word of its own, or most users have a name, an id and one file to themselves."""
    if any(each.late or each.entry or not each.id.isdigit() for each in files):
        return True
    ids, names = Counter(each.id for each in files), Counter(each.name for each in files)
    alone = sum(ids[each.id] == names[each.name] == 1 for each in files)
    return alone > 1 and 2 * alone > len(ids) and not _repeat_a_number(files)


def _repeat_a_number(files: Sequence[Upload]) -> bool:
    return len({(each.attachment, each.entry) for each in files}) < len(files)


def _held_against(users: Users, upload: Upload) -> Upload:
    if (name := users.get(upload.id)) is None:
        return replace(upload, is_sure=False)
    if upload.doubt or may_be_run_together(upload.name, name):
        return upload
    doubt = f"Canvas's user {upload.id} is ‘{name}’, and not ‘{upload.name}’."
    return replace(upload, is_sure=False, doubt=f"{doubt} Rename it, unless Canvas named it.")
