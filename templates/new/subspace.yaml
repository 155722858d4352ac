# Bases and a projection, where any valid basis is right
title: A plane and its complement
tags: [subspaces, projection]
given:
  A: random_matrix(2, 3, -2, 2)
  x: random_vector(3, -3, 3)
require:
  - rank(A) = 2
  - norm(A x) norm(project(x, null_space(A))) != 0
text: |
  Let $A = {{ A }}$ and $x = {{ x }}$.
parts:
  rows:
    ask: Give a basis of the row space of $A$.
    answer: column_space(A^T)
  kernel:
    ask: Give a basis of the null space of $A$.
    answer: null_space(A)
  shadow:
    ask: Project $x$ onto the null space.
    answer: project(x, kernel)  # onto the span of what the student gave
    mistakes:
      # A mistake of your own: what it computes, what to say, and its share of the points.
      other-piece:
        answer: x - project(x, kernel)
        feedback: That is what is left of $x$ once the projection is taken away.
        credit: 0.25
tests:
  - answers: {rows: '{{ A }}^T', kernel: '(0, 0)'}
    expect: {rows: correct, kernel: wrong}
