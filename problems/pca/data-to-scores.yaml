title: From raw counts to scores
tags: [pca, covariance, centering, scores]
given:
  X: random_data(5, 2)
  m: X^T (1, 1, 1, 1, 1)/5
  C: X - [m, m, m, m, m]
  G: C^T C
# Otherwise standardizing, or not centering, could give the right direction.
require: ['G[1, 1] != G[2, 2]', 'det([m, G m]) != 0']
text: |
  Each row gives the numbers of moths and of beetles found in one of five traps:
  $$X = {{ X }}.$$
parts:
  matrix:
    ask: Find the sample covariance matrix, with divisor $n - 1$. Type it as in `[1 2; 2 5]`.
    answer: covariance(X)
    points: 2
    hint: The columns do not have mean zero yet.
  variance:
    ask: What is the variance of the first principal component?
    answer: eigenvalue(matrix, 1)
    hint: Solve the characteristic equation of your matrix.
  first:
    ask: Find the first principal direction, as a unit vector.
    answer: principal_direction(matrix, 1)
    hint: It is an eigenvector for the variance that you just found.
  traps:
    ask: List the scores of the five centered rows on your direction, from the top row down.
    answer: scores(X, first)
    hint: Take one inner product for each centered row. The scores should add up to zero.
tests:
  - answers: {matrix: '{{ G }}/4', first: '(1, 0)'}
    expect: {matrix: correct, first: coordinate-axis}
  - answers: {matrix: '{{ G }}/5'}
    expect: {matrix: wrong-divisor}
  - seed: 3
    answers: {variance: '15', first: '-(2, 1)/√5', traps: '(-1, 5, 12, -7, -9)/√5'}
    expect: {variance: correct, first: correct, traps: correct}
  - seed: 3
    answers: {variance: '√15', first: '(2, 1)/√5', traps: '(-1, 5, 12, -7, -9)/√5'}
    expect: {variance: square-root, traps: inconsistent-sign}
