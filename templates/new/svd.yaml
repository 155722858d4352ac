# Singular values and a decomposition, built backwards from the answer
title: A singular value decomposition
tags: [svd]
given:
  a: random_integer(2, 4)
  # The rows of a frame are perpendicular, so the singular values are simple roots.
  A: random_frame(2)^T diag(a, 1) random_frame(2)
require:
  - norm(A) < 30
  - is_unique_direction(A^T A, 1)
text: |
  Let $A = {{ A }}$.
parts:
  values:
    ask: List the singular values, largest first.
    answer: singular_values(A)
  factors:
    ask: Write $A = U S V^T$. Type `U = [a b; c d], S = diag(x, y), V = [e f; g h]`.
    answer: svd(A)  # any signs that go together
    points: 2
  nearest:
    ask: Find the matrix of rank 1 that is nearest to $A$.
    answer: best_rank(A, 1)
tests:
  - answers: {nearest: '{{ A }}'}
    expect: {nearest: wrong}
