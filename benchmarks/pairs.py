"""Fresh, distinct pairs of key and answer, whose truth is known from how they are built.

Half are right. Of the wrong ones, two in five are near misses, off by 1e-7 to 1e-15.
Each is written twice: in Python's notation for sympy and grader, and in LaTeX for math-verify.
"""

import random
from collections.abc import Callable
from dataclasses import dataclass

PRIMES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29]


@dataclass(frozen=True)
class Text:
    plain: str
    latex: str


@dataclass(frozen=True)
class Pair:
    kind: str
    key: Text
    answer: Text
    right: bool


def whole(n: int) -> Text:
    return Text(str(n), str(n))


def form(plain: str, latex: str, *parts: Text | int) -> Text:
    texts = [whole(part) if isinstance(part, int) else part for part in parts]
    return Text(plain % tuple(t.plain for t in texts), latex % tuple(t.latex for t in texts))


def over(top: Text | int, bottom: Text | int) -> Text:
    plain = ["%s" if isinstance(part, int) else "(%s)" for part in (top, bottom)]
    return form("/".join(plain), r"\frac{%s}{%s}", top, bottom)


def surd(factor: int, radicand: Text | int) -> Text:
    if factor == 1:
        return form("sqrt(%s)", r"\sqrt{%s}", radicand)
    return form("%s*sqrt(%s)", r"%s\sqrt{%s}", factor, radicand)


def plus(left: Text | int, right: Text | int) -> Text:
    return form("%s + %s", "%s + %s", left, right)


def rational(rng: random.Random) -> tuple[Text, Text]:
    a, b, c, d = (rng.randint(2, 60) for _ in range(4))
    return over(a * d + b * c, b * d), plus(over(a, b), over(c, d))


def radical(rng: random.Random) -> tuple[Text, Text]:
    a, b, p = rng.randint(2, 30), rng.randint(2, 12), rng.choice(PRIMES)
    return rng.choice(
        [
            (surd(a * b, p), surd(a, b * b * p)),
            (over(a, surd(b, p)), over(surd(a, p), b * p)),
            (over(b * b * p - 1, plus(surd(b, p), 1)), form("%s - 1", "%s - 1", surd(b, p))),
        ]
    )


def nested(rng: random.Random) -> tuple[Text, Text]:
    a, b, (p, q) = rng.randint(1, 12), rng.randint(1, 9), rng.sample(PRIMES, 2)
    if rng.random() < 0.5:
        return plus(a, surd(b, p)), surd(1, plus(a * a + b * b * p, surd(2 * a * b, p)))
    inside = plus(a * a * p + b * b * q, surd(2 * a * b, p * q))
    return plus(surd(a, p), surd(b, q)), surd(1, inside)


def function(rng: random.Random) -> tuple[Text, Text]:
    a, b, c = rng.sample(range(1, 30), 3)
    x_plus = [form("x + %s", "x + %s", n) for n in (a, b, c)]
    if rng.random() < 0.5:
        top = form("x**2 + %s*x + %s", "x^2 + %sx + %s", a + b, a * b)
        bottom = form("x**2 + %s*x + %s", "x^2 + %sx + %s", a + c, a * c)
        return over(x_plus[1], x_plus[2]), over(top, bottom)
    top = form("2*x + %s", "2x + %s", a + b)
    bottom = form("(%s)*(%s)", "(%s)(%s)", x_plus[0], x_plus[1])
    return over(top, bottom), plus(over(1, x_plus[0]), over(1, x_plus[1]))


def spoiled(text: Text, rng: random.Random) -> Text:
    near = rng.random() < 0.4
    return plus(text, over(1, 10 ** rng.randint(7, 15) if near else rng.randint(2, 9)))


def table(rows: list[list[Text]]) -> Text:
    plain = ", ".join(f"[{', '.join(cell.plain for cell in row)}]" for row in rows)
    latex = r" \\ ".join(" & ".join(cell.latex for cell in row) for row in rows)
    return Text(f"Matrix([{plain}])", rf"\begin{{pmatrix}}{latex}\end{{pmatrix}}")


def build(kind: str, right: bool, rng: random.Random) -> Pair:
    height, width = {"vectors": (3, 1), "matrices": (2, 2)}.get(kind, (1, 1))
    makers = [SCALARS[kind]] if kind in SCALARS else [rational, radical]
    keys, answers = map(
        list, zip(*(rng.choice(makers)(rng) for _ in range(height * width)), strict=True)
    )
    if not right:
        place = rng.randrange(len(answers))
        answers[place] = spoiled(answers[place], rng)
    if kind in SCALARS:
        return Pair(kind, keys[0], answers[0], right)
    key, answer = (
        table([cells[k : k + width] for k in range(0, len(cells), width)])
        for cells in (keys, answers)
    )
    return Pair(kind, key, answer, right)


SCALARS: dict[str, Callable[[random.Random], tuple[Text, Text]]] = {
    "rationals": rational,
    "surds": radical,
    "nested radicals": nested,
    "rational functions": function,
}
KINDS = [*SCALARS, "vectors", "matrices"]


def fresh_pairs(count: int, seed: int) -> list[Pair]:
    rng, pairs = random.Random(seed), dict[tuple[Text, Text], Pair]()
    while len(pairs) < count:
        turn = len(pairs)
        pair = build(KINDS[turn % len(KINDS)], turn // len(KINDS) % 2 == 0, rng)
        pairs.setdefault((pair.key, pair.answer), pair)
    return list(pairs.values())
