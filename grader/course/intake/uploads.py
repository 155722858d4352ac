"""A file in an LMS's download, as its name describes it."""

import re
from dataclasses import dataclass
from pathlib import PurePath

from grader.course.intake.ids import Kind

FEEDBACK_FILE = "feedback.html"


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
    is_sure: bool = True  # that the LMS gave it this name, and not a person by chance
    doubt: str = ""  # why `id` may be somebody else's

    def replaces(self, other: "Upload") -> bool:
        """Canvas adds -1, -2, … to a name that the student has used before."""
        (stem, count), (other_stem, other_count) = _series(self.file), _series(other.file)
        return stem == other_stem and count > other_count and self.attachment > other.attachment


def _series(file: str) -> tuple[str, int]:
    stem, _, count = (whole := PurePath(file).stem.casefold()).rpartition("-")
    return (stem, int(count)) if stem and re.fullmatch("[0-9]{1,3}", count) else (whole, 0)
