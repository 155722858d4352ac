"""What there is to work with here: cores, and the extras that were installed."""

import os
from importlib.util import find_spec

from grader.course.errors import WrongCall

_EXTRAS = {"pdf": ["typst"], "web": ["starlette", "uvicorn"], "dask": ["distributed"]}


def cores() -> int:
    """A container or a batch system may allow fewer than the machine has."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def require_extra(extra: str, needed_by: str) -> None:
    if not all(map(find_spec, _EXTRAS[extra])):
        raise WrongCall(
            f"{needed_by} needs the extra ‘{extra}’. Install grader again from its folder, with "
            f"pip install '.[{extra}]' or pipx install --force '.[{extra}]'."
        )
