title: An SVD from start to finish
tags: [svd]
given:
  # L and R are orthogonal but for one common length, so the singular values are whole.
  L: random_frame(2)
  R: L random_choice([diag(1, -1), diag(-1, 1), [[0, 1], [1, 0]], [[0, 1], [-1, 0]], [[0, -1], [1, 0]]])
  length: norm(L[1])
  b: random_choice([1, 1, 2, 3])
  a: b + random_integer(1, 4)
  A: L diag(a, b) R
  one: a length^2
  other: b length^2
  G: A^T A
  H: A A^T
require: [norm(A)^2 <= 250, A != A^T, 'A[1, 1] A[1, 2] A[2, 1] A[2, 2] != 0', G != H]
text: |
  Take $A = {{ A }}$.
parts:
  gram:
    ask: Compute $A^T A$. Type it as in `[1 2; 2 5]`.
    answer: scatter(A)
    hint: Its entries are inner products of the columns of $A$.
    mistakes:
      rows-for-columns: {answer: A A^T, feedback: 'That is $A A^T$, which comes from the rows.'}
  values:
    ask: List the singular values of $A$, largest first.
    answer: singular_values(A)
    hint: How are they related to the eigenvalues of $A^T A$?
  factors:
    ask: Find a decomposition $A = U S V^T$. Type `U = [a b; c d], S = diag(x, y), V = [e f; g h]`.
    answer: svd(A)
    points: 3
    hint: Take $V$ from $A^T A$, then get each column of $U$ from $A v = \sigma u$, so that the signs agree.
tests:
  - answers:
      gram: '{{ G }}'
      values: '{{ one }}, {{ other }}'
      factors: 'U = {{ L }}/{{ length }}, S = diag({{ one }}, {{ other }}), V^T = {{ R }}/{{ length }}'
    expect: {gram: correct, values: correct, factors: correct}
  - answers:
      gram: '{{ H }}'
      values: '{{ one }}^2, {{ other }}^2'
      factors: 'U = -{{ L }}/{{ length }}, S = diag({{ one }}, {{ other }}), V^T = {{ R }}/{{ length }}'
    expect: {gram: rows-for-columns, values: squared, factors: inconsistent-sign}
