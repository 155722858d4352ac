title: Variance is a weighted average of eigenvalues
tags: [pca, abstract-basis]
given:
  q: orthonormal(3)
  a: random_integer(1, 15)
  b: random_integer(1, 15)
  c: random_integer(1, 15)
  S: spectral([a, b, c], q)
  k: random_choice([(1, 2, 2), (2, -1, 2), (2, 2, -1), (1, -2, 2), (2, 1, -2), (2, -2, 1)])
  w: (k[1] q_1 + k[2] q_2 + k[3] q_3)/3
  average: (a k[1]^2 + b k[2]^2 + c k[3]^2)/9
require: [(a - b)(b - c)(c - a) != 0, 3 average != a + b + c, (average - a)(average - b)(average - c) != 0]
text: |
  A covariance matrix has orthonormal eigenvectors $q_1$, $q_2$ and $q_3$, with eigenvalues {{ a }},
  {{ b }} and {{ c }} in that order. They have not been sorted. Type a vector in terms of the basis,
  as in `(q1 - q3)/sqrt(2)`.
parts:
  mixed:
    ask: Find the variance along the unit vector $w = {{ w }}$.
    answer: variance_along(S, w)
    hint: Expand $w^T S w$. The terms with two different basis vectors vanish.
    mistakes:
      weights-not-squared:
        answer: (a k[1] + b k[2] + c k[3])/3
        feedback: Each eigenvalue is weighted by the square of its coefficient.
  best:
    ask: Which unit vector has the most variance?
    answer: principal_direction(S, 1)
    hint: The squared coefficients add up to 1. Where are they best spent?
  next:
    ask: What is the most variance that a unit vector perpendicular to that one can have?
    answer: max_variance(S, after=[best])
    hint: Which basis vectors are still available?
tests:
  - answers: {mixed: '{{ average }}', best: '{{ w }}'}
    expect: {mixed: correct, best: not-eigenvector}
  - seed: 1
    answers: {best: '-q3', next: '6'}
    expect: {best: correct, next: correct}
  - seed: 1
    answers: {mixed: '28/3', best: 'q1', next: '15'}
    expect: {mixed: weights-not-squared, best: wrong-component, next: follow-through}
