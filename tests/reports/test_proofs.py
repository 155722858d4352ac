"""Formulas, and an author's own words, as they are typeset for proofs."""

import pytest
from bs4 import BeautifulSoup

from grader.notation.typeset import to_latex, to_mathml, to_text
from grader.proofs.citing import cited
from grader.proofs.language.showing import as_text
from grader.proofs.wording import worded
from grader.reports.proofs import rows_of
from tests.theorems import FALSE_AT_3, FLAW_PART, PROOF, PROOF_PART, with_parts


def tree(text):
    (node,) = worded(text, {})
    return node


@pytest.mark.parametrize(
    ("typed", "text", "latex"),
    [
        ("sum_{j=p+1}^d t_j v_j", "∑_{j=p+1}^d t_j v_j", r"\sum_{j=p+1}^{d}{t}_{j}{v}_{j}"),
        ("(sum_j t_j)^2", "(∑_j t_j)^2", r"{\left(\sum_{j}{t}_{j}\right)}^{2}"),
        ("(sum_j t_j) s", "(∑_j t_j) s", r"\left(\sum_{j}{t}_{j}\right)s"),
        ("(G cap H)^perp", "(G ∩ H)^⊥", r"{(G\capH)}^{\perp}"),
        ("<u, v> t", "⟨u, v⟩ t", r"\langleu,v\ranglet"),
        ("(A^T)^-1", "(A^T)^(-1)", r"{({A}^{T})}^{-1}"),
        ("t tr(A)", "t tr(A)", r"t\,\mathrm{tr}(A)"),
        ("x ∈ R^n", "x ∈ ℝ^n", r"x\in{\mathbb{R}}^{n}"),
    ],
)
def test_formulas_keep_their_meaning(typed, text, latex):
    assert to_text(tree(typed)) == text
    assert to_latex(tree(typed)).replace(" ", "") == latex


def test_a_long_formula_may_break_at_its_signs():
    pieces = to_mathml.pieces(tree("sum_j s_j + sum_j t_j <= 1"))
    assert [BeautifulSoup(each, "html.parser").text for each in pieces] == ["∑jsj", "+∑jtj", "≤1"]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Let A be a d x d matrix of rank r.", "Let [A] be a [d × d] matrix of rank [r]."),
        ("Let a be a unit vector in R^d.", "Let [a] be a unit vector in [ℝ^d]."),
        (r"Let $B \in \mathbb{R}^{m \times n}$.", "Let [B ∈ ℝ^(m × n)]."),
        ("By (1), t <= 1 (by symmetry).", "By (1), [t ≤ 1] (by symmetry)."),
        (
            r"By \eqref{main}, $A$ is positive semi-definite.",
            "By (main), [A] is positive semi-definite.",
        ),
    ],
)
def test_words_stay_words(typed, shown):
    assert (
        "".join(x if isinstance(x, str) else f"[{to_text(x)}]" for x in worded(typed, {})) == shown
    )


def test_facts_are_named_for_a_reader():
    facts = [
        "line 10",
        "cauchy schwarz",
        "A^T A = I",
        "line 9",
        "triangle inequality",
        "what is defined",
    ]
    assert [*map(as_text, cited(facts))] == [
        "lines 9, 10",
        "A^T A = I",
        "the Cauchy–Schwarz inequality",
        "the triangle inequality",
    ]


def test_links_that_hold_are_set_as_a_chain():
    steps = with_parts(x=PROOF_PART).grade({"x": PROOF.replace(">=", ">")}).parts["x"].steps
    rows = [as_text(row.reading).strip() for row in rows_of(steps)]
    assert rows[1:] == ["x^T A^T A x = (A x)^T(A x)", "= ‖A x‖^2", "‖A x‖^2 > 0"]


def test_a_notebook_shows_the_theorem_and_the_steps_but_no_solution():
    task = with_parts(x=PROOF_PART, flaw=FLAW_PART)
    question = BeautifulSoup(task._repr_html_(), "html.parser")
    assert "Prove. For every x in ℝn" in question.text
    assert "(Ax)T(Ax)" not in question.text
    assert [each.text for each in question.select(".numbered .number")] == ["1", "2", "3", "4"]
    marked = BeautifulSoup(task.grade({"x": FALSE_AT_3})._repr_html_(), "html.parser")
    assert marked.select_one(".step-refuted .number").text == "3"
