"""The lemmas. They are data, in the language of proofs, and every exercise supposes them."""

from __future__ import annotations

from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import yaml

from grader.proofs.kernel.logic import split_once
from grader.proofs.kernel.statements import for_all, implies
from grader.proofs.kernel.terms import ONE, OUTCOMES, Symbol, Term, make, substituted
from grader.proofs.kernel.theorems import Context, citing, supposition
from grader.proofs.search.instances import EXCEPTIONS, Lemma
from grader.proofs.search.sources import Source, Weight
from grader.proofs.setting import Setting


class Entry(NamedTuple):
    statement: Term
    triggers: list[list[Term]]  # alternatives
    symbols: list[Symbol]
    fields: dict[str, Any]


@cache
def _fields() -> dict[str, dict[str, Any]]:
    text = (files("grader.proofs") / "lemmas.yaml").read_text(encoding="utf-8")
    fields: dict[str, dict[str, Any]] = yaml.load(
        text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    )
    return fields


def names() -> list[str]:
    return list(_fields())


def names_of(lemma: str) -> set[str]:
    return {lemma, _fields()[lemma].get("also called", lemma)}


def title_of(lemma: str) -> str:
    return str(_fields()[lemma].get("title", f"the {lemma.replace('-', ' ')}"))


@cache
def entry(name: str) -> Entry:
    fields = _fields()[name]
    setting = Setting(fields["let"], {})
    body = implies(setting.supposed, setting.statement("then", fields["then"]))
    statement = for_all([each for each in setting.symbols if each in body.free], body)
    triggers = [[*map(setting.pattern, fields[k])] for k in ("where", "or where") if k in fields]
    return Entry(statement, triggers, setting.symbols, fields)


@cache
def library(without: frozenset[str]) -> tuple[Context, list[Lemma]]:
    """The lemmas, and the context in which they all hold."""
    context, lemmas = Context(None, [OUTCOMES], make("<=", ONE, OUTCOMES)), list[Lemma]()
    for name in (name for name in names() if without.isdisjoint(names_of(name))):
        statement, triggers, symbols, fields = entry(name)
        context = Context(context, (), statement)
        weight = Weight.MAJOR if fields.get("major") else Weight.ROUTINE
        theorem = split_once(citing(supposition(context), Source(name, weight, is_lemma=True)))
        own = {x: y for x in symbols for y in theorem.variables if x.name == y.name}
        own |= {x: x.renewed(own) for x in symbols if x not in own}
        unknowns, reach = frozenset(own.values()), fields.get("reach", "goal")
        unless = EXCEPTIONS[fields["unless"]] if "unless" in fields else None
        for terms in triggers:
            patterns = tuple(substituted(each, own) for each in terms)
            lemmas.append(Lemma(theorem, patterns, unknowns, reach, unless))
    return context, lemmas
