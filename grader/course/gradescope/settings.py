"""What an export tells its autograder."""

from dataclasses import dataclass
from typing import Literal

Visibility = Literal["after_published", "after_due_date", "visible", "hidden"]

SETTINGS = "autograder.json"


@dataclass(frozen=True)
class Settings:
    assignment: str  # its path in the zip
    visibility: Visibility  # of marks and feedback
    format: int = 1
