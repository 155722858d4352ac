title: The mix with the least variance
tags: [covariance, symbols]
given:
  t: real()
  c: random_choice([-3, -2, -1, 1, 2, 3, 4])
  a: c + random_integer(1, 9)
  b: c + random_integer(1, 9)
  S: [[a, c], [c, b]]
require: [a > 0, det(S) > 0, a != b]
text: |
  The returns of two funds have covariance matrix $S = {{ S }}$. A saver puts a share $t$ of the
  money in the first fund and the rest in the second.
parts:
  risk:
    ask: Write the variance of the saver's return in terms of $t$.
    answer: variance_along(S, (t, 1 - t))
    points: 2
    hint: Put the two shares in a vector $w$, and expand $w^T S w$.
    mistakes:
      no-cross-term: {answer: a t^2 + b (1 - t)^2, feedback: 'The returns are correlated, so there is a cross term.'}
  best:
    ask: Which $t$ makes that variance least?
    answer: (S[2, 2] - S[1, 2])/(S[1, 1] + S[2, 2] - 2 S[1, 2])
    hint: The graph is a parabola.
    solution: The derivative is zero where $t (S_{11} + S_{22} - 2 S_{12}) = S_{22} - S_{12}$.
  least:
    ask: What is the variance at your $t$?
    answer: variance_along(S, (best, 1 - best))
    hint: It should be below the variance of either fund alone.
tests:
  - answers:
      risk: '{{ a }} * t^2 + 2 * {{ c }} * t * (1 - t) + {{ b }} * (1 - t)^2'
      best: '1 - ({{ a }} - {{ c }})/({{ a }} + {{ b }} - 2 * {{ c }})'
      least: '({{ a }} * {{ b }} - ({{ c }})^2)/({{ a }} + {{ b }} - 2 * {{ c }})'
    expect: {risk: correct, best: correct, least: correct}
  - answers: {risk: '{{ a }} * t^2 + {{ b }} * (1 - t)^2', best: '1/2', least: '({{ a }} + {{ b }} + 2 * {{ c }})/4'}
    expect: {risk: no-cross-term, best: incorrect, least: follow-through}
