"""Pages as the bytes of their files, with PDFs if those are wanted."""

from collections.abc import Mapping


def printed(texts: Mapping[str, str], *, pdf: bool) -> dict[str, bytes]:
    files = {name: text.encode() for name, text in texts.items()}
    if pdf:
        from grader.reports.pdf import as_pdf

        pages = (name for name in texts if name.endswith(".html"))
        files |= {f"{name.removesuffix('.html')}.pdf": as_pdf(texts[name]) for name in pages}
    return files
