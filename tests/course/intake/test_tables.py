import pytest

HEADER = "student,insurer.first,insurer.second,insurer.cov\n"
ROW = '007,"(1, 1)/√2",[1 -1],0\n'
LAST_ROW = 's3,"(1, 0)","(0, 1)",2\n'
ANSWERS = {"insurer.first": "(1, 1)/√2", "insurer.second": "[1 -1]", "insurer.cov": "0"}


@pytest.mark.parametrize(
    "content",
    [
        HEADER + ROW,
        (HEADER + ROW).replace("\n", "\r\n").encode("utf-8-sig"),
        "ID\tFirst\tSecond\tCov\n007\t(1, 1)/√2\t[1 -1]\t0\n".encode("utf-16"),
        "sep=;\nstudent;first;second;cov\n007;(1, 1)/√2;[1 -1];0\n",
        "Homework 5,,,\n\n" + HEADER + ",,,\n" + ROW + "\n" + HEADER,
        'Name, Student ID , COV ,First,Second,Email\nA B, 007 ,0, "(1, 1)/√2" ,[1 -1],a@b\n',
        ",student,first,second,cov\n0," + ROW,
    ],
)
def test_tables_as_people_save_them_read_alike(read, content):
    [got] = read("class.csv", content)
    assert (got.student, got.answers, got.faults) == ("007", ANSWERS, [])


def test_a_table_saved_as_text_is_still_a_table(read):
    [got] = read("class.txt", "student\tfirst\tsecond\tcov\n007\t(1, 1)/√2\t[1 -1]\t0\n")
    assert (got.student, got.answers) == ("007", ANSWERS)


def test_a_cell_may_have_several_lines(read):
    first, second = read("class.csv", HEADER + 's1,"1\n2",,\n' + LAST_ROW)
    assert (first.answers["insurer.first"], first.faults) == ("1\n2", [])
    assert str(second.sources[0]) == "class.csv:4"


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("s2,(1, 1),[1 -1],0", "more cells than the header"),
        ("s2,1,5,[1 -1],", "more cells than the header"),
        ("s2,(1, 1),0", "A bracket opens in one cell"),
        ("s2,[1 -1],0", "3 of the header's 4 cells"),
        ('s2,"(1, 1),[1 -1],0', "never closed"),
        ('s2,[1 1],[1 -1],"0', "never closed"),
        (",[1 1],[1 -1],0", "no student id"),
        ("Total,,,2", "a summary"),
    ],
)
def test_a_damaged_row_costs_only_itself(read, row, cause):
    before, damaged, after = read("class.csv", f"{HEADER}{ROW}{row}\n{LAST_ROW}")
    assert (before.answers, before.withheld) == (ANSWERS, {})
    assert (after.student, after.answers["insurer.cov"], after.withheld) == ("s3", "2", {})
    assert [str(fault.source) for fault in damaged.faults] == ["class.csv:3"]
    assert set(damaged.withheld) == set(ANSWERS)
    assert cause in damaged.withheld["insurer.cov"]


def test_two_stray_quotes_do_not_swallow_the_rows_between(read):
    got = read("class.csv", HEADER + 's1,"1,2,3\ns2,1,2,3\ns3,1,2,3"\n')
    assert [(each.student, len(each.withheld)) for each in got] == [("s1", 3), ("s2", 0), ("s3", 0)]
    assert got[2].answers["insurer.cov"] == '3"'


@pytest.mark.parametrize(
    ("header", "kept", "cause"),
    [
        ("first,second,notes", None, "The table has no column ‘insurer.cov’."),
        (
            "first,second,insurer.cvo",
            "3",
            "‘insurer.cvo’ is not a label. Did you mean ‘insurer.cov’",
        ),
        ("first,second,cov,Cov", "3\n\n3", "more than one column for ‘insurer.cov’"),
    ],
)
def test_a_fault_in_a_column_sends_that_part_to_a_person(read, header, kept, cause):
    [got] = read("class.csv", f"student,{header}\ns1{',3' * len(header.split(','))}\n")
    assert list(got.withheld) == ["insurer.cov"]
    assert cause in got.withheld["insurer.cov"]
    assert got.answers.get("insurer.cov") == kept


def test_a_row_above_the_header_is_not_taken_for_a_title(read):
    above, _ = read("class.csv", ROW + HEADER + LAST_ROW)
    assert (above.student, above.faults[0].cause) == ("007", "This row is above the header.")


@pytest.mark.parametrize("cell", ["2-Jan", "1/2/2027", "2027-01-02", "02.01.27"])
def test_a_date_is_not_marked_as_arithmetic(read, cell):
    [got] = read("class.csv", f"{HEADER}s1,1/2,0.5,{cell}\n")
    assert list(got.withheld) == ["insurer.cov"]
