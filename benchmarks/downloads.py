"""One made-up class in each form that a service gives it, and the cost of reading that."""

import csv
import html
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl

import grader
from benchmarks.classes import graded
from benchmarks.measuring import Run, scratch
from benchmarks.students import Row, pca_class
from benchmarks.tables import header, row, share
from benchmarks.unit import seconds
from grader.course.intake.gathering import take_in
from grader.course.intake.inbox import files_in
from grader.course.record import Record

Cells = Callable[[int, Row], Iterable[tuple[str, object]]]  # of the k-th row, under their headings
Writer = Callable[[Path, Sequence[Row]], Path]

WHEN = datetime(2027, 3, 4, 16, 30)


def sheet(answers: Row) -> str:
    return "".join(f"{label}: {text}\n" for label, text in answers.items())


def page(answers: Row) -> str:
    lines = "".join(f"<p>{html.escape(line)}</p>" for line in sheet(answers).splitlines())
    return f"<!DOCTYPE html><html><body><h1>Week 5: Made Up</h1><div>{lines}</div></body></html>"


def sheets(path: Path, students: Sequence[Row]) -> Path:
    path.mkdir()
    for k, answers in enumerate(students):
        (path / f"made-up-{k}.txt").write_text(sheet(answers), encoding="utf-8")
    return path


def zipped(name: str, text: Callable[[Row], str] = sheet) -> Writer:
    def write(path: Path, students: Sequence[Row]) -> Path:
        with ZipFile(path := path.with_suffix(".zip"), "w", ZIP_DEFLATED) as archive:
            for k, answers in enumerate(students, 1000):
                archive.writestr(name.format(k), text(answers))
        return path

    return write


def table(suffix: str, cells: Cells) -> Writer:
    def write(path: Path, students: Sequence[Row]) -> Path:
        headed = [[*zip(*cells(k, each), strict=True)] for k, each in enumerate(students, 1000)]
        rows, path = [headed[0][0], *(values for _, values in headed)], path.with_suffix(suffix)
        if suffix == ".csv":
            with path.open("w", encoding="utf-8", newline="") as file:
                csv.writer(file).writerows(rows)
            return path
        worksheet = (book := openpyxl.Workbook(write_only=True)).create_sheet()
        for values in rows:
            worksheet.append(values)
        book.save(path)
        return path

    return write


def plain(k: int, answers: Row) -> Iterable[tuple[str, object]]:
    return {"student": f"made-up-{k}", **answers}.items()


def canvas_quiz(k: int, answers: Row) -> Iterable[tuple[str, object]]:
    who = {"name": "Made Up", "id": k, "section": "One", "section_id": 1}
    yield from (who | {"submitted": f"{WHEN} UTC", "attempt": 1}).items()
    for number, (label, text) in enumerate(answers.items(), 500):
        yield from [(f"{number}: {label}: Find it.", text), ("1.0", 0)]
    yield from {"n correct": 0, "n incorrect": 0, "score": 0}.items()


def moodle_quiz(k: int, answers: Row) -> Iterable[tuple[str, object]]:
    who = {"Last name": "Up", "First name": "Made", "Email address": f"made-up-{k}@example.edu"}
    yield from (who | {"State": "Finished", "Completed": f"{WHEN:%d %B %Y %I:%M %p}"}).items()
    for number, (label, text) in enumerate(answers.items(), 1):
        yield from [(f"Question {number}", f"{label}: Find it."), (f"Response {number}", text)]


def google_forms(k: int, answers: Row) -> Iterable[tuple[str, object]]:
    when = f"{WHEN:%Y/%m/%d %I:%M:%S %p} GMT+1"
    return {"Timestamp": when, "Username": f"made-up-{k}@example.edu", **answers}.items()


def microsoft_forms(k: int, answers: Row) -> Iterable[tuple[str, object]]:
    who = {"Email": f"made-up-{k}@example.edu", "Name": "Made Up"}
    return {"ID": k, "Start time": WHEN, "Completion time": WHEN, **who, **answers}.items()


FORMATS: dict[str, Writer] = {
    "A folder of sheets": sheets,
    "CSV": table(".csv", plain),
    "xlsx": table(".xlsx", plain),
    "Canvas zip, files": zipped("upmade_{0}_7{0}_answers.txt"),
    "Canvas zip, text entries": zipped("upmade_{0}_text.html", page),
    "Moodle zip": zipped("Made Up_{0}_assignsubmission_file/answers.txt"),
    "Canvas quiz": table(".csv", canvas_quiz),
    "Moodle quiz": table(".csv", moodle_quiz),
    "Google Forms": table(".csv", google_forms),
    "Microsoft Forms": table(".xlsx", microsoft_forms),
}


def reading(path: Path, assignment: grader.Assignment, students: Sequence[Row]) -> float:
    """Seconds for each answer. All of them must come back as they were typed."""
    read = []
    cost = seconds(lambda: read.append(take_in(files_in([path], ()), assignment, Record())))
    found = [each.answers for each in read[0].submissions if not each.withheld]
    assert sorted(map(sheet, found)) == sorted(map(sheet, students)), path
    return cost / len(students) / len(assignment.parts)


def formats(run: Run) -> None:
    """Import formats"""
    few, many = run.size((40, 4_000), (5, 100))
    reads = f"Reading an answer, of {few} students, in simplify checks", f"Of {many:,}"
    header("Format", *reads, f"`grader grade` on {few}, in imports of sympy")
    with scratch() as folder:
        made = pca_class(folder, run.dice("formats"))
        assignment = grader.load_assignment(made.assignment)
        everyone = [{label: each[label] for label in assignment.parts} for each in made.rows(many)]
        for k, (name, write) in enumerate(FORMATS.items()):
            paths = {n: write(folder / f"{k}-{n}", everyone[:n]) for n in (2, few, many)}
            _, *costs = (reading(x, assignment, everyone[:n]) / run.unit for n, x in paths.items())
            row(name, *map(share, costs), graded(made, paths[few], jobs=1).clock / run.sympy_import)
