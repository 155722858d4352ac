title: Straightening a basis
tags: [subspaces, projections, orthogonality]
given:
  F: random_frame(3)
  a: F[1]
  k: random_choice([-2, -1, 1, 2])
  r: random_choice([-1, 1, 2]) F[2]
  b: k a + r
  n: F[3]
  aa: a^T a
  bb: b^T b
  rr: r^T r
  nn: n^T n
require: ['n[1] n[2] n[3] != 0', bb <= 50]
text: |
  The vectors $a = {{ a }}$ and $b = {{ b }}$ span a plane, but they are not perpendicular.
parts:
  remainder:
    ask: Subtract from $b$ its projection onto $a$. Which vector remains?
    answer: b - project(b, span(a))
    hint: You can check it, since its inner product with $a$ must be zero.
    mistakes:
      not-divided: {answer: 'b - dot(b, a) a', feedback: 'The projection needs a division by $a^T a$, as $a$ is no unit vector.'}
  basis:
    ask: Give an orthonormal basis of the plane, as two vectors with a comma between them.
    answer: orthonormal_basis(span(a, remainder))
    points: 2
    hint: You have a perpendicular pair already. What else does orthonormal ask for?
  third:
    ask: Which vector completes your pair to an orthonormal basis of the whole space?
    answer: orthonormal_basis(complement(span(a, remainder)))
    hint: Take any vector outside the plane, and repeat the process.
tests:
  - answers: {remainder: '{{ r }}', basis: '{{ a }}/sqrt({{ aa }}), {{ r }}/sqrt({{ rr }})', third: '{{ n }}/sqrt({{ nn }})'}
    expect: {remainder: correct, basis: correct, third: correct}
  - answers: {basis: '{{ a }}/sqrt({{ aa }}), {{ b }}/sqrt({{ bb }})', third: '{{ n }}'}
    expect: {basis: not-orthogonal, third: not-unit}
