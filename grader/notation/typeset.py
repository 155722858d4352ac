"""A syntax tree as plain text, LaTeX or MathML."""

import re
from html import escape

from grader.notation.spellings import GREEK
from grader.notation.style import CLOSERS, FENCED, Style, base_of, calls
from grader.notation.tree import (
    Call,
    Name,
    Node,
    Number,
    Postfix,
)

_SIGNS = {"-": "−", "*": "·", "!=": "≠", "<=": "≤", ">=": "≥"}
_SIGNS |= {"in": "∈", "notin": "∉", "subset": "⊆", "supset": "⊇", "perp": "⊥", "cap": "∩"}
_TIGHT = {",": ", ", "*": "·", "%": "%", "°": "°", "∑": "∑"}
_LETTERS = GREEK | {"perp": "⊥"}
_COMMANDS = {"*": r"\cdot", "±": r"\pm", "∓": r"\mp", "≈": r"\approx", "%": r"\%", "×": r"\times"}
_COMMANDS |= {"!=": r"\ne", "<=": r"\le", ">=": r"\ge", "or": r"\text{ or }", "~": r"\sim"}
_COMMANDS |= {"in": r"\in", "notin": r"\notin", "subset": r"\subseteq", "supset": r"\supseteq"}
_COMMANDS |= {"perp": r"\perp", "cap": r"\cap", "⊕": r"\oplus", "∑": r"\sum"}
_COMMANDS |= {"…": r"\ldots", "ℝ": r"\mathbb{R}"}
_COMMANDS |= {"{": r"\{", "}": r"\}", "‖": r"\|", "⟨": r"\langle ", "⟩": r"\rangle ", " ": r"\,"}


class _Text(Style):
    stacks_fractions = False

    def number(self, digits: str) -> str:
        return digits

    def letter(self, name: str) -> str:
        return _LETTERS.get(name, name)

    def gap(self, before: Node, after: Node) -> str:
        is_named = isinstance(base_of(after), Name | Call) and not calls(base_of(after), *FENCED)
        is_scripted = calls(before, "_") or (isinstance(before, Postfix) and calls(base_of(before)))
        return " " * (is_scripted or (is_named and not isinstance(before, Number)))

    def scripted(self, node: Node) -> str:
        tight = re.sub(" ([-+=<>≤≥≠]) ", r"\1", self(node))
        return tight if isinstance(node, Name | Number) else f"{{{tight}}}"

    def summation_sign(self, limits: list[str]) -> str:
        return f"{super().summation_sign(limits)} "

    def operator(self, sign: str) -> str:
        if sign.endswith("prefix"):
            return sign[0]
        return _TIGHT.get(sign) or f" {sign if sign == '-' else _SIGNS.get(sign, sign)} "

    def row(self, *parts: str) -> str:
        return "".join(parts)

    def fenced(self, opener: str, inside: str, tall: bool) -> str:
        return opener + inside + CLOSERS[opener]

    def fraction(self, top: str, bottom: str) -> str:
        return f"{top}/{bottom}"

    def script(self, base: str, mark: str, script: str) -> str:
        return base + mark + script

    def square_root(self, radicand: str) -> str:
        return f"√{radicand}"

    def table(self, rows: list[list[str]]) -> str:
        return f"[{'; '.join(', '.join(row) for row in rows)}]"


