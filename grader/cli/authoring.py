"""Commands for writing problems."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from grader.authoring import SEEDS

app = typer.Typer()

_PATHS = "Problems, assignments, folders, or bank:TOPIC/NAME."


class FileKind(StrEnum):
    problem = "problem"
    assignment = "assignment"


@app.command()
def new(
    kind: Annotated[str, typer.Argument(help="Leave it out to see the kinds.")] = "",
    file: Annotated[Path | None, typer.Argument(help="KIND.yaml if left out, or a folder.")] = None,
    problems: Annotated[list[str] | None, typer.Argument(help="For an assignment.")] = None,
) -> None:
    """Start a problem or an assignment from a commented example."""
    from grader.authoring.starting import ASSIGNMENT, assignment_of, kinds, start_of
    from grader.cli.terminal import exit_on_faults, say, tabulate
    from grader.course.errors import WrongCall
    from grader.exercises.errors import suggestion
    from grader.files import YAML

    if not kind:
        tabulate(list(kinds().items()))
        return
    path = file or Path()
    path = path / kind if path.is_dir() else path
    path = path if path.suffix.lower() in YAML else Path(f"{path}.yaml")
    with exit_on_faults():
        if kind not in kinds():
            fix = suggestion(kind, kinds(), f"The kinds are {', '.join(kinds())}.")
            raise WrongCall(f"There is no kind ‘{kind}’. {fix}")
        if problems and kind != ASSIGNMENT:
            raise WrongCall("Only an assignment takes a list of problems.")
        _create(path, assignment_of(path, problems or []) if kind == ASSIGNMENT else start_of(kind))
    say(f"Wrote {path}. Edit it, and then run ‘grader check’ on it.")


def _create(path: Path, text: str) -> None:
    from grader.course.errors import WrongCall

    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise WrongCall(f"{path} was not written ({error.strerror}). Name a new file.") from None


@app.command("list")
def list_problems(
    paths: Annotated[list[str] | None, typer.Argument(help=f"{_PATHS} The bank if none.")] = None,
    tag: Annotated[
        list[str] | None, typer.Option(metavar="T", help="Only problems that have every such tag.")
    ] = None,
) -> None:
    """List problems, with their titles and tags."""
    from grader.cli.terminal import exit_on_faults, say, tabulate
    from grader.exercises.errors import ProblemError, suggestion
    from grader.exercises.finding import listing, problem_files, reference_to

    with exit_on_faults():
        files = problem_files(paths or [])
    found = []
    for path in files:
        try:
            found.append(listing(path))
        except ProblemError as error:
            say(str(error), "red", stderr=True)
    chosen = [each for each in found if each.has_tags(tag or [])]
    tabulate([(reference_to(each.path), each.title, ", ".join(each.tags)) for each in chosen])
    if not chosen:
        known = sorted({name for each in found for name in each.tags})
        mistyped = (suggestion(name, known) for name in tag or [] if name not in known)
        say(" ".join(["No problem fits.", *mistyped]).strip(), stderr=True)
    raise typer.Exit(int(len(found) < len(files)))


@app.command("try")
def try_problem(
    problem: Annotated[str, typer.Argument(help="A problem file, or bank:TOPIC/NAME.")],
    answers: Annotated[list[str] | None, typer.Argument(metavar="[PART=ANSWER]...")] = None,
    seed: Annotated[str, typer.Option(metavar="S", help="Which variant.")] = "0",
    solution: Annotated[bool, typer.Option("--solution", help="Show the working.")] = False,
) -> None:
    """Show a problem, and how some answers to it are marked."""
    from grader.authoring.trying import trial
    from grader.cli.terminal import exit_on_faults, say
    from grader.exercises.loading import load_problem

    with exit_on_faults():
        variant = load_problem(problem).variant(seed)
        typed = _by_part(answers or [], [*variant.parts])
        for line in trial(variant, typed, with_solution=solution):
            say(*line)


def _by_part(arguments: list[str], parts: list[str]) -> dict[str, str]:
    from grader.course.errors import WrongCall
    from grader.exercises.errors import suggestion

    answers: dict[str, str] = {}
    for label, sign, answer in (argument.partition("=") for argument in arguments):
        if not sign:
            fix = f"Quote an answer that has spaces, as in '{parts[0]}=(1, 2)'."
            raise WrongCall(f"‘{label}’ is not of the form PART=ANSWER. {fix}")
        if (name := label.strip()) not in parts:
            fix = suggestion(name, parts, f"The parts are {', '.join(parts)}.")
            raise WrongCall(f"There is no part ‘{name}’. {fix}")
        if name in answers:
            raise WrongCall(f"‘{name}’ is answered twice.")
        answers[name] = answer
    return answers


@app.command()
def prove(
    problem: Annotated[str, typer.Argument(help="A problem file, or bank:TOPIC/NAME.")],
    proof: Annotated[str, typer.Argument(help="A text file, or - for standard input.")],
    part: Annotated[
        str | None, typer.Option(metavar="NAME", help="Which part, if several ask for a proof.")
    ] = None,
) -> None:
    """Check a proof line by line.

    Exit status: 0 checked, whatever the verdict; 1 a fault in the problem file; 2 a wrong call.
    """
    from grader.authoring.trying import proof_trial
    from grader.cli.proving import part_of, proof_at
    from grader.cli.terminal import exit_on_faults, say
    from grader.exercises.loading import load_problem

    with exit_on_faults():
        text, loaded = proof_at(proof), load_problem(problem)
        for line in proof_trial(loaded, part_of(loaded, part), text):
            say(*line)


@app.command()
def check(
    paths: Annotated[list[str], typer.Argument(help=_PATHS)],
    seeds: Annotated[
        int, typer.Option(min=1, metavar="N", help="How many variants of a random problem to try.")
    ] = SEEDS,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
) -> None:
    """Find the faults in problems before students do.

    Exit status: 0 no fault, even with warnings; 1 a fault; 2 a wrong call.
    """
    from grader.authoring.checking import Checker
    from grader.cli.terminal import say
    from grader.words import counted

    checker, faults, warnings = Checker(seeds), 0, 0
    for finding in checker.findings(paths):
        say(" ".join(str(finding).splitlines()), "yellow" if finding.warning else "red")
        faults, warnings = faults + (not finding.warning), warnings + bool(finding.warning)
    found = f"{counted(faults, 'fault')}, {counted(warnings, 'warning')}"
    say(f"Checked {counted(len(checker.checked), 'file')}: {found}.", "bold")
    raise typer.Exit(1 if faults or (strict and warnings) else 0)


@app.command()
def schema(kind: Annotated[FileKind, typer.Argument()] = FileKind.problem) -> None:
    """Print a JSON Schema of the files, for editors."""
    from grader.authoring.editors import json_schema

    typer.echo(json_schema(kind))


@app.command()
def reference() -> None:
    """Print every answer function, named mistake and lemma."""
    from grader.reports.reference import reference_page

    typer.echo(reference_page())
