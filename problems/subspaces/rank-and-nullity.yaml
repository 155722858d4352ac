title: What a matrix keeps and what it loses
tags: [subspaces, rank]
given:
  # The last row of R is a pivot row or zero, so the rank is 2 or 3.
  pivot: random_integer(0, 1)
  a: random_choice([-2, -1, 1, 2])
  b: random_choice([-2, -1, 1, 2])
  c: random_integer(-2, 2)
  d: random_choice([-1, 1])
  R: [[1, 0, a, c], [0, 1, b, d], [0, 0, 0, pivot]]
  L: random_invertible(3)
  A: L R
require: [norm(A)^2 <= 90, 'norm(A[1]) norm(A[2]) norm(A[3]) > 0']
text: |
  Row reduce $A = {{ A }}$.
parts:
  pivots:
    ask: What is its rank?
    answer: rank(A)
    hint: Count the rows that are not zero once the reduction is done.
  nullity:
    ask: What dimension does that leave for the null space?
    answer: 4 - pivots
    hint: Each column has either a pivot or a free variable.
    mistakes:
      counted-rows: {answer: 3 - rank(A), feedback: Subtract the rank from the number of columns rather than rows.}
  kernel:
    ask: Give a basis of the null space, as vectors in parentheses with commas between them.
    answer: null_space(A)
    points: 2
    hint: Set one free variable to 1 and any other to 0, then solve for the rest.
tests:
  - answers: {pivots: '2 + {{ pivot }}', nullity: '2 - {{ pivot }}'}
    expect: {pivots: correct, nullity: correct}
  - answers: {nullity: '1 - {{ pivot }}', kernel: '({{ a }}, {{ b }}, 1, 0)'}
    expect: {nullity: counted-rows, kernel: outside-subspace}
  - seed: 0
    answers: {kernel: '(-2, 1, -1, 0)'}
    expect: {kernel: correct}
