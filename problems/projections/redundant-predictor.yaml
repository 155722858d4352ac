title: Many solutions, one fit
tags: [projections, least-squares, rank]
given:
  F: random_frame(3)
  u: F[1]
  k: random_choice([-3, -2, 2, 3])
  m: random_choice([-3, -2, -1, 1, 2, 3])
  A: '[u, k u]^T'
  y: m u + random_choice([-1, 1]) F[2] + random_integer(-1, 1) F[3]
require: ['u[1] u[2] u[3] != 0', 'y[1] != m u[1]', norm(y)^2 <= 80]
text: |
  The second predictor in $A = {{ A }}$ is a multiple of the first, so $A^T A$ has no inverse. The
  response is $y = {{ y }}$.
parts:
  solution:
    ask: Give any one vector $x$ that makes $\|Ax - y\|$ as small as it can be.
    answer: least_squares(A, y)
    points: 2
    hint: The normal equations still hold. They just say the same thing twice.
  fitted:
    ask: Find the fitted vector $Ax$.
    answer: A solution
    hint: What is left of $y$ should be perpendicular to both columns.
    solution: Every minimizer gives this same vector, the projection of $y$ onto the column space.
  shortest:
    ask: Of all the minimizers, which is the shortest?
    answer: project(solution, column_space(A^T))
    hint: Any two differ by a vector of the null space. Remove the part of yours that lies in it.
tests:
  - answers: {solution: '({{ m }} - {{ k }}, 1)', fitted: '{{ m }} * {{ u }}', shortest: '{{ m }} * (1, {{ k }})/(1 + ({{ k }})^2)'}
    expect: {solution: correct, fitted: correct, shortest: correct}
  - answers: {solution: '{{ m }} * {{ u }}'}
    expect: {solution: wrong-shape}
