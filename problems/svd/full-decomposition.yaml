title: An SVD from start to finish
tags: [svd]
given:
  # Perpendicular rows of one length on each side keep the singular vectors small.
  L: random_choice([[[1, 1], [1, -1]], [[1, -1], [1, 1]], [[2, 1], [1, -2]], [[1, 2], [-2, 1]]])
  R: random_frame(2)
  a: random_integer(2, 3)
  b: random_integer(1, 2)
  A: L diag(a, b) R
  p: norm(L[1])
  r: norm(R[1])
  G: A^T A
  H: A A^T
require: [a > b, norm(A)^2 <= 130, A != A^T, 'A[1, 1] A[1, 2] A[2, 1] A[2, 2] != 0', G != H]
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
      values: '{{ p }} * {{ r }} * {{ a }}, {{ p }} * {{ r }} * {{ b }}'
      factors: 'U = {{ L }}/{{ p }}, S = {{ p }} * {{ r }} * diag({{ a }}, {{ b }}), V^T = {{ R }}/{{ r }}'
    expect: {gram: correct, values: correct, factors: correct}
  - answers:
      gram: '{{ H }}'
      values: '({{ p }} * {{ r }} * {{ a }})^2, ({{ p }} * {{ r }} * {{ b }})^2'
      factors: 'U = -{{ L }}/{{ p }}, S = {{ p }} * {{ r }} * diag({{ a }}, {{ b }}), V^T = {{ R }}/{{ r }}'
    expect: {gram: rows-for-columns, values: squared, factors: inconsistent-sign}
