"""Pages as the bytes of their files, with PDFs if those are wanted."""

from collections.abc import Mapping
from importlib.util import find_spec

from grader.course.errors import WrongCall


def require_pdf_extra() -> None:
    if not find_spec("typst"):
        raise WrongCall(
            "--pdf needs the extra ‘pdf’. Install grader again from its folder, with "
            "pip install '.[pdf]' or pipx install --force '.[pdf]'. The HTML pages print well too."
        )


def printed(texts: Mapping[str, str], *, pdf: bool) -> dict[str, bytes]:
    files = {name: text.encode() for name, text in texts.items()}
    if pdf:
        from grader.reports.pdf import as_pdf

        pages = (name for name in texts if name.endswith(".html"))
        files |= {f"{name.removesuffix('.html')}.pdf": as_pdf(texts[name]) for name in pages}
    return files
