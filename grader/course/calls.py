"""What a run was asked to do and what it wrote, kept in its output folder."""

import json
from contextlib import suppress
from pathlib import Path

import pydantic

from grader.course.errors import WrongCall
from grader.course.outbox import is_output

FORMAT = 1
RUN = ".grader-run.json"


class Call(pydantic.BaseModel):
    """All that bears on the output, so that `grader review` can grade again."""

    assignment: str
    submissions: list[Path]
    solutions: bool = False
    roster: Path | None = None
    gradebook: Path | None = None
    column: str | None = None
    start: Path = pydantic.Field(default_factory=Path.cwd)  # where the paths start from
    out: Path = Path()


class Run(pydantic.BaseModel):
    format: int = FORMAT
    call: Call
    files: dict[str, str]  # the digest of each, as we left it

    def as_json(self) -> str:
        return json.dumps(self.model_dump(), default=str, indent=0) + "\n"


def read_run(out: Path) -> Run | None:
    """None if there is none, or it is damaged. Raises `WrongCall` for a newer release's."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        content = json.loads((out / RUN).read_bytes())
        if content["format"] > FORMAT:
            fix = "Upgrade, or use another --out."
            raise WrongCall(f"‘{out}’ was written by a newer grader. {fix}")
        run = Run.model_validate(content)
        run.files = {name: digest for name, digest in run.files.items() if is_output(name)}
        return run
    return None


def last_call(out: Path) -> Call:
    """Its paths start from `start`. `out` may have been moved or copied, alone or with the rest."""
    if not (run := read_run(out)):
        raise WrongCall(f"‘{out}’ has no record of a run. Run ‘grader grade … --out {out}’ first.")
    if not (start := _start_of(run.call, out.resolve())).is_dir():
        raise WrongCall(f"‘{out}’ was graded from ‘{start}’, which is gone. Grade again.")
    out = out if start == Path.cwd() else out.absolute()
    return run.call.model_copy(update={"start": start, "out": out})


def _start_of(call: Call, out: Path) -> Path:
    """A decision made in a copy of the course's folder belongs in that copy."""
    then = (call.start / call.out).resolve()
    if then.is_relative_to(call.start):
        beside = out.joinpath(*[".."] * len(then.relative_to(call.start).parts)).resolve()
        has_submissions = all((beside / each).exists() for each in call.submissions)
        if has_submissions and (beside / call.assignment).is_file():
            return beside
    return call.start
