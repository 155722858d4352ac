title: Keeping the larger layer
tags: [svd, low-rank]
given:
  L: random_frame(3)
  R: random_frame(2)
  u: L[1]
  w: L[2]
  v: R[1]
  z: R[2]
  a: random_integer(3, 5)
  b: a + random_choice([-1, 1])
  left: a u v^T
  right: b w z^T
  A: left + right
  one: a norm(u) norm(v)
  other: b norm(w) norm(z)
# The larger coefficient goes with the smaller term, so that it is no shortcut.
require: [(a - b)(one - other) < 0, norm(v)^2 <= 5]
text: |
  Let $A = {{ a }}\, u v^T + {{ b }}\, w z^T$, where $u = {{ u }}$ is perpendicular to $w = {{ w }}$,
  and $v = {{ v }}$ is perpendicular to $z = {{ z }}$.
parts:
  values:
    ask: List the two singular values of $A$, largest first.
    answer: singular_values(A)
    points: 2
    hint: The sum is nearly an SVD already, but singular vectors have length 1.
    solution: Scaling the four vectors to length 1 moves their lengths into the coefficients.
    mistakes:
      coefficients: {answer: 'principal_variances(diag(a, b))', feedback: The coefficients are singular values only when all four vectors have length 1.}
  nearest:
    ask: Find the matrix of rank 1 that is nearest to $A$ in summed squared error. Type it as in `[1 2; 3 4; 5 6]`.
    answer: best_rank(A, 1)
    points: 2
    hint: Keep one of the two terms. What measures the size of a term?
  error:
    ask: What is that summed squared error?
    answer: values[2]^2
    hint: You can read it from the singular values, without subtracting the matrices.
    mistakes:
      not-squared: {answer: 'singular_values(A)[2]', feedback: That is the root of the summed squared error., credit: 0.5}
tests:
  - seed: 0
    answers: {values: 'sqrt(480), sqrt(250)', nearest: '[-8 -4; 8 4; 16 8]', error: '250'}
    expect: {values: correct, nearest: correct, error: correct}
  - seed: 0
    answers: {values: '5, 4', nearest: '{{ left }}', error: '16'}
    expect: {values: coefficients, nearest: wrong, error: follow-through}
