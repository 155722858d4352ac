title: The variance of a total
tags: [covariance, score-covariance]
given:
  a: random_integer(4, 16)
  b: random_integer(4, 16)
  c: random_choice([-5, -4, -3, -2, 2, 3, 4, 5])
  k: random_integer(2, 3)
  S: [[a, c], [c, b]]
require: [a != b, det(S) > 0, a + k c != 0]
text: |
  The marks on two tests, $X_1$ and $X_2$, have covariance matrix $S = {{ S }}$. The course total is
  $T = X_1 + {{ k }} X_2$.
parts:
  variance:
    ask: Find the variance of $T$.
    answer: variance_along(S, (1, k))
    points: 2
    hint: Write $T$ as $w^T X$. The weights need not have length 1.
    mistakes:
      no-cross-term: {answer: a + k^2 b, feedback: Variances add like this only when the marks are uncorrelated.}
      one-cross-term: {answer: a + k c + k^2 b, feedback: 'The covariance counts twice, once from each side of the diagonal.'}
  spread:
    ask: What is the standard deviation of $T$?
    answer: sqrt(variance)
    hint: It has the units of the marks, while the variance has their square.
  link:
    ask: Find the covariance of $T$ with $X_1$.
    answer: score_covariance(S, (1, k), (1, 0))
    hint: Covariance is linear in each argument, and $X_1$ is a weighted sum too.
tests:
  - answers:
      variance: '{{ a }} + 2 * {{ k }} * {{ c }} + {{ k }}^2 * {{ b }}'
      spread: 'sqrt({{ a }} + 2 * {{ k }} * {{ c }} + {{ k }}^2 * {{ b }})'
      link: '{{ a }} + {{ k }} * {{ c }}'
    expect: {variance: correct, spread: correct, link: correct}
  - answers: {variance: '{{ a }} + {{ k }}^2 * {{ b }}', spread: 'sqrt({{ a }} + {{ k }}^2 * {{ b }})'}
    expect: {variance: no-cross-term, spread: follow-through}
