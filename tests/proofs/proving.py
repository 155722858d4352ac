"""The prover alone, with no counterexample or check of meaning before it, and the models alone."""

from contextlib import contextmanager, suppress
from unittest.mock import patch

from flint import fmpq

from grader.exact.arrays import Matrix
from grader.exact.errors import Undefined
from grader.proofs.models import evaluating
from grader.proofs.models.candidates import Theme
from grader.proofs.models.fitting import FAILURES
from grader.proofs.models.truth import truth
from grader.proofs.search.effort import DEEP, QUICK, Work
from grader.proofs.search.prover import Prover
from grader.proofs.task import Task


def is_proved(lemmas, known, statement, work=1_500):
    proofs = (Prover(lemmas, each, Work(work)).prove(known, statement) for each in (QUICK, DEEP))
    return any(each and not each.has_gaps for each in proofs)


def follows(assume, claim):
    task = Task(assume, claim, (), "")
    return is_proved(task.lemmas, task.frame().known, task.goal)


def truths(models, claim, count):
    for number in range(count):
        with suppress(*FAILURES):
            if (model := models[number]) is not None:
                yield model, truth(claim, model, Theme(number))


@contextmanager
def total_operations():
    """As the kernel has them: what does not exist is 0, and a family has a member at any index."""

    def or_else(operation, default):
        def total(*values):
            try:
                return operation(*values)
            except Undefined:
                return default(*values)

        return total

    def zero(thing, *_):
        return thing.scaled(fmpq(0)) if isinstance(thing, Matrix) else fmpq(0)

    def stranger(members, index):
        if not members:
            raise Undefined("its shape is not known")
        like, odd = next(iter(members.values())), 7 + 2 * index
        return like.map(lambda x: x + odd) if isinstance(like, Matrix) else odd

    defaults = dict.fromkeys(["reciprocal", "root", "inverse", "power"], zero) | {
        "member": stranger
    }
    totals = {op: or_else(evaluating.OPERATIONS[op], each) for op, each in defaults.items()}
    with patch.dict(evaluating.OPERATIONS, totals), patch.object(evaluating, "_remembered", {}):
        yield
