title: From a polynomial to an eigenvector
tags: [eigen, determinant]
given:
  t: real()
  high: random_integer(1, 6)
  low: random_choice([-4, -3, -2, -1, 1, 2, 3])
  P: random_invertible(2)
  A: P diag(high, low) P^-1
  v: P (1, 0)
  w: P (0, 1)
require: [high > low, high + low != 0, norm(A)^2 <= 250, 'A[1, 2] A[2, 1] != 0']
text: |
  This problem is about $A = {{ A }}$.
parts:
  polynomial:
    ask: Write $\det(A - tI)$ as a polynomial in $t$.
    answer: charpoly(A, t)
    hint: Subtract $t$ on the diagonal only.
    mistakes:
      sign-of-trace: {answer: t^2 + trace(A) t + det(A), feedback: Check the sign of the term in $t$.}
  values:
    ask: List both eigenvalues, with a comma between them.
    answer: eigenvalues(A)
    hint: They make the polynomial zero. As a check, they add up to the trace.
  vector:
    ask: Give an eigenvector, of any length, for the eigenvalue that you listed first.
    answer: eigenvector(A, values[1])
    points: 2
    hint: Subtract that eigenvalue on the diagonal, and find a vector that the result sends to zero.
tests:
  - answers: {polynomial: '(t - {{ high }})(t - {{ low }})', values: '{{ low }}, {{ high }}', vector: '{{ w }}'}
    expect: {polynomial: correct, values: correct, vector: correct}
  - answers: {polynomial: '(t + {{ high }})(t + {{ low }})', values: '{{ low }}, {{ high }}', vector: '{{ v }}'}
    expect: {polynomial: sign-of-trace, vector: wrong-component}
  - answers: {values: '{{ high }}', vector: '(0, 0)'}
    expect: {values: incomplete, vector: zero-vector}
