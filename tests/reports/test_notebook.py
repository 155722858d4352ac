"""What Jupyter shows."""

import re

from bs4 import BeautifulSoup

import grader
from tests.helpers import problem_from_text

PROBLEM = problem_from_text(r"""
title: Halves
given: {a: 8642, secret: 97531}
text: Let $a = {{ a }}$. <script>alert(1)</script>
parts:
  half:
    ask: Halve it.
    answer: a/2 + 0 secret
    hint: A hint
    solution: A solution
    mistakes: {doubled: {answer: 2a, feedback: 'You **doubled** $a$.'}}
  why: {ask: 'Why?', rubric: A rubric}
""")


def shown(thing):
    return BeautifulSoup(thing._repr_html_(), "html.parser")


def test_a_problem_shows_its_questions_and_nothing_of_its_answers():
    page = shown(PROBLEM)
    assert "8642" in page.math.text
    assert "Halve it." in page.text
    assert not page.script
    assert not re.search("4321|97531|A hint|A solution|A rubric|doubled", str(page))


def test_a_result_shows_each_mark_and_keeps_typed_text_as_text():
    page = shown(PROBLEM.grade({"half": "17284", "why": "<img src=x>", "<b>": "1"}))
    assert "0 of 2 so far, with 1 answer waiting" in page.text
    assert [mark.text for mark in page.select(".mark")] == [
        "Incorrect · 0/1 · Doubled",
        "Review · ?/1",
    ]
    assert page.strong.text == "doubled"
    assert page.pre.text == "<img src=x>"
    assert "There is no part <b>" in page.text
    assert not page.img


def test_a_comparison_shows_how_the_answer_was_read():
    page = shown(grader.compare("1/2", "sqrt(1/4)"))
    assert page.msqrt
    assert page.select_one(".correct .mark").text == "Correct · 1/1"


def test_no_style_reaches_the_rest_of_the_notebook():
    rules = re.sub(r"/\*.*?\*/", "", shown(PROBLEM).style.string)
    while (outer := re.sub(r"\{[^{}]*\}", ",", rules)) != rules:  # a nested rule stays inside
        rules = outer
    selectors = [each for each in rules.split(",") if each.strip()]
    assert selectors
    assert all(selector.strip().startswith(".grader") for selector in selectors)
