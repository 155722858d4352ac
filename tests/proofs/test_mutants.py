"""Nothing that is false on an exact model is proved. `make mutate` tries 10,000 mutated steps."""

import os
import random
from collections import Counter
from contextlib import nullcontext, suppress
from itertools import chain
from pathlib import Path

import yaml

from grader.proofs.kernel import calculation
from grader.proofs.kernel.monomials import TooComplex
from grader.proofs.kernel.terms import Unsound, subterms
from grader.proofs.models.finding import FEW, parts
from grader.proofs.task import Task
from tests.proofs.mutating import other_hypotheses, steps_of, under, with_another_claim
from tests.proofs.proving import is_proved, total_operations, truths

COUNT = int(os.environ.get("GRADER_MUTANTS", 250))
SEED = int(os.environ.get("GRADER_MUTANTS_SEED", 0))
WORK = 400  # for each of the quick and the deep search
BANK = Path(__file__).parents[2] / "problems" / "proofs"


def read(path):
    return yaml.load(path.read_text("utf-8"), yaml.BaseLoader)


ARGUMENTS = read(Path(__file__).with_name("arguments.yaml"))


def own_steps(title):
    fields = ARGUMENTS[title]
    task = Task(fields["assume"], fields.get("prove", "1 < 2"), (), "")
    return steps_of(task, fields["lines"], title)


def bank_steps(path):
    problem = read(path)
    for part in problem["parts"].values():
        if "prove" in part and "solution" in part:
            wording = part.get("assume", ""), part["prove"], part.get("without", ())
            yield from steps_of(
                Task(*wording, problem.get("macros", "")), part["solution"], path.stem
            )


def is_false(step, count):
    """With total operations, unless it claims a family: the models give that only its own span."""
    said = [step.statement, *step.models.hypotheses]
    bound = (x.variable for each in said for x in subterms(each) if x.op in ("forall", "exists"))
    with nullcontext() if any(each.span for each in bound) else total_operations():
        results = (truths(*each, count) for each in parts(step.models, step.statement))
        return any(holds is False for _, holds in chain(*results))


def outcome(step):
    with suppress(Unsound, TooComplex):
        if is_proved(step.task.lemmas, step.known, step.statement, WORK):
            return "false, and proved" if is_false(step, FEW) else "proved"
    return "false" if is_false(step, FEW // 2) else "neither"


def drawn(steps, rng):
    """Different mutants of each step in turn. Some have other hypotheses."""
    pools = [(step, with_another_claim(step), other_hypotheses(step)) for step in steps]
    while pools := [pool for pool in pools if pool[1] or pool[2]]:
        for step, claims, hypotheses in rng.sample(pools, len(pools)):
            if hypotheses and (not claims or rng.random() < 0.15):
                yield under(hypotheses.pop(rng.randrange(len(hypotheses))), step)
            else:
                yield claims.pop(rng.randrange(len(claims)))


def test_no_false_mutant_is_proved():
    rng, paths = random.Random(SEED), sorted(BANK.glob("*.yaml"))
    paths = rng.sample(paths, min(len(paths), COUNT // 40))
    steps = [step for title in ARGUMENTS for step in own_steps(title)]
    steps += (step for path in paths for step in bank_steps(path))
    counts = Counter()
    for _, step in zip(range(COUNT), drawn(steps, rng), strict=False):
        counts[found := outcome(step)] += 1
        assert found != "false, and proved", (step.where, step.statement, step.models.hypotheses)
        if counts.total() % 250 == 0:
            print(f"{counts.total()} mutants of {len(steps)} steps: {dict(counts)}", flush=True)
    assert counts.total() == COUNT
    assert counts["false"] >= 0.4 * COUNT
    assert counts["proved"] >= 0.1 * COUNT


def test_a_planted_bug_is_caught(monkeypatch):
    sign = calculation._sign

    def as_if_no_sum_were_empty(algebra, signs, cofactor):
        return sign(algebra, signs, cofactor._replace(ranges=()) if "=" not in signs else cofactor)

    def outcomes():
        return {outcome(each) for each in with_another_claim(own_steps("ranges")[0])}

    assert "false, and proved" not in outcomes()
    monkeypatch.setattr(calculation, "_sign", as_if_no_sum_were_empty)
    assert "false, and proved" in outcomes()
