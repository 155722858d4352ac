from datetime import date, time

import pytest

from tests.course.intake.saving import as_csv, as_xlsx, zipped

FIRST = "insurer.first"


def marked(submission):
    return {k: text for k, text in submission.answers.items() if k not in submission.withheld}


@pytest.mark.parametrize(
    "title",
    ["first: Which?", "First) Which?", "[first] Which?", "Which? (first)", "insurer.first Which?", "Q1. Give insurer.first.", "insurer.first: the one before insurer.second"],
)  # fmt: skip
def test_a_title_may_name_its_part(read, title):
    [got] = read(
        "form.csv", as_csv(["Timestamp", "Email", title, f"{title} [Score]"], ["", "a@x", "1", "0"])
    )
    assert marked(got) == {FIRST: "1"}


@pytest.mark.parametrize("title", ["First name", "Response 1", "Find cov(first)", "Between insurer.first and insurer.cov"])  # fmt: skip
def test_no_column_is_guessed(read, title):
    [got] = read("form.csv", as_csv(["Timestamp", "Email", title], ["", "a@x", "1"]))
    assert (marked(got), len(got.withheld)) == ({}, 3)
    assert "‘columns: {insurer.first: HEADING}’" in got.faults[-1].cause


@pytest.mark.parametrize(
    ("heading", "answer"),
    [
        ("Response 1", "b"),
        ("77", "c"),
        ("which UNIT vector", "c"),
        ("Which", None),
        ("Where", None),
    ],
)
def test_the_assignment_may_give_a_heading_or_its_start(take, heading, answer):
    header = ["Matrikel", "Response 10", "Response 1", "77: Which unit\nvector?", "778: Which one?"]
    more = f"columns: {{student: Matrikel, first: '{heading}'}}"
    [got] = take({"t.csv": as_csv(header, ["s1", *"abcd"])}, more=more).submissions
    assert (got.student, marked(got).get(FIRST)) == ("s1", answer)


def test_an_essay_may_hold_a_whole_sheet(take):
    header = [
        "name",
        "id",
        "section",
        "section_id",
        "submitted",
        "5: Paste it, from insurer.first on",
        "3",
    ]
    essays = ["student: s1\n\nfirst: (1,\n2)\n\ncov: 0", "I could not.", ""]
    table = as_csv(header, *(["A", k, 1, 1, "", essay, 0] for k, essay in enumerate(essays)))
    whole, prose, empty = take({"t.csv": table}, handed="s1\ns2").submissions
    assert (whole.handed_to, marked(whole)) == ("s1", {FIRST: "(1,\n2)", "insurer.cov": "0"})
    assert (len(prose.withheld), empty.is_empty) == (3, True)


def test_a_part_that_no_essay_has_may_be_in_a_column_that_was_passed_over(read):
    [got] = read(
        "t.csv", as_csv(["id", "Problem 1", "What covariance?"], ["a", "first: 1\nsecond:", "0"])
    )
    assert list(got.withheld) == ["insurer.cov"]


@pytest.mark.parametrize(
    ("cell", "text"),
    [(3, "3"), (0.1 + 0.2, "0.3"), (1e-7, "0.0000001"), (" [1 2]", "[1 2]"), (date(2027, 1, 2), None), (time(1, 2), None), ("#NAME?", None), ("=1/2", None)],
)  # fmt: skip
def test_a_workbooks_cells(read, cell, text):
    [got] = read("t.xlsx", as_xlsx(["A title"], [], ["student", "first"], [1042, cell]))
    assert (got.student, str(got.sources[0]), marked(got).get(FIRST)) == ("1042", "t.xlsx:4", text)


def test_every_worksheet_is_accounted_for(take):
    header = ["student", "first", "second", "cov"]
    book = as_xlsx(
        header, ["a", *"123"], Notes=[["Due Friday"]], Empty=[], B=[header, [10**17, *"123"]]
    )
    assert [(x.status, x.student, str(x.source)) for x in take({"t.xlsx": book}).ledger] == [
        ("unreadable", "", "t.xlsx[Notes]"),
        ("unreadable", "1e+17", "t.xlsx[B]:2"),
        ("graded", "a", "t.xlsx[Sheet]:2"),
    ]


def test_an_open_document_spreadsheet(read):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    rows = "".join(f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in (["id", "first"], ["007", "1/2"]))  # fmt: skip
    content = f'<office:document-content><table:table table:name="A">{rows}</table:table></office:document-content>'
    files = {"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "content.xml": content}
    [got] = read("t.ods", zipped(files | {"META-INF/manifest.xml": "<manifest:manifest/>"}))
    assert (got.student, marked(got)) == ("007", {FIRST: "1/2"})


def test_random_questions_are_read_in_each_attempts_own_order(take):
    header = ["Email address", *(f"{word} {k}" for k in "123" for word in ("Question", "Response"))]
    first, second, cov = (["first: Which?", "1"], ["second: And?", "2"], ["cov: What?", "3"])
    rows = [["a@x", *first, *second, *cov], ["b@x", *cov, *first, *second], ["c@x", *cov * 3]]
    a, b, c = take({"quiz.csv": as_csv(header, *rows)}).submissions
    assert marked(a) == marked(b) == {FIRST: "1", "insurer.second": "2", "insurer.cov": "3"}
    assert marked(c) == {}


@pytest.mark.parametrize(
    ("heading", "student"),
    [("What is your student ID?", "s1"), ("Your student number", "s1"), ("Your partner's student ID", "a@x")],
)  # fmt: skip
def test_a_form_may_ask_for_the_id(read, heading, student):
    [got] = read("form.csv", as_csv(["Email", heading, "first"], ["a@x", "s1", "1"]))
    assert got.student == student


def test_two_students_of_one_name_are_told_apart_by_the_column_of_ids(take):
    table = "Timestamp,Student,ID,first\n2027-03-01,Made Up,s1,1\n2027-03-02,Made Up,s2,2\n"
    got = take({"t.csv": table}, roster="Student,ID\nMade Up,s1\nMade Up,s2\n").submissions
    assert [(x.student, x.name, x.answers[FIRST]) for x in got] == [
        ("s1", "Made Up", "1"),
        ("s2", "Made Up", "2"),
    ]


def test_a_roster_with_names_and_addresses_goes_by_the_addresses(take):
    roster = "Student,Email\nMade Up,a@x\nMade Up,b@x\n"
    intake = take({"a@x.txt": "first: 1"}, roster=roster)
    assert [(x.student, x.status) for x in intake.ledger] == [("a@x", "graded"), ("b@x", "missing")]


def test_microsoft_forms_is_known_in_any_language(take):
    header = ["Id", "Hora de inicio", "Hora de finalización", "Correo", "Nombre", "first"]
    rows = ([k, "2027-03-01 09:00", f"2027-03-01 1{k}:00", "a@x", "", k] for k in (2, 1))
    [got] = take({"form.csv": as_csv(header, *rows)}).submissions
    assert (got.student, got.answers) == ("a@x", {FIRST: "2"})


def test_an_anonymous_response_goes_to_a_person(read):
    [got] = read("form.csv", "Email,first,second,cov\nanonymous,1,2,3\n")
    assert (marked(got), got.faults[0].cause) == ({}, "This row has no student id.")
