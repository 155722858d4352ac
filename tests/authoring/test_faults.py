"""What `grader check` fails on. A line with a fault carries a comment with a piece of its cause."""

from pathlib import Path

import pytest

from grader import load_problem
from grader.working import final_answers

FILES = {
    "independent faults, and none that follows": """
titel: A slip  # unknown key ‘titel’
given:
  S: [[5, 2], [2, 5]]
  B: covarience(S)  # unknown function
  C: 2B
  D: [[1, 2], [3]]  # different numbers of entries
  q: orthonormal(0)  # size must be
text: Let {{ C }} and {{ Z }}  # ‘Z’ is not a given
parts:
  a: {anwser: det(S)}  # unknown key ‘anwser’
  b: {answer: 2a}
  c: {answer: det(C)}
  d: {answer: 'eigenvalue(S, 3)'}  # no number 3
  f: {answer: q_1 + q2}
  g: {answer: d, points: many}  # must be a number
  sound: {answer: det(S), published: 22}  # The key gives 21
tests:
  - answers: {sound: '20', a: '3'}
    expect: {sound: correct, a: correct, d: blank}  # expects correct for ‘sound’, but ‘20’ is incorrect
  - answers: {sound: '21'}
    expect: {sound: corect}  # Did you mean ‘correct’
  - answers: {zz: '21'}  # no part ‘zz’
    expect: {sound: correct}
  - answers: {sound: '{{ nope }}'}  # ‘nope’ is not a given
    expect: {sound: correct}
  - answer: {}  # unknown key ‘answer’
""",
    "a mistyped section": """
givens:  # Did you mean ‘given’
  a: 1
parts:
  x: {answer: 2a}
  y: {answer: 2b}  # unknown name ‘b’
""",
    "no parts to go on with": """
given: [1, 2]  # must hold keys and values
tags: {a: b}  # must be a list
parts: {x: {answer: a}}
""",
    "not YAML": """
given:
  S: [[1, 2]  # not valid YAML
""",
    "a condition that is never met": """
given: {a: 'random_integer(1, 9)'}
require: [a < 0]  # none of 1,000 draws
parts:
  x: {answer: 1/(a - a)}
  y: {answer: sqr(2)}  # unknown
""",
    "a broken condition": """
given: {a: 'random_integer(0, 1)'}
require: [b != 0]  # unknown name ‘b’
parts: {x: {answer: 1/a}}
""",
    "published answers": """
given: {S: [[5, 2], [2, 5]], T: 'diag(3, 3, 1)'}
intended: [tie]
parts:
  first: {answer: 'principal_direction(S, 1)', published: '-(0.707, 0.707)'}
  image: {answer: S first, published: '(7, 7)/√2'}  # inconsistent-sign
  short: {answer: sqrt(2), published: 1.4}  # too-few-digits
  free: {answer: 'principal_direction(T, 1)'}
  other: {answer: 'principal_direction(T, 2, after=[free])', published: '(0, 1, 0)'}
  unit: {find: {u: vector(2)}, such_that: [norm(u) = 1], published: 'u = (1, 1)'}  # ‖u‖ = 1 fails
""",
    "an answer that nobody can type": """
given: {S: [[2, 1, 0], [1, 3, 1], [0, 1, 5]]}
parts:
  x: {answer: 'eigenvalue(S, 1)', exact: true}  # can be typed
""",
    "tests over seeds": """
given: {a: 'random_integer(2, 99)'}
text: '{{ a }}'
parts:
  x: {answer: 2a, published: '2 * {{ a }}'}
  y: {answer: 2b}  # unknown name ‘b’
tests:
  - {answers: {x: '{{ a }} + {{ a }}'}, expect: {x: correct}}
  - {answers: {x: '1'}, expect: {x: wrong}}
  - {answers: {x: '3 * {{ a }}'}, expect: {x: correct}}  # (seed 0, and 19 more of the 20 tried)
  - {answers: {x: '1'}, expect: {x: correct}, seed: spring}  # (seed spring)
""",
    "a warning that does not exist": """
parts: {x: {answer: 1}}
intended: [ties]  # Did you mean ‘tie’
""",
    "an assignment": """
title: Homework
problems:
  - bank:lesson/insurer
  - bank:lesson/insurrer  # Did you mean ‘bank:lesson/insurer’
  - missing.yaml  # no problem ‘missing.yaml’
""",
    "an assignment's keys": """
problems: [bank:lesson/insurer]
sed: 1  # Did you mean ‘seed’
title: [a]  # must be text
""",
}


@pytest.mark.parametrize("name", FILES)
def test_each_fault_is_reported_once_on_its_line(check, name):
    lines = enumerate(FILES[name].split("\n"), 1)
    expected = [(number, line.partition("  # ")[2]) for number, line in lines if "  # " in line]
    found = check(FILES[name])
    assert [each.error.line for each in found] == [number for number, _ in expected], [
        *map(str, found)
    ]
    for finding, (number, cause) in zip(found, expected, strict=True):
        assert str(finding).startswith(f"p.yaml:{number}: ")
        assert cause in str(finding)
        assert not finding.warning


def test_a_fault_in_some_draws_names_a_seed_that_shows_it(check):
    text = "given: {a: 'random_integer(-20, 20)'}\ntext: '{{ a }}'\nparts:\n  x: {answer: 1/(abs(a) - a)}"
    (fault,) = [each for each in check(text) if not each.warning]
    assert "divides by zero" in str(fault)
    assert "‘require’" in str(fault)
    seen = check(
        text.replace("1/(abs(a) - a)", "a")
        + f"\ntests: [{{seed: {fault.seed}, answers: {{x: 'abs({{{{ a }}}})'}}, expect: {{x: correct}}}}]"
    )
    assert seen == []


def test_a_test_for_one_draw_is_told_to_set_its_seed(check):
    text = "given: {a: 'random_integer(1, 99)'}\ntext: '{{ a }}'\nparts: {x: {answer: a}}\n"
    assert check(text) == []
    right = final_answers(load_problem("p.yaml"))["x"]
    text += f"tests:\n- answers: {{x: {right}}}\n  expect: {{x: correct}}\n"
    (fault,) = check(text)
    assert "Add ‘seed: 0’ to the test, or write its answers with {{ }}" in str(fault)
    assert check(text + "  seed: 0") == []


def test_an_assignment_reports_a_fault_in_its_problem_once(check):
    Path("a.yaml").write_text("parts: {x: {answer: b}}")
    (fault,) = check("problems: [a.yaml]")
    assert str(fault).startswith("a.yaml:1: unknown name ‘b’")


def test_an_assignment_that_lists_itself_ends(check):
    assert "unknown key ‘problems’" in str(check("problems: [p.yaml]")[0])
