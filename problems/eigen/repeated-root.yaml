title: Does a repeated eigenvalue have enough eigenvectors?
tags: [eigen, diagonalization, ties]
given:
  B: random_invertible(3)
  a: random_choice([-2, -1, 1, 2, 3])
  b: a + random_choice([-2, -1, 1, 2])
  # A shear of 1 costs the repeated eigenvalue an eigenvector.
  shear: random_integer(0, 1)
  A: B [[a, shear, 0], [0, a, 0], [0, 0, b]] B^-1
  v: B (0, 0, 1)
require:
  - b != 0
  - norm(v) > 1
  - norm(A)^2 <= 90
  - (A[1, 2]^2 + A[1, 3]^2 + A[2, 3]^2)(A[2, 1]^2 + A[3, 1]^2 + A[3, 2]^2) > 0  # not triangular
text: |
  The characteristic polynomial of $A = {{ A }}$ has the double root {{ a }} and the simple root {{ b }}.
parts:
  space:
    ask: Give a basis of the eigenspace of {{ a }}, as vectors in parentheses with commas between them.
    answer: eigenspace(A, a)
    points: 2
    hint: Subtract the eigenvalue on the diagonal, row reduce, and count the free variables.
  single:
    ask: Give an eigenvector of length 1 for {{ b }}.
    answer: eigenvector(A, b, unit=true)
    hint: Find one of any length first.
  factors:
    ask: Write $A = P D P^{-1}$ as `P = [a b c; d e f; g h i], D = diag(x, y, z)`, or answer `not possible`.
    answer: diagonalization(A)
    hint: How many independent eigenvectors have you found, and how many does $P$ need?
tests:
  - answers: {space: '{{ v }}', single: '2 * {{ v }}'}
    expect: {space: wrong, single: not-unit}
  - seed: 2
    answers:
      space: '(1, 1, -1), (2, 0, 0)'
      single: '(-1, -1, 2)/√6'
      factors: 'P = [1 1 2; 1 1 0; -2 -1 0], D = diag(-3, -2, -2)'
    expect: {space: correct, single: correct, factors: correct}
  - {seed: 2, answers: {space: '(1, 0, 0)', factors: not possible}, expect: {space: incomplete, factors: incorrect}}
  - {seed: 1, answers: {factors: not possible}, expect: {factors: correct}}
