"""Every lemma holds on exact models. The kernel's operations are total, and so are they here."""

import pytest

from grader.proofs.kernel.terms import OUTCOMES
from grader.proofs.library import entry, library, names
from grader.proofs.models.finding import MANY, Models, parts
from tests.proofs.proving import total_operations, truths

ROOT = Models(None, [OUTCOMES], [])


def dimensions(model):
    sizes = (size for symbol in model for size in symbol.shape)
    return {int(model[size]) for size in sizes if size in model}


@pytest.mark.parametrize("name", names())
def test_a_lemma_holds_and_is_not_vacuous(name):
    with total_operations():
        for models, claim in parts(ROOT, entry(name).statement):
            results = list(truths(models, claim, MANY // 2))
            assert [model for model, holds in results if holds is False] == []
            met = [model for model, holds in results if holds]
            assert len(met) >= 3, f"no model meets the premises of {claim}"
            if sizes := set().union(*map(dimensions, met)):
                assert min(sizes) <= 2 <= max(sizes)  # some premises rule out dimension 1


def test_a_lemma_is_tried_in_every_dimension_from_one():
    ((models, claim),) = parts(ROOT, entry("inner-square").statement)
    tried = (dimensions(model) for model, _ in truths(models, claim, MANY // 2))
    assert set().union(*tried) >= {1, 2, 3, 4}


def test_a_lemma_is_withdrawn_by_either_of_its_names():
    def tried(*without):
        return len(library(frozenset(without))[1])

    assert tried("squared-length") == tried("inner-square") == tried() - 2  # it has two triggers
