title: Which right-hand sides can be reached?
tags: [subspaces, rank]
given:
  P: random_invertible(3)
  j: random_choice([-2, -1, 1, 2])
  k: random_choice([-2, -1, 1, 2])
  A: P [[1, 0, j], [0, 1, k], [0, 0, 0]]
  # The last column of P lies outside the column space.
  outside: random_integer(0, 1)
  b: P (random_choice([-2, 2, 3]), random_choice([-1, 1, 3]), outside)
  u: P (1, 0, 0)
  v: P (0, 1, 0)
  n: inverse(P)[3]
require: [norm(A)^2 <= 60, norm(b)^2 <= 90, 'n[1] n[2] n[3] != 0']
text: |
  The system $Ax = b$ has $A = {{ A }}$ and $b = {{ b }}$.
parts:
  columns:
    ask: Give a basis of the column space of $A$, as vectors in parentheses with commas between them.
    answer: column_space(A)
    points: 2
    hint: Row reduction shows which columns to keep. Take them from $A$ itself.
  normal:
    ask: Give a nonzero vector that is perpendicular to the whole column space.
    answer: complement(columns)
    hint: It is enough to be perpendicular to each vector of your basis.
  solvable:
    ask: Does the system have a solution? Answer yes or no.
    answer: project(b, columns) = b
    hint: Every $Ax$ is perpendicular to the vector that you just found.
    solution: The quickest test is whether $b$ is perpendicular to the vector of the last part.
tests:
  - answers: {columns: '{{ u }} + {{ v }}, {{ v }}', normal: '{{ n }}'}
    expect: {columns: correct, normal: correct}
  - answers: {columns: '(1, 0, 0), (0, 1, 0)', normal: '(0, 0, 1)'}
    expect: {columns: outside-subspace, normal: follow-through}
  - answers: {columns: '{{ u }}, {{ v }}, {{ u }} + {{ v }}'}
    expect: {columns: dependent}
  - {seed: 0, answers: {solvable: 'no'}, expect: {solvable: correct}}
  - {seed: 1, answers: {solvable: 'yes'}, expect: {solvable: correct}}
