"""What the names in an LMS's download say: whose a file is, and where its feedback goes."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePath

from grader.course.intake.ids import Kind, participant
from grader.reports.plain import one_line

FEEDBACK_FILE = "feedback.html"

_CANVAS = re.compile(
    r"""(?P<prefix> (?: (?P<name>\S*?) _ )?? (?P<late> LATE_ | (?<=_)late_ )?
                    (?P<user> anon_[^\W_]{5} | (?<=_)[0-9]+ ) _ )
        (?: (?P<attachment>[0-9]{1,20}) _ (?P<file>.+) | (?P<entry>text|link) \.html )""",
    re.VERBOSE | re.DOTALL,
)
_MOODLE = re.compile(
    r"(?P<prefix>(?P<name>.*?)_(?P<number>[0-9]+)_assignsubmission_[a-z]+)(?P<rest>_.*)?", re.DOTALL
)
_QUIZ_UPLOAD = re.compile(r"[^_]*_question_")  # whose first number is the question's


@dataclass(frozen=True, slots=True)
class Upload:
    kind: Kind
    id: str
    name: str
    download: PurePath  # the folder or zip that it came in
    feedback: str  # what a report must be called for the LMS to take it back
    late: bool = False
    attachment: int = 0  # Canvas numbers files in the order in which it gets them
    file: str = ""  # what the student called it
    entry: str = ""  # ‘text’ or ‘link’, for what was typed into Canvas

    def replaces(self, other: "Upload") -> bool:
        """Canvas adds -1, -2, … to a name that the student has used before."""
        (stem, count), (other_stem, other_count) = _series(self.file), _series(other.file)
        return stem == other_stem and count > other_count and self.attachment > other.attachment


def uploads_among(paths: Sequence[PurePath]) -> list[Upload | None]:
    canvas, folders = [*map(_from_canvas, paths)], defaultdict[PurePath, list[Upload | None]](list)
    for path, upload in zip(paths, canvas, strict=True):
        folders[path.parent].append(upload)
    downloads = {folder for folder, files in folders.items() if _is_a_download(files)}
    return [
        _from_moodle(path) or (upload if path.parent in downloads else None)
        for path, upload in zip(paths, canvas, strict=True)
    ]


def _is_a_download(files: Sequence[Upload | None]) -> bool:
    """Names can look like Canvas's by chance: one among many, or all as ann_5_1042_final.txt."""
    named = [each for each in files if each]
    is_one_user = len({each.id for each in named}) == 1
    repeats_a_number = len({(each.attachment, each.entry) for each in named}) < len(named)
    is_by_chance = is_one_user and (len(named) > 3 or repeats_a_number)
    return 2 * len(named) >= len(files) and not is_by_chance and not _ids_are_shared(named)


def _ids_are_shared(files: Sequence[Upload]) -> bool:
    """Canvas has one name to an id, where ann_2027_03_05.txt and bo_2027_03_06.txt have two."""
    names = Counter(user for user, _ in {(each.id, each.name) for each in files})
    return 2 * sum(names[each.id] > 1 for each in files) > len(files)


def moodle_feedback(name: str, number: str) -> str:
    """Releases before 4.1 need the last underscore, and later ones allow it."""
    folder = re.sub(r'[_/\\:*?"<>|]', " ", name).strip(" .~") or "Participant"
    return f"{folder}_{number}_assignsubmission_file_/{FEEDBACK_FILE}"


def _from_canvas(path: PurePath) -> Upload | None:
    if _QUIZ_UPLOAD.match(path.name) or not (named := _CANVAS.fullmatch(path.name)):
        return None
    number, name = named["attachment"], one_line(named["name"] or "")
    feedback = f"{named['prefix']}{number}_{FEEDBACK_FILE}" if number else path.name
    about = bool(named["late"]), int(number or 0), named["file"] or "", named["entry"] or ""
    return Upload(Kind.CANVAS, named["user"], name, path.parent, one_line(feedback), *about)


def _from_moodle(path: PurePath) -> Upload | None:
    """The outermost name counts, since a student chooses those below it."""
    for k, part in enumerate(path.parts):
        if named := "_assignsubmission_" in part and _MOODLE.fullmatch(part):
            is_folder = k < len(path.parts) - 1 and named["rest"] in (None, "_")
            feedback = one_line(f"{part}/" if is_folder else f"{named['prefix']}_") + FEEDBACK_FILE
            who = participant(named["number"]), one_line(named["name"])
            return Upload(Kind.PARTICIPANT, *who, PurePath(*path.parts[:k]), feedback)
    return None


def _series(file: str) -> tuple[str, int]:
    stem, _, count = (whole := PurePath(file).stem.casefold()).rpartition("-")
    return (stem, int(count)) if stem and re.fullmatch("[0-9]{1,3}", count) else (whole, 0)
