title: Checking an eigenvector needs no polynomial
tags: [eigen]
given:
  P: random_invertible(3)
  a: random_choice([-3, -2, 3, 4])
  b: random_choice([-2, -1, 2, 3])
  A: P diag(a, b, 1) P^-1
  v: P (1, 0, 0)
  w: P (0, 1, random_integer(0, 1))
  k: random_integer(2, 5)
require: [a != b, norm(A)^2 <= 160, norm(v)^2 > 1, norm(w)^2 > 1, a != k, a + k != 0]
text: |
  The vector $v = {{ v }}$ is an eigenvector of $A = {{ A }}$.
parts:
  value:
    ask: What is its eigenvalue?
    answer: dot(v, A v)/dot(v, v)
    hint: Compute $Av$, and compare it with $v$.
  other:
    ask: Is $w = {{ w }}$ an eigenvector too? Answer yes or no.
    answer: rank([w, A w]) = 1
    hint: One factor has to work for all three entries.
  shifted:
    ask: $v$ is also an eigenvector of $A^2 + {{ k }} I$. With which eigenvalue?
    answer: value^2 + k
    hint: Apply the matrix to $v$ one term at a time, without squaring $A$.
    mistakes:
      doubled: {answer: 2a + k, feedback: Applying $A$ twice multiplies by the eigenvalue twice.}
tests:
  - answers: {value: '{{ a }}', shifted: '({{ a }})^2 + {{ k }}'}
    expect: {value: correct, shifted: correct}
  - answers: {value: '{{ a }} + 1 = {{ a }}', shifted: '2 * {{ a }} + {{ k }}'}
    expect: {value: false-working, shifted: doubled}
  - {seed: 0, answers: {other: 'no'}, expect: {other: correct}}
  - {seed: 1, answers: {other: 'yes'}, expect: {other: correct}}
