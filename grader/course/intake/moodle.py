"""What the names in Moodle's download say: whose a file is, and where its feedback goes."""

import re
from pathlib import PurePath

from grader.course.intake.ids import Kind, participant
from grader.course.intake.uploads import FEEDBACK_FILE, Upload
from grader.reports.plain import one_line

_NAME = re.compile(
    r"(?P<prefix>(?P<name>.*?)_(?P<number>[0-9]+)_assignsubmission_[a-z]+)(?P<rest>_.*)?", re.DOTALL
)


def moodle_upload(path: PurePath) -> Upload | None:
    """The outermost name counts, since a student chooses those below it."""
    for k, part in enumerate(path.parts):
        if named := "_assignsubmission_" in part and _NAME.fullmatch(part):
            is_folder = k < len(path.parts) - 1 and named["rest"] in (None, "_")
            feedback = one_line(f"{part}/" if is_folder else f"{named['prefix']}_") + FEEDBACK_FILE
            who = participant(named["number"]), one_line(named["name"])
            return Upload(Kind.PARTICIPANT, *who, PurePath(*path.parts[:k]), feedback)
    return None


def moodle_feedback(name: str, number: str) -> str:
    """Releases before 4.1 need the last underscore, and later ones allow it."""
    folder = re.sub(r'[_/\\:*?"<>|]', " ", name).strip(" .~") or "Participant"
    return f"{folder}_{number}_assignsubmission_file_/{FEEDBACK_FILE}"
