"""Markdown tables, printed a row at a time, and figures beside their budgets."""

from collections.abc import Callable

BUDGET = "Budget", "Met"


def header(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def row(*cells: str | float) -> None:
    texts = (cell if isinstance(cell, str) else figure(cell) for cell in cells)
    print(f"| {' | '.join(texts)} |", flush=True)


def figure(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


def share(value: float) -> str:
    """A small cost is easier to read as 1/40 than as 0.025."""
    return f"1/{figure(1 / value)}" if 0 < value < 0.5 else figure(value)


def at_most(limit: float, *values: float, shown: Callable[[float], str] = figure) -> list[str]:
    """Cells for the values, and for the columns of `BUDGET`. No real cost is 0 or less."""
    is_met = all(0 < value <= limit for value in values)
    return [*map(shown, values), f"≤ {shown(limit)}", _verdict(is_met)]


def at_least(limit: float, value: float) -> list[str]:
    return [figure(value), f"≥ {figure(limit)}", _verdict(value >= limit)]


def _verdict(is_met: bool) -> str:
    return "yes" if is_met else "**no**"
