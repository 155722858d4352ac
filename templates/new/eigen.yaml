# Eigenvalues and a diagonalization, built backwards from the answer
title: Diagonalize a matrix
tags: [eigen]
given:
  t: real()  # a symbol that answers may use
  a: random_integer(1, 5)
  b: random_choice([-3, -2, -1])
  P: random_invertible(2)  # its inverse is whole too, so A is
  A: P diag(a, b) P^-1
require:
  - norm(A) < 20
text: |
  Let $A = {{ A }}$.
parts:
  polynomial:
    ask: Write $\det(A - tI)$ as a polynomial in $t$.
    answer: charpoly(A, t)
  values:
    ask: List the eigenvalues.
    answer: eigenvalues(A)  # in any order
  factors:
    ask: Write $A = P D P^{-1}$. Type `P = [a b; c d], D = diag(x, y)`.
    answer: diagonalization(A)  # any order and any scale
    points: 2
tests:
  - answers: {values: '{{ b }}, {{ a }}', factors: 'P = {{ P }}, D = diag({{ a }}, {{ b }})'}
    expect: {values: correct, factors: correct}
