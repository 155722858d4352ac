"""What `grader prove` is given: a part of a problem, and a file with a proof in it."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from grader.course.errors import BadFile, WrongCall
from grader.course.intake.inbox import MAX_SHEET_MEGABYTES
from grader.course.intake.received import MEGABYTE, OnDisk
from grader.exercises.errors import suggestion
from grader.exercises.problem import Problem
from grader.exercises.proof_parts import ProofPart


def part_of(problem: Problem, name: str | None) -> ProofPart:
    parts = {k: part for k, part in problem.parts.items() if isinstance(part, ProofPart)}
    if not parts:
        raise WrongCall(f"‘{problem.id}’ asks for no proof. ‘grader try’ marks other answers.")
    if name is None and len(parts) > 1:
        raise WrongCall(f"Say which proof this is, with --part: {', '.join(parts)}.")
    if name is not None and name not in parts:
        fix = suggestion(name, parts, f"The proofs are {', '.join(parts)}.")
        raise WrongCall(f"There is no proof part ‘{name}’. {fix}")
    return parts[name or next(iter(parts))]


def proof_at(reference: str) -> str:
    """Standard input is held to the same rules as a file."""
    if reference != "-":
        return _text(Path(reference), f"‘{reference}’")
    with TemporaryDirectory() as folder:
        copy = Path(folder, "proof.txt")
        copy.write_bytes(sys.stdin.buffer.read(MAX_SHEET_MEGABYTES * MEGABYTE + 1))
        return _text(copy, "The input")


def _text(path: Path, called: str) -> str:
    try:
        return OnDisk(path).text(MAX_SHEET_MEGABYTES).rstrip()
    except OSError as error:
        raise WrongCall(f"{called} cannot be opened ({error.strerror}).") from None
    except BadFile as error:
        raise WrongCall(f"{called} was not checked. {error.cause}") from None
