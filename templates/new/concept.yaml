# Multiple choice, yes or no, and a written answer for a person to mark
title: What a zero covariance says
tags: [covariance]
given:
  S: [[4, 0], [0, 1]]
text: |
  Two centered measurements have covariance matrix $S = {{ S }}$.
parts:
  follows:
    ask: Which of these must be true? List all that are.
    choices:
      a: The measurements are uncorrelated.
      b: The measurements are independent.
      c: The first has twice the standard deviation of the second.
    answer: [a, c]
  mixed:
    ask: Are their sum and their difference uncorrelated? Answer yes or no.
    answer: score_covariance(S, (1, 1), (1, -1)) = 0  # a condition is answered yes or no
  why:
    ask: Describe a cloud of points whose coordinates are uncorrelated but dependent.
    rubric: Any symmetric curve will do, such as a circle.  # notes for whoever marks it
tests:
  - answers: {follows: 'c, a', mixed: 'no', why: A circle.}
    expect: {follows: correct, mixed: correct, why: review}
