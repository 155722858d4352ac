title: Projecting onto a plane by way of its normal
tags: [projections, orthogonality]
given:
  F: random_frame(3)
  n: F[1]
  flat: random_choice([-2, -1, 1, 2]) F[2] + random_choice([-1, 1]) F[3]
  x: flat + random_choice([-2, -1, 1, 2]) n
  N: '[n]^T [n]'
  nn: n^T n
require: ['n[1] n[2] n[3] x[1] x[2] x[3] != 0', norm(x)^2 <= 70]
text: |
  A plane through the origin is perpendicular to $n = {{ n }}$. Type a matrix row by row, as in
  `[1 2 3; 4 5 6; 7 8 9]/10`.
parts:
  line:
    ask: Find the matrix of the orthogonal projection onto the line through $n$.
    answer: projector(span(n))
    hint: Write the projection of a general vector as a matrix times that vector.
    mistakes:
      not-divided: {answer: N, feedback: 'That is $n n^T$, which projects only if $n$ has length 1.'}
  plane:
    ask: Find the matrix $M$ of the orthogonal projection onto the plane.
    answer: identity(3) - line
    hint: A vector is the sum of its two projections.
  shadow:
    ask: Which point of the plane is nearest to $x = {{ x }}$?
    answer: plane x
    hint: One of your matrices finds it. The result should be perpendicular to $n$.
  facts:
    ask: Which of these hold for $M$? List all that do, with commas between them.
    choices:
      a: $M^2 = M$
      b: $M^T M = I$
      c: $M$ has an inverse.
      d: $M^T = M$
    answer: [a, d]
    hint: What happens to $n$, and what happens to a point that is in the plane already?
    solution: Projecting twice changes nothing more. Since $Mn = 0$, no matrix can undo $M$.
tests:
  - answers: {line: '{{ N }}/{{ nn }}', plane: 'I - {{ N }}/{{ nn }}', shadow: '{{ flat }}', facts: 'a, d'}
    expect: {line: correct, plane: correct, shadow: correct, facts: correct}
  - answers: {line: '{{ N }}', plane: 'I - {{ N }}', facts: 'a, b, d'}
    expect: {line: not-divided, plane: follow-through, facts: incorrect}
