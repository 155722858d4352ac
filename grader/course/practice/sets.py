"""A practice set: a folder with problems, solutions, an answer sheet and all that marks it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import yaml

from grader.course.copies import Copy, copy_of, refuse_full_paths, where_the_data_is
from grader.course.errors import WrongCall
from grader.course.folder import Folder
from grader.course.machine import require_extra
from grader.course.practice.choosing import Need, Pick, Pool
from grader.course.practice.needs import Weaknesses
from grader.course.printing import printed
from grader.course.record import EVERYONE, Record, Sheet, record_path
from grader.course.references import paths_of
from grader.exercises.assignment import Assignment
from grader.exercises.errors import suggestion
from grader.exercises.finding import listing, problem_files
from grader.reports.papers import Paper
from grader.words import counted, in_quotes

QUESTIONS, SOLUTIONS = "problems.html", "solutions.html"
ANSWERS, ASSIGNMENT = "answers.txt", "assignment.yaml"
USUAL_COUNT = 5


@dataclass(frozen=True)
class Request:
    """Without a `count`, a few problems, or as many as there are."""

    seed: str
    paths: Sequence[str] = ()
    tags: Sequence[str] = ()
    count: int | None = None
    weaknesses: Weaknesses | None = None


def make_practice(request: Request, out: Path, *, pdf: bool = False) -> list[Pick]:
    """Raises `ProblemError` for a fault in a problem, and `WrongCall` for one in the request."""
    if pdf:
        require_extra("pdf", "--pdf")
    folder = Folder(out)
    files = _tagged(_files(request.paths, folder), request.tags)
    picks = _chosen(request, Pool(files, request.seed))
    for pick in picks:
        refuse_full_paths(pick.problem, pick.source)
    folder.write(_set_of(picks, request, pdf), superseding=[*folder.written])
    return picks


def _files(paths: Sequence[str], folder: Folder) -> list[Path]:
    """Without the copies in the set that is about to be replaced."""
    copies = {(folder.path / name).resolve() for name in folder.written}
    if not (files := [x for x in problem_files(paths_of(paths)) if x.resolve() not in copies]):
        raise WrongCall(f"No problems were found in {in_quotes(paths)}.")
    return files


def _tagged(files: Sequence[Path], tags: Sequence[str]) -> list[Path]:
    listings = [*map(listing, files)]
    for tag in (tag for tag in tags if not any(each.has_tags([tag]) for each in listings)):
        known = sorted({name for each in listings for name in each.tags})
        fix = suggestion(tag, known, f"The tags are {', '.join(known)}." if known else "")
        raise WrongCall(f"No problem has the tag ‘{tag}’. {fix}".strip())
    if not (found := [each.path for each in listings if each.has_tags(tags)]):
        raise WrongCall(f"No problem has all of the tags {', '.join(tags)}. Give fewer.")
    return found


def _chosen(request: Request, pool: Pool) -> list[Pick]:
    if not pool:
        raise WrongCall("None of these problems can be marked without a person.")
    weak = request.weaknesses
    needs = weak.needs(pool.problems) if weak else [Need()]
    picks = [*islice(pool.picks(needs), request.count or USUAL_COUNT)]
    if weak and not picks:
        raise WrongCall(f"None of these problems bears on what ‘{weak.student}’ got wrong.")
    if request.count and len(picks) < request.count:
        raise WrongCall(
            f"Only {counted(len(picks), 'different problem')} can be made, and not "
            f"{request.count:,}. Lower --count, or allow more problems."
        )
    return picks


def _set_of(picks: Sequence[Pick], request: Request, pdf: bool) -> dict[str, bytes]:
    title, problems = f"Practice set {request.seed}", [pick.problem for pick in picks]
    student = request.weaknesses.student if request.weaknesses else ""
    copies = [copy_of(pick.problem, pick.source) for pick in picks]
    notes = {pick.problem.id: _note(pick, copy) for pick, copy in zip(picks, copies, strict=True)}
    paper = Paper(title, problems, student, notes)
    file = {"title": title, "variant": request.seed, "problems": [copy.path for copy in copies]}
    assignment = Assignment(Path(ASSIGNMENT), title, problems, variant=request.seed)
    texts = {
        QUESTIONS: paper.questions(),
        SOLUTIONS: paper.solutions(),
        ANSWERS: paper.answer_sheet(),
        ASSIGNMENT: yaml.safe_dump(file, sort_keys=False, allow_unicode=True),
        record_path(assignment.path).name: Record([Sheet.of(assignment, EVERYONE)]).as_json(),
    }
    for copy in copies:
        texts |= copy.texts
    return printed(texts, pdf=pdf)


def _note(pick: Pick, copy: Copy) -> str:
    return f"{pick.reason} {where_the_data_is(copy.data)}".strip()
