"""The templates, and what they may call."""

from collections.abc import Iterable
from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape
from markupsafe import Markup, escape

from grader.files import shipped
from grader.keys.messages import Piece
from grader.notation.tree import Node, is_continuation
from grader.notation.typeset import to_mathml
from grader.reports.plain import marks, mistake_title, points, visible
from grader.reports.proofs import rows_of
from grader.words import counted


def page(template: str, **context: object) -> str:
    return visible(_environment().get_template(template).render(context))


@cache
def _environment() -> Environment:
    """Only our own templates are ever run, so there is nothing for a sandbox to keep in."""
    environment = Environment(
        loader=FileSystemLoader(shipped("templates")),
        autoescape=select_autoescape(disabled_extensions=["md", "txt"], default=True),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(
        marks=marks, points=points, counted=counted, mistake_title=mistake_title, rows=rows_of
    )
    environment.globals.update(formula=_formula, sentence=_sentence)
    environment.tests.update(continued=lambda pieces: any(map(is_continuation, pieces[:1])))
    return environment


def _formula(tree: Node, display: bool = False) -> Markup:
    return Markup(to_mathml.elements(tree, display=display))


def _sentence(pieces: Iterable[Piece]) -> Markup:
    """A macro would do, at twice the cost of the typesetting itself."""
    return Markup(
        "".join(escape(x) if isinstance(x, str) else to_mathml.elements(x) for x in pieces)
    )
