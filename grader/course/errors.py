"""What stops a run, and what stops only one file."""


class WrongCall(Exception):
    """The run cannot go ahead with the paths that it was given."""


class BadFile(Exception):
    """No answer can be taken from a file. `student` is whose it is, if it says so."""

    def __init__(self, cause: str, student: str = "") -> None:
        super().__init__(cause, student)
        self.cause, self.student = cause, student


class Refused(BadFile):
    """A zip or a workbook that is not opened, as it is past a limit or not what it says."""
