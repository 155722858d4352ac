"""Made-up input for the fuzz tests: from a grammar of answers, and by mutating what is known."""

import re

NUMBERS = "0 1 2 3 -1 1/2 0.5 0.707 1e-3 1e300 1e-300 70% ½ 12345678901234567890 0.0 .5 2.".split()
NAMES = "pi e i I t x r q_1 q1 lambda ∞".split()
FUNCTIONS = "sqrt cbrt abs exp log sin cos tan asin acos atan tanh diag array c".split()
EXPONENTS = "2 3 -1 0 (1/2) (2/3) T 100 -50 i t pi".split()
OPERATORS = ["+", "-", "*", "/", " ", "±", "·"]
FORMS = [
    *("{a}", "{v}", "{m}", "{a} {v}", "{v}/{a}", "{a} {m}", "{a}, {b}", "{v}, {w}", "{a} = {b}"),
    *("{a} or {b}", "±{v}", "span{{{v}, {w}}}", "P = {m}, D = {n}", "U = {m}, S = {v}, V = {n}"),
    *("u = {v}, w = {w}", "x = {a}, y = {b}", "{a} ≈ {b}", "{m} {v}", "{v} + {a} {w}", "{{{a}}}"),
]
ODD = [
    *"()[]{}|,;=<>^_'\"\\$%&#±√…·×−⟨⟩²ᵀ₁\n\t\0\u200b\ud800😀٣",
    *r"\frac \sqrt \begin{pmatrix} \end{pmatrix} \\ \left \text{ ... e999 ^999 0 -0 nan".split(),
]
_PIECE = re.compile(r"\w+|\s+|.", re.DOTALL)


def scalar(rng, depth):
    if depth <= 0 or rng.random() < 0.3:
        return rng.choice(NUMBERS if rng.random() < 0.8 else NAMES)
    a, b = scalar(rng, depth - 1), scalar(rng, depth - 1)
    return rng.choice(
        [
            f"({a}){rng.choice(OPERATORS)}({b})",
            f"{a}{rng.choice(OPERATORS[:4])}{b}",
            f"{rng.choice(FUNCTIONS)}({a})",
            f"sqrt({a})",
            f"({a})^{rng.choice(EXPONENTS)}",
            rf"\frac{{{a}}}{{{b}}}",
        ]
    )


def answer(rng):
    size, depth = rng.choice([1, 2, 2, 2, 3, 3, 4]), rng.choice([0, 0, 1, 2])

    def vector():
        return f"[{', '.join(scalar(rng, depth) for _ in range(size))}]"

    def matrix():
        return f"[{', '.join(vector() for _ in range(size))}]"

    a, b = scalar(rng, 4), scalar(rng, 2)
    return rng.choice(FORMS).format(a=a, b=b, v=vector(), w=vector(), m=matrix(), n=matrix())


def mutated(rng, text, others):
    """With a few pieces dropped, doubled, or replaced by odd ones or by those of another text."""
    pieces = _PIECE.findall(text) or [""]
    for _ in range(rng.choice([1, 1, 2, 3])):
        start, theirs = rng.randrange(len(pieces)), _PIECE.findall(rng.choice(others))
        end, other = start + rng.choice([0, 1, 1, 1, 3]), rng.randrange(len(theirs) + 1)
        choices = [[""], pieces[start:end] * 2, [rng.choice(ODD)], theirs[other : other + 3]]
        pieces[start:end] = rng.choice(choices) or [""]
    return "".join(pieces)


def renumbered(rng, text):
    """In the same shape, with other values for some of its numbers."""
    share, depth = rng.choice([0.1, 0.3, 1]), rng.randint(0, 3)

    def other(match):
        return f"({scalar(rng, depth)})" if rng.random() < share else match[0]

    return re.sub(r"(?<![\w^])\d+(\.\d+)?", other, text)


def relettered(rng, proof):
    """Still a proof in form, with one name, number or sign in the place of another."""
    for _ in range(rng.randint(1, 3)):
        kind = rng.choice([r"\b[A-Za-z]\b", r"\b\d\b", r"<=|>=|!=|[=<>]", r"(?m)^.+$"])
        if found := [*re.finditer(kind, proof)]:
            old, new = rng.choice(found), rng.choice(found)
            proof = proof[: old.start()] + new[0] + proof[old.end() :]
    return proof
