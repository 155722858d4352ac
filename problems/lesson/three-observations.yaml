title: From three observations to scores
tags: [pca, sample-covariance, scores]
intended: [not-centered]
given:
  X: [[2, 0], [-1, 1], [-1, -1]]
  S: covariance(X)
text: |
  A pricing study has only three cases, the rows of $X = {{ X }}$. The columns are its two
  indicators, and both already have mean zero.
parts:
  matrix:
    ask: Estimate the covariance matrix $S$, with $n - 1$ as the divisor.
    answer: covariance(X)
    points: 2
    hint: Form $X^T X$ first. How many rows does $X$ have?
    solution: $X^T X$ has 6 and 2 on its diagonal and zeros elsewhere, and $n - 1$ is 2.
  first:
    ask: Which unit vector leads the principal directions of $S$?
    answer: principal_direction(S, 1)
    hint: Look at the entries of $S$ off the diagonal before you compute anything.
    solution: The indicators are uncorrelated in this sample, and the first has the larger variance.
  second:
    ask: Which one follows it?
    answer: principal_direction(S, 2, after=[first])
    hint: It has length 1 and makes a right angle with the leading one.
    solution: The other axis is all that the constraint allows.
  scores:
    ask: Score the three cases, in order, on your second direction.
    answer: scores(X, second)
    hint: A score is the inner product of a row with the direction. Keep the sign that you chose.
    solution: Multiplying $X$ by the second axis picks out its second column.
  cov:
    ask: What sample covariance do the first and second scores have?
    answer: score_covariance(S, first, second)
    hint: Multiply the two scores case by case, add, and divide by $n - 1$.
    solution: The products are 0, $-1$ and 1, which cancel.
tests:
  - answers: {matrix: 'diag(3, 1)', first: '(1, 0)', second: '(0, -1)', scores: '0, -1, 1', cov: '0'}
    expect: {matrix: correct, first: correct, second: correct, scores: correct, cov: correct}
  - answers: {matrix: '[2 0; 0 2/3]', second: '(0, -1)', scores: '0, 1, -1'}
    expect: {matrix: wrong-divisor, scores: inconsistent-sign}
