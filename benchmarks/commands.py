"""Starting up, the commands for one answer or one proof, and those that write papers."""

from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

import grader
from benchmarks.measuring import IMPORT_SYMPY, Run, command, scratch, timed
from benchmarks.students import ids, pca_class
from benchmarks.tables import BUDGET, at_most, header, row, share
from benchmarks.unit import seconds
from grader.course.handout import hand_out
from grader.course.practice.sets import Request, make_practice

PROOF = "bank:proofs/cauchy-schwarz"


def startup(run: Run) -> None:
    """Start-up"""
    header("Command", "Seconds", "Imports of sympy", *BUDGET)
    with scratch() as folder:
        for name, arguments, limit in _single_calls(folder, run):
            pairs = [(timed(*arguments), timed(*IMPORT_SYMPY)) for _ in range(run.size(3, 1))]
            ours, sympys = (min(cost.clock for cost in each) for each in zip(*pairs, strict=True))
            row(name, ours, *(at_most(limit, ours / sympys) if limit else [ours / sympys, "", ""]))


def _single_calls(folder: Path, run: Run) -> Iterator[tuple[str, list[object], float | None]]:
    made, n = pca_class(folder, run.dice("start-up")), run.dice("compare").randint(2, 99)
    proof = folder / "proof.txt"
    proof.write_text(grader.load_problem(PROOF).parts["proof"].solution)
    yield "`grader --help`", ["-m", "grader", "--help"], 0.5
    compare = f"import grader; grader.compare('sqrt({4 * n})', '2 sqrt({n})')"
    yield "Python: `import grader` and one `compare`", ["-c", compare], None
    out, zipped = (("--out", folder / name) for name in ("out", "autograder.zip"))
    calls = {
        "`grader list`": ["list"],
        "`grader try`, one answer": ["try", folder / "pca.yaml", f"share=1/{n}"],
        "`grader prove`, one proof": ["prove", PROOF, proof],
        "`grader grade`, one student": ["grade", made.assignment, made.table(1), *out],
        "`grader export gradescope`": ["export", "gradescope", made.assignment, *zipped],
    }
    yield from ((name, ["-m", "grader", *arguments], None) for name, arguments in calls.items())


def papers(run: Run) -> None:
    """Handouts, practice sets and PDF"""
    costs = "Command for one, in imports of sympy", "Command", "Python, each in simplify checks"
    header("Papers", costs[0], "How many", *costs[1:])
    for pdf in (False, True)[: 2 if find_spec("typst") else 1]:
        kind, many = ("PDF", run.size(30, 3)) if pdf else ("HTML", run.size(200, 10))
        for name, maker in (("Students' variants", _handout), ("Practice problems", _practice)):
            (one, _), (whole, python) = (maker(run, size, pdf) for size in (1, many))
            each = share(python / many / run.unit)
            row(f"{name}, {kind}", one / run.sympy_import, many, whole / run.sympy_import, each)


def _handout(run: Run, size: int, pdf: bool) -> tuple[float, float]:
    with scratch() as folder:
        path = pca_class(folder, run.dice(f"handout {size} {pdf}"), variants=True).assignment
        students = [f"--student={each}" for each in ids(size)]
        clock = command("handout", path, *students, *_output(folder, pdf)).clock
        return clock, seconds(lambda: hand_out(str(path), ids(size), folder / "again", pdf=pdf))


def _practice(run: Run, size: int, pdf: bool) -> tuple[float, float]:
    request = Request(f"{run.seed}-{size}-{pdf}", count=size)
    with scratch() as folder:
        asked = "--seed", request.seed, "--count", size
        clock = command("practice", *asked, *_output(folder, pdf)).clock
        return clock, seconds(lambda: make_practice(request, folder / "again", pdf=pdf))


def _output(folder: Path, pdf: bool) -> list[object]:
    return ["--out", folder / "out", *["--pdf"] * pdf]
