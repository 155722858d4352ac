"""The text that a student typed into an LMS's editor, from the page that it was saved as."""

import re
from html.parser import HTMLParser

# Stands for what is no text, or was struck out. An answer that has one goes to a person.
UNSEEN = "\ufffc"

_BLOCKS = {"p", "div", "li", "tr", "pre", "blockquote", "table", "ul", "ol", "dt", "dd", "hr"}
_BLOCKS |= {f"h{level}" for level in range(1, 7)}
_NO_TEXT = {"title", "script", "style"}
_OPAQUE = {"math", "svg", "iframe", "object", "video", "audio", "s", "del", "strike"}
_EMPTY = {"br", "hr", "img", "meta", "link", "input", "col", "wbr", "source", "embed"}
_SCRIPTS = {"sup": "^", "sub": "_"}
_TOKEN = re.compile(r"\d+|[^\W\d]")
_BARE_SCRIPT = re.compile(r"[\^_]\w+")
_SPACES = re.compile(r"[ \t\n\f]+")
_MAX_DEPTH = 200


def typed_text(page: str, *, under_a_title: bool = False) -> str:
    """Canvas puts a title above what was typed."""
    reader = _Reader(under_a_title)
    reader.feed(page.replace("<![", "<!") + "\n")  # Word's marked sections make the parser raise
    reader.handle_data(reader.rawdata)  # an open tag, over which `close` takes quadratic time
    lines = "".join(reader.pieces).split("\n")
    return "\n".join(line.replace("\xa0", " ").rstrip() for line in lines).strip("\n")


class _Reader(HTMLParser):
    def __init__(self, under_a_title: bool) -> None:
        super().__init__()
        self.pieces = ["\n"]
        self._title = "h1" if under_a_title else ""
        self._open: list[tuple[str, str, int]] = []  # a tag, its role, and where its text starts
        self._has_lines = False  # without any markup for lines, those of the source count

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        self._has_lines |= tag in ("p", "br", "li", "tr")
        if tag == "img":
            self.pieces.append(_formula_in(given) or UNSEEN)
        elif tag == "br":
            self.pieces.append("\n")
        elif tag in _BLOCKS:
            self._new_line()
        if tag not in _EMPTY and len(self._open) < _MAX_DEPTH:
            self._open.append((tag, self._role(tag, given), len(self.pieces)))

    def handle_endtag(self, tag: str) -> None:
        while any(tag == each for each, _, _ in self._open):
            closed, role, start = self._open.pop()
            if role not in ("", "pre"):
                self.pieces[start:] = filter(None, [_rewritten(role, "".join(self.pieces[start:]))])
            if closed in _BLOCKS:
                self._new_line()
            if closed == tag:
                return

    def handle_data(self, data: str) -> None:
        if not any(role == "pre" for _, role, _ in self._open):
            if self._has_lines or not data.strip():
                data = _SPACES.sub(" ", data)
            if self.pieces[-1].endswith(("\n", " ")):
                data = data.lstrip(" \n")
        if data[:1].isalnum() and _BARE_SCRIPT.fullmatch(self.pieces[-1]):
            data = f" {data}"  # or it would run into the exponent
        if data:
            self.pieces.append(data)

    def _role(self, tag: str, given: dict[str, str]) -> str:
        style = given.get("style", "").replace(" ", "")
        # Canvas repeats each formula for screen readers.
        if tag in _NO_TEXT or tag == self._title or "hidden-readable" in given.get("class", ""):
            self._title = "" if tag == self._title else self._title
            return "hidden"
        if tag in _OPAQUE or "line-through" in style:
            return "opaque"
        if tag == "pre" or "white-space:pre" in style:
            return "pre"
        return "cell" if tag in ("td", "th") else _SCRIPTS.get(tag, "")

    def _new_line(self) -> None:
        if not self.pieces[-1].endswith("\n"):
            self.pieces.append("\n")


def _rewritten(role: str, text: str) -> str:
    text = text.strip()
    if role == "cell":
        return f"{text}  "
    if role == "hidden" or not text:
        return UNSEEN * (role == "opaque")
    if role == "opaque":
        return UNSEEN
    return f"{role}{text}" if _TOKEN.fullmatch(text) else f"{role}({text})"


def _formula_in(image: dict[str, str]) -> str:
    """An equation editor saves a picture, with the LaTeX that it was drawn from."""
    is_formula = re.search("equation_image|texrender", image.get("class", ""))
    alt = image.get("alt", "").removeprefix("LaTeX: ") if is_formula else ""
    return image.get("data-equation-content") or alt
