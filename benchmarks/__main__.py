"""Times each feature on fresh inputs, beside a peer or a unit, and prints Markdown tables."""

import argparse
import compileall
import platform
import random
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path

import psutil

from benchmarks import (
    classes,
    commands,
    downloads,
    keys,
    notations,
    peers,
    proofs,
    reports,
    variants,
    web,
)
from benchmarks.measuring import CHECKOUT, Run

SECTIONS: dict[str, Callable[[Run], None]] = {
    "compare": peers.compare,
    "keys": keys.kinds,
    "notations": notations.matrices,
    "variants": variants.bank,
    "proofs": proofs.bank,
    "reports": reports.pages,
    "startup": commands.startup,
    "papers": commands.papers,
    "formats": downloads.formats,
    "marginal": classes.marginal,
    "jobs": classes.jobs,
    "growth": classes.growth,
    "memory": classes.memory,
    "web": web.load,
}
ON_REQUEST = {"memory"}  # it takes as long as all the others


def _setting(run: Run) -> str:
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    models = (line.partition(": ")[2] for line in lines if line.startswith("model name"))
    libraries = ", ".join(f"{name} {version(name)}" for name in ("sympy", "python-flint"))
    return (
        f"Seed {run.seed}{run.size('', ', at quick sizes')}. {psutil.cpu_count()} cores of "
        f"{next(models, platform.machine())}, Python {platform.python_version()}, {libraries}. "
        f"One simplify check is {run.unit * 1000:.1f} ms."
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    listed = f"any of {', '.join(SECTIONS)}; by default all but {', '.join(ON_REQUEST)}"
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=listed)
    parser.add_argument("--quick", action="store_true", help="small sizes, to see that it works")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), metavar="N")
    options = parser.parse_args()
    for name in (name for name in options.sections if name not in SECTIONS):
        parser.error(f"there is no section ‘{name}’. Choose from {', '.join(SECTIONS)}")
    compileall.compile_dir(CHECKOUT / "grader", quiet=1)  # as installing does
    run = Run(options.seed, options.quick)
    print(_setting(run))
    for name in options.sections or [name for name in SECTIONS if name not in ON_REQUEST]:
        print(f"\n### {SECTIONS[name].__doc__}", flush=True)
        SECTIONS[name](run)


if __name__ == "__main__":
    main()
