"""Files as services and spreadsheets save them."""

import csv
import io
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook


def save(name, content):
    (path := Path(name)).parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def zipped(members, method=ZIP_DEFLATED):
    with ZipFile(packed := io.BytesIO(), "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return packed.getvalue()


def as_csv(*rows, delimiter=","):
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(rows)
    return text.getvalue()


def as_xlsx(*rows, **others):
    """`others` are further worksheets."""
    book = Workbook()
    for sheet, own in [
        (book.active, rows),
        *((book.create_sheet(k), v) for k, v in others.items()),
    ]:
        for row in own:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def canvas_page(body):
    title = "Homework 5: Made Up"
    return f"<!DOCTYPE html>\n<html>\n<head>\n  <title>{title}</title>\n</head>\n<body>\n<h1>{title}</h1>\n<div>\n  {body}\n</div>\n</body>\n</html>"
