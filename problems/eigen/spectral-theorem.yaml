title: A symmetric matrix has perpendicular eigenvectors
tags: [eigen, diagonalization, orthogonality]
given:
  S: random_covariance(2) - random_integer(2, 9) I
require: [det(S) != 0, trace(S) != 0, 'eigenvalue(S, 2) != 1']
text: |
  The matrix $S = {{ S }}$ equals its transpose.
parts:
  values:
    ask: Find its two eigenvalues, and put a comma between them.
    answer: eigenvalues(S)
    hint: Their sum is the trace, and their product is the determinant.
  factors:
    ask: Write $S = Q D Q^T$ with $Q$ orthogonal and $D$ diagonal. Type `Q = [a b; c d], D = diag(x, y)`.
    answer: diagonalization(S, orthogonal=true)
    points: 2
    hint: The columns of $Q$ are eigenvectors of length 1, in the same order as the entries of $D$.
  lowest:
    ask: What is the least value of $x^T S x$ over all unit vectors $x$?
    answer: eigenvalue(diag(values), 2)
    hint: Write $x$ in terms of the columns of $Q$.
    solution: In the eigenbasis $x^T S x$ is a weighted average of the eigenvalues, so it is never below the smaller one.
tests:
  - seed: 1
    answers: {values: '-1, 9', factors: 'Q = [2 -1; 1 2]/√5, D = diag(-1, 9)', lowest: '-1'}
    expect: {values: correct, factors: correct, lowest: correct}
  - seed: 1
    answers: {values: '1, 7', factors: 'Q = [2 -1; 1 2], D = diag(-1, 9)', lowest: '1'}
    expect: {values: incorrect, factors: not-unit, lowest: follow-through}
