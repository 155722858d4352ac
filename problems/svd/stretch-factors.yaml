title: How far a matrix can stretch
tags: [svd]
given:
  L: random_frame(3)
  R: random_frame(2)
  a: random_integer(1, 2)
  # Perpendicular columns times perpendicular rows: an SVD but for the lengths.
  A: L^T [[a, 0], [0, 1], [0, 0]] R
  G: A^T A
  one: a norm(L[1]) norm(R[1])
  other: norm(L[2]) norm(R[2])
  v: R[1]/norm(R[1])
require: [one > other, norm(A)^2 <= 150, 'norm(A[1]) norm(A[2]) norm(A[3]) > 0']
text: |
  The matrix $A = {{ A }}$ maps the unit circle to an ellipse in space.
parts:
  gram:
    ask: Compute $A^T A$. Type it as in `[1 2; 2 5]`.
    answer: scatter(A)
    hint: Its entries are inner products of the columns of $A$.
  axes:
    ask: List the singular values of $A$, largest first. They are the lengths of the ellipse's half-axes.
    answer: singular_values(A)
    points: 2
    hint: The squared length of $Ax$ is $x^T A^T A x$.
  input:
    ask: Which unit vector $x$ makes $Ax$ longest?
    answer: principal_direction(gram, 1)
    hint: It lies in the plane, and it is an eigenvector of a matrix that you have already.
tests:
  - answers: {gram: '{{ G }}', axes: '{{ one }}, {{ other }}', input: '{{ v }}'}
    expect: {gram: correct, axes: correct, input: correct}
  - answers: {axes: '{{ one }}^2, {{ other }}^2'}
    expect: {axes: squared}
  - answers: {axes: '{{ other }}, {{ one }}'}
    expect: {axes: wrong-order}
