"""The prover alone, with none of the judge's counterexamples or checks of meaning before it."""

from grader.proofs.search.effort import DEEP, QUICK, Work
from grader.proofs.search.prover import Prover
from grader.proofs.task import Task


def is_proved(lemmas, known, statement, efforts=(QUICK, DEEP), work=1_500):
    proofs = (Prover(lemmas, effort, Work(work)).prove(known, statement) for effort in efforts)
    return any(each and not each.has_gaps for each in proofs)


def follows(assume, claim):
    task = Task(assume, claim, (), "")
    return is_proved(task.lemmas, task.frame().known, task.goal)
