"""The files of one upload, as one submission."""

from collections.abc import Sequence
from contextlib import chdir
from pathlib import Path

from grader.course.intake.inbox import files_in, read_file
from grader.course.intake.labels import Labels
from grader.course.intake.submissions import Submission
from grader.reports.plain import one_line
from grader.reports.records import Fault, Source


def read_upload(folder: Path, labels: Labels) -> Submission:
    read = _read(folder, labels) if folder.is_dir() else []
    return _together(read or [_unread("Your upload", "It has no files.", labels)])


def _read(folder: Path, labels: Labels) -> list[Submission]:
    """A repository may have links, and one could lead to the keys. None is followed out."""
    with chdir(folder):  # so that files have the names that the student gave them
        links = [path for path in sorted(Path().rglob("*")) if path.is_symlink()]
        folders = [link.resolve() for link in links if link.is_dir()]
        outside = [path for path in folders if not path.is_relative_to(Path.cwd())]
        files = files_in([Path()], {*outside, *(link.absolute() for link in links)})
        read = [each for file in files for each in read_file(file, labels)]
    return read + [_unread(str(link), "It is a link, and not a file.", labels) for link in links]


def _unread(name: str, cause: str, labels: Labels) -> Submission:
    submission = Submission("", [source := Source(one_line(name))])
    submission.report(Fault(source, cause), labels.all)
    return submission


def _together(files: Sequence[Submission]) -> Submission:
    named = {file.student for file in files if file.answers}
    whole = Submission(named.pop() if len(named) == 1 else "", [])
    for file in files:
        whole.absorb(file)
    return whole
