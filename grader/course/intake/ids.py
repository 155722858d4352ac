"""Students' ids in tables: which column has them, and what only looks like one."""

import re
from collections.abc import Sequence

from grader.course.intake.labels import ID_NAMES, squeezed

ID_COLUMNS = (*ID_NAMES, "id", "sid", "userid", "idnumber", "username", "email", "emailaddress")
SUMMARIES = {"total", "totals", "sum", "average", "mean", "median", "points possible"}
ROUNDED_ID = re.compile(r"\d[.,]\d+e\+\d+")


def id_columns(headings: Sequence[str]) -> list[int]:
    """The columns under the surest heading for an id."""
    names = [*map(squeezed, headings)]
    best = next((name for name in ID_COLUMNS if name in names), None)
    return [column for column, name in enumerate(names) if name == best]
