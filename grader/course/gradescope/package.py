"""This package as files that run elsewhere, whether it is a checkout or was installed."""

import re
import sys
import tomllib
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from grader.files import PACKAGE, shipped

_NAME = re.compile(r"[\w.-]+")
_OF_AN_EXTRA = re.compile(r";.*\bextra\s*==")


def package_files() -> dict[str, bytes]:
    """Laid out as in a wheel, with what it takes to install the same dependencies."""
    files = dict(_files_in(PACKAGE, "grader"))
    for name in ("problems", "templates"):
        files.update(_files_in(shipped(name), f"grader/{name}"))
    requirements = _requirements()
    pins = (f"{name}=={version}" for name, version in sorted(_in_use(requirements).items()))
    return files | {
        "requirements.txt": _lines(requirements),
        "constraints.txt": _lines(pins),
        "python-version.txt": _lines([f"{sys.version_info.major}.{sys.version_info.minor}"]),
    }


def _files_in(folder: Path, place: str) -> Iterator[tuple[str, bytes]]:
    for path in folder.rglob("*"):
        steps = path.relative_to(folder).parts
        if path.is_file() and not any(x.startswith(".") or x == "__pycache__" for x in steps):
            yield "/".join([place, *steps]), path.read_bytes()


def _requirements() -> list[str]:
    """A checkout's own list comes first, as that of an editable install may be out of date."""
    if shipped("templates").parent == PACKAGE:
        return _required_by(metadata.distribution("grader"))
    project = tomllib.loads((PACKAGE.parent / "pyproject.toml").read_text(encoding="utf-8"))
    return list(project["project"]["dependencies"])


def _required_by(distribution: metadata.Distribution) -> list[str]:
    return [each for each in distribution.requires or () if not _OF_AN_EXTRA.search(each)]


def _in_use(requirements: Iterable[str]) -> dict[str, str]:
    """The version of each that is installed here, and of all that they need in turn."""
    versions, waiting = dict[str, str](), [*requirements]
    while waiting:
        name = _NAME.findall(waiting.pop())[0]
        found = next(iter(metadata.distributions(name=name)), None)
        if found and found.name not in versions:
            versions[found.name] = found.version.partition("+")[0]  # no index has a local build
            waiting += _required_by(found)
    return versions


def _lines(lines: Iterable[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()
