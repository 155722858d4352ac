import io
import random
import struct
from zipfile import ZIP_BZIP2, ZIP_STORED, ZipInfo

import pytest
from openpyxl import Workbook

from grader.course.errors import WrongCall
from grader.course.intake.archives import Allowance, members_of
from grader.course.intake.received import OnDisk
from tests.course.intake.saving import as_csv, as_xlsx, canvas_page, save, zipped

SHEET = "first: 1"


def with_field(archive, offset, value):
    """Changes four bytes of the first entry in the list of members."""
    place = archive.index(b"PK\x01\x02") + offset
    return archive[:place] + struct.pack("<I", value) + archive[place + 4 :]


def nested(depth):
    return zipped({"in.zip": nested(depth - 1)} if depth > 1 else {"a.txt": SHEET})


def a_link():
    (link := ZipInfo("a.txt")).external_attr = 0o120777 << 16
    return zipped({link: "../hw.yaml"})


def with_a_far_cell(place):
    (book := Workbook()).active["A1"], book.active[place] = "student", "x"
    book.save(saved := io.BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        *[("x.zip", lambda path=path: zipped({"a.txt": SHEET, path: SHEET}), "leads outside") for path in ("a/../../b", "/b", "C:\\b", "..\\b")],
        ("x.zip", a_link, "is a link"),
        ("x.zip", lambda: with_field(zipped({"a.txt": SHEET}), 8, 1), "encrypted"),
        ("x.zip", lambda: with_field(zipped({"a.txt": SHEET}), 24, 3 * 10**9), "3,000 MB"),
        ("x.zip", lambda: with_field(zipped({"a.txt": "1" * 10**7}), 24, 10), "false size"),
        ("x.zip", lambda: zipped({"a.txt": SHEET}, ZIP_BZIP2), "unusual method"),
        ("x.zip", lambda: zipped({"a.txt": SHEET})[:-30], "cut short"),
        ("x.zip", lambda: zipped(dict.fromkeys(map(str, range(50_001)), ""), ZIP_STORED), "50,000 files"),
        ("x.zip", lambda: nested(4), "nested"),
        ("x.xlsx", lambda: with_field(as_xlsx(["a"]), 24, 10**9), "larger than the limit"),
        ("x.xlsx", lambda: with_a_far_cell("XFD1048576"), "cell XFD1048576 is past the limit"),
        ("x.xlsx", lambda: with_a_far_cell("ZZ900000"), "stray cell"),
        ("x.xlsx", lambda: with_a_far_cell("Z200000"), "stray cell"),
        ("x.xls", lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "damaged"),
    ],
)  # fmt: skip
def test_a_refusal_names_its_cause_and_in_a_class_costs_only_that_file(take, name, make, cause):
    with pytest.raises(WrongCall, match=cause):
        take({name: (content := make())})
    good, bad = take({"a.txt": SHEET, name: content}).submissions
    assert not good.withheld
    assert cause in bad.withheld["insurer.first"]


def test_zips_inside_a_zip_share_its_allowance(tmp_path):
    allowance, archive = (
        Allowance(max_files=3),
        OnDisk(save(tmp_path / "x.zip", zipped({"a": "", "b": ""}))),
    )
    with members_of(archive, allowance) as members:
        assert len(members) == 2
    with pytest.raises(Exception, match="limit of 3 files"), members_of(archive, allowance):
        pass


def test_a_zip_of_sheets_reads_as_its_folder_would(take):
    members = {"hw\\Zoë.txt": SHEET, "hw/s2.zip": zipped({"answers.txt": SHEET}), "__MACOSX/._s2.zip": "", "hw/": ""}  # fmt: skip
    assert [each.student for each in take({"class.zip": zipped(members)}).ledger] == ["s2", "Zoë"]


ROWS = [["Timestamp", "ID number", "Email", "first", "Paste it"], *[["3/4/2027 9:00 PM GMT+1", 7, "a@x", "(1, 2)", "second: 1\ncov: 2"]] * 2]  # fmt: skip
SAMPLES = {
    "a.txt": b'student: s1\nfirst: "(1, 2)"\nsecond: |\n  1\n  2\n# c\ncov: 0\n',
    "a_1_text.html": canvas_page("<p>first: 2<sup>2</sup></p><table><tr><td>1</table>").encode(),
    "t.csv": as_csv(*ROWS).encode(),
    "x.zip": zipped(
        {"A_1_assignsubmission_file/a.txt": SHEET, "a_2_3_b.zip": nested(1)}, ZIP_STORED
    ),
}
PIECES = [*(bytes([each]) for each in b"\"'\n\r,;\t:#|<>&/\\\0\xff9-"), b"\xff\xfe", b"<![", b"&#x110000;", b'"\\U99999999"', "²٣".encode(), b"9" * 30]  # fmt: skip


@pytest.mark.parametrize("name", SAMPLES)
def test_no_damage_to_a_file_stops_the_class(take, name):
    dice = random.Random(name)
    for _ in range(100):
        content = bytearray(SAMPLES[name])
        for _ in range(dice.randint(1, 4)):
            place, piece = dice.randrange(len(content)), dice.choice(PIECES)
            content[place : place + dice.choice([0, len(piece), len(piece), 9])] = piece
        intake = take({name: bytes(content), "good.txt": SHEET}, more="due: 2027-03-05")
        assert [each.status for each in intake.ledger if each.student == "good"] == ["graded"]
        assert any(each.source.file.startswith(name) for each in intake.ledger)
