"""An author's Markdown and LaTeX as HTML and MathML. Nothing in it can run or load anything."""

import html
import re
from collections.abc import Sequence
from functools import cache, lru_cache
from xml.etree.ElementTree import Element, tostring

from latex2mathml.converter import convert_to_element
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup, escape
from mdit_py_plugins.dollarmath import dollarmath_plugin

TEXTS_KEPT = 4096  # variants of a problem share most of their wording

_BRACKETED = re.compile(r"\\\((?P<inline>.+?)\\\)|\\\[(?P<display>.+?)\\\]", re.DOTALL)
_CAPITAL_GREEK = re.compile("[Α-Ω]")
_LAYOUT_ATTRIBUTES = re.compile(
    "accent(under)?|(column|row)(align|lines|spacing)|depth|display(style)?|fence|form|height"
    "|largeop|linethickness|[lr]space|math(size|variant)|(max|min)size|movablelimits|notation"
    "|scriptlevel|separator|stretchy|symmetric|voffset|width"
)


@lru_cache(maxsize=TEXTS_KEPT)
def prose(text: str) -> Markup:
    return Markup(_markdown().render(text))


@lru_cache(maxsize=TEXTS_KEPT)
def phrase(text: str) -> Markup:
    """Like `prose`, for text inside a line."""
    return Markup(_markdown().renderInline(text))


@cache
def _markdown() -> MarkdownIt:
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
    # A digit after the closing sign makes it money: "from $5 to $8".
    markdown.use(dollarmath_plugin, allow_labels=False, allow_digits=False, double_inline=True)
    markdown.inline.ruler.before("escape", "math_bracketed", _bracketed_formula)
    for kind in ("math_inline", "math_inline_double", "math_block"):
        markdown.add_render_rule(kind, _rendered_formula)
    return markdown


def _bracketed_formula(state: StateInline, silent: bool) -> bool:
    if not (match := _BRACKETED.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        token = state.push("math_inline" if match["inline"] else "math_inline_double", "math", 0)
        token.content = match["inline"] or match["display"]
    state.pos = match.end()
    return True


def _rendered_formula(_renderer: object, tokens: Sequence[Token], index: int, *_: object) -> str:
    latex, is_inline = tokens[index].content, tokens[index].type == "math_inline"
    known = latex.replace("{aligned}", "{align*}")  # or its lines would be run together
    try:
        formula = convert_to_element(known, display="inline" if is_inline else "block")
    except Exception:  # latex2mathml's errors have no common base
        return str(escape(f"${latex}$"))
    for element in formula.iter():
        _tidy(element)
    return tostring(formula, encoding="unicode", short_empty_elements=False)


def _tidy(element: Element) -> None:
    """latex2mathml's own serializer would let through HTML in `\\text`, links and styles."""
    element.attrib = {k: v for k, v in element.items() if _LAYOUT_ATTRIBUTES.fullmatch(k)}
    element.text = html.unescape(element.text or "")
    if element.tag == "mi" and _CAPITAL_GREEK.fullmatch(element.text):
        element.set("mathvariant", "normal")  # upright, as in TeX