class _Latex(Style):
    def number(self, digits: str) -> str:
        mantissa, _, exponent = digits.lower().replace("…", r"\ldots ").partition("e")
        return rf"{mantissa} \times 10^{{{int(exponent)}}}" if exponent else mantissa

    def letter(self, name: str) -> str:
        if name in GREEK:
            return f"\\{name} "
        if name in ("perp", "…", "ℝ"):
            return f"{_COMMANDS[name]} "
        return name if len(name) <= 1 else r"\mathrm{" + name.replace("_", r"\_") + "}"

    def operator(self, sign: str) -> str:
        sign = sign.removesuffix("prefix")
        return "^\\circ " if sign == "°" else f"{_COMMANDS.get(sign, sign)} "

    def summation_sign(self, limits: list[str]) -> str:
        scripts = (f"{mark}{{{limit}}}" for mark, limit in zip("_^", limits, strict=False))
        return rf"\sum{''.join(scripts)} "

    def row(self, *parts: str) -> str:
        return "".join(parts)

    def fenced(self, opener: str, inside: str, tall: bool) -> str:
        left, right = (_COMMANDS.get(each, each) for each in (opener, CLOSERS[opener]))
        return rf"\left{left}{inside}\right{right}" if tall else left + inside + right

    def fraction(self, top: str, bottom: str) -> str:
        return rf"\frac{{{top}}}{{{bottom}}}"

    def script(self, base: str, mark: str, script: str) -> str:
        return f"{{{base}}}{mark}{{{script}}}"

    def square_root(self, radicand: str) -> str:
        return rf"\sqrt{{{radicand}}}"

    def table(self, rows: list[list[str]]) -> str:
        body = r" \\ ".join(" & ".join(row) for row in rows)
        return rf"\begin{{bmatrix}}{body}\end{{bmatrix}}"


class _MathML(Style):
    def elements(self, node: Node, *, display: bool = False) -> str:
        """Whole `math` elements, with spaces at which a line may break."""
        start = '<math displaystyle="true">' if display else "<math>"
        return start + f"</math> {start}".join(self.pieces(node)) + "</math>"

    def number(self, digits: str) -> str:
        return f"<mn>{escape(digits)}</mn>"

    def letter(self, name: str) -> str:
        upright = ' mathvariant="normal"' if name in GREEK and name.istitle() else ""
        return f"<mi{upright}>{escape(_LETTERS.get(name, name))}</mi>"

    def scripted(self, node: Node) -> str:
        return self(node).replace("<mo>", '<mo lspace="0" rspace="0">')

    def operator(self, sign: str) -> str:
        if sign == " ":
            return '<mspace width="0.17em"></mspace>'
        if sign == "or":
            return "<mtext>&#160;or&#160;</mtext>"
        form = ' form="prefix"' if sign.endswith("prefix") else ""
        sign = sign.removesuffix("prefix")
        return f"<mo{form}>{escape(_SIGNS.get(sign, sign))}</mo>"

    def resumed(self, sign: str) -> str:
        if sign in ("+", "-"):  # or it would cling to its term, as a prefix does
            return self.operator(f"{sign}prefix") + self.operator(" ")
        return self.operator(sign).replace("<mo", '<mo lspace="0"', 1)

    def row(self, *parts: str) -> str:
        return f"<mrow>{''.join(parts)}</mrow>"

    def fenced(self, opener: str, inside: str, tall: bool) -> str:
        start = "<mo>" if tall else '<mo stretchy="false">'
        return self.row(f"{start}{opener}</mo>", inside, f"{start}{CLOSERS[opener]}</mo>")

    def fraction(self, top: str, bottom: str) -> str:
        return f"<mfrac>{top}{bottom}</mfrac>"

    def script(self, base: str, mark: str, script: str) -> str:
        if mark == "^" and base.startswith("<msub>"):  # one above the other
            return (
                f"<msubsup>{base.removeprefix('<msub>').removesuffix('</msub>')}{script}</msubsup>"
            )
        tag = "msup" if mark == "^" else "msub"
        return f"<{tag}>{base}{script}</{tag}>"

    def square_root(self, radicand: str) -> str:
        return f"<msqrt>{radicand}</msqrt>"

    def table(self, rows: list[list[str]]) -> str:
        cells = ("".join(f"<mtd>{cell}</mtd>" for cell in row) for row in rows)
        body = "".join(f"<mtr>{row}</mtr>" for row in cells)
        return self.fenced("[", f"<mtable>{body}</mtable>", tall=True)


to_text, to_latex, to_mathml = _Text(), _Latex(), _MathML()
