title: Splitting a force along a rail
tags: [projections, orthogonality]
given:
  F: random_frame(3)
  a: F[1]
  k: random_choice([-2, -1, 2, 3])
  j: random_choice([-2, -1, 1, 2])
  across: j F[2] + random_integer(-1, 1) F[3]
  f: k a + across
  gap: across^T across
  inner: f^T a
require: [norm(f)^2 <= 110, 'f[1] f[2] f[3] != 0']
text: |
  A straight rail runs along $a = {{ a }}$. A force $f = {{ f }}$ acts on a trolley that rides on it.
parts:
  along:
    ask: Find the vector that is the orthogonal projection of $f$ onto the rail.
    answer: project(f, span(a))
    points: 2
    hint: It is a multiple of $a$. Choose the multiple so that what is left of $f$ is perpendicular to $a$.
    mistakes:
      not-divided: {answer: 'dot(f, a) a', feedback: 'This would do if $a$ had length 1. Divide by $a^T a$.'}
      divided-by-length: {answer: 'dot(f, a) a/norm(a)', feedback: 'Divide by the squared length of $a$, since $a$ appears twice.'}
  rest:
    ask: Which vector is left to press against the rail?
    answer: f - along
    hint: The two pieces add up to $f$.
  size:
    ask: How long is that leftover vector?
    answer: norm(rest)
    hint: Use the theorem of Pythagoras in three dimensions.
tests:
  - answers: {along: '{{ k }} {{ a }}', rest: '{{ across }}', size: 'sqrt({{ gap }})'}
    expect: {along: correct, rest: correct, size: correct}
  - answers: {along: '{{ inner }} {{ a }}'}
    expect: {along: not-divided}
