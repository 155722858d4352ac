title: The one value that makes a matrix singular
tags: [matrices, determinant, symbols]
given:
  t: real()
  u: random_vector(3, -2, 3)
  v: random_vector(3, -2, 3)
  j: random_choice([-2, -1, 1, 2])
  k: random_choice([-1, 1])
  # M is singular. A hides its middle entry.
  M: '[u, j u + k v, v]^T'
  root: M[2, 2]
  A: M + (t - root) diag(0, 1, 0)
  slope: u[1] v[3] - u[3] v[1]
require: [slope root != 0, 'u[1] u[2] v[2] v[3] != 0', norm(M)^2 <= 70]
text: |
  One entry of $A = {{ A }}$ is a real number $t$ that you may choose.
parts:
  determinant:
    ask: Find $\det A$ in terms of $t$.
    answer: det(A)
    points: 2
    hint: Expand along a row or a column. The signs of the cofactors alternate.
  value:
    ask: For which $t$ does $A$ have no inverse?
    answer: t - det(A)/(A[1, 1] A[3, 3] - A[1, 3] A[3, 1])
    hint: What does the determinant say about an inverse?
    solution: A square matrix has no inverse exactly when its determinant is zero. The coefficient of $t$ in it is the minor of the middle entry.
  lost:
    ask: For that $t$, give a nonzero vector $x$ with $Ax = 0$.
    answer: up_to_scale((j, -1, k))
    hint: Look for a way to make one column from the other two.
    solution: The middle column is then {{ j }} times the first plus {{ k }} times the last.
tests:
  - answers: {determinant: '{{ slope }} * (t - {{ root }})', value: 't = {{ root }}', lost: '(-2 * {{ j }}, 2, -2 * {{ k }})'}
    expect: {determinant: correct, value: correct, lost: correct}
  - answers: {value: '{{ root }} or -{{ root }}', lost: '(0, 0, 0)'}
    expect: {value: hedged, lost: zero-vector}
