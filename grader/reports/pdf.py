"""A page as a PDF. Typst gets the page's elements as data, so no text in it is ever source."""

import json
import re
import unicodedata
from functools import cache

import typst
from bs4 import BeautifulSoup, Tag
from bs4.element import PageElement

from grader.files import shipped

_DEEPEST = 32  # Typst allows 80 nested calls, and takes two to an element
_SPACE = re.compile(r"[ \t\n]+")


def as_pdf(page: str) -> bytes:
    """The same bytes for the same page, unless it needs the system's fonts."""
    soup = BeautifulSoup(page, "html.parser")
    assert soup.title and soup.main
    inputs = {"title": soup.title.text, "main": json.dumps(_element(soup.main, _DEEPEST))}
    fonts = _fonts(_has_other_scripts(page))
    return typst.compile(shipped("templates") / "paper.typ", font_paths=fonts, sys_inputs=inputs)


def _element(node: PageElement, depth: int) -> dict[str, object]:
    """Text is an element with no tag. So is whatever is nested too deep."""
    while isinstance(node, Tag) and node.name == "mrow" and len(node.contents) == 1:
        node = node.contents[0]
    if not isinstance(node, Tag) or not depth:
        return {"tag": "", "attributes": {}, "text": _SPACE.sub(" ", node.text), "children": []}
    return {
        "tag": node.name,
        "attributes": node.attrs,
        "text": node.string or "",
        "children": [_element(child, depth - 1) for child in node.contents],
    }


def _has_other_scripts(page: str) -> bool:
    """Typst's own fonts have Latin, Greek and Cyrillic, and none of the scripts without case."""
    return any(unicodedata.category(character) == "Lo" for character in set(page))


@cache
def _fonts(with_the_systems: bool) -> typst.Fonts:
    return typst.Fonts(include_system_fonts=with_the_systems)
