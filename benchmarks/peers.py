"""The table of `compare` and its peers, held against their budgets."""

import subprocess
import sys

from benchmarks.measuring import CHECKOUT, Run
from benchmarks.tables import BUDGET, at_least, header, row

BUDGETS = {"sympy simplify": 250, "math-verify": 250, "Maxima radcan": 5}


def compare(run: Run) -> None:
    """Comparing two expressions"""
    # In a process of its own, since here sympy has cached these pairs while measuring the unit.
    options = f"--seed={run.seed}", f"--pairs={run.size(600, 60)}"
    line = [sys.executable, "-m", "benchmarks.compare", *options]
    table = subprocess.check_output(line, cwd=CHECKOUT, text=True)
    print(f"\n{table}", end="")
    rows = (each.strip("| ").split(" | ") for each in table.splitlines())
    ratios = {cells[0]: cells[-1] for cells in rows}
    header("Peer", "Times grader's", *BUDGET)
    for peer, budget in BUDGETS.items():
        if peer in ratios:
            row(peer, *at_least(budget, float(ratios[peer])))
        else:
            row(peer, "", f"≥ {budget}", "not measured")
