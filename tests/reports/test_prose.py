import pytest
from bs4 import BeautifulSoup

from grader.reports.prose import prose


def parsed(text):
    return BeautifulSoup(prose(text), "html.parser")


@pytest.mark.parametrize(
    ("text", "display"),
    [
        (r"a $x_1 < \Sigma$ b", "inline"),
        (r"a \(x_1 < \Sigma\) b", "inline"),
        (r"a $$x_1 < \Sigma$$ b", "block"),
        ("$$\nx_1 < \\Sigma\n$$", "block"),
        ("a \\[x_1 <\n\\Sigma\\] b", "block"),
    ],
)
def test_every_kind_of_delimiter_is_typeset(text, display):
    formula = parsed(text).math
    assert (formula["display"], formula.text, formula.msub.text) == (display, "x1<Σ", "x1")


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        "![x](picture.png)",
        "[x](javascript:alert(1))",
        r"$\text{<script>alert(1)</script>}$",
        r"$\text{&#60;img src=x&#62;}$",
        r"$\href{javascript:alert(1)}{x}$",
        r"$\style{background:url(x)}{x}$",
    ],
)
def test_nothing_in_it_can_run_or_load(text):
    page = parsed(text)
    assert not page.select("script, img, [style], [src], [href^=javascript]")


@pytest.mark.parametrize("text", [r"$\left( <b>$", "$x^$", "from $5 to $8"])
def test_what_is_no_formula_stays_text(text):
    assert parsed(text).text.strip() == text


def test_aligned_equations_keep_their_lines():
    rows = parsed(r"$$\begin{aligned}a &= b \\ c &= d\end{aligned}$$").select("mtr")
    assert [row.text for row in rows] == ["a=b", "c=d"]
