# Singular values and a decomposition, built backwards from the answer
title: A singular value decomposition
tags: [svd]
given:
  a: random_integer(3, 7)
  b: random_integer(1, 2)
  # Each choice is √2 or √5 times an orthogonal matrix, so the singular values of A are whole.
  F: random_choice([[1 1; 1 -1], [1 -1; 1 1], [2 1; 1 -2], [1 2; -2 1]])
  A: F diag(a, b) F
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
