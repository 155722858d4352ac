title: Solving with an inverse
tags: [matrices, determinant]
given:
  a: random_integer(1, 5)
  b: random_choice([-3, -2, -1, 1, 2, 3])
  c: random_choice([-3, -2, -1, 1, 2, 3])
  d: random_integer(1, 5)
  A: [[a, b], [c, d]]
  x: random_vector(2, -3, 4)
  y: A x
require: [a != d, b != c, 2 <= abs(det(A)) <= 10, 'x[1] x[2] y[1] y[2] != 0', x != y]
text: |
  The matrix $A = {{ A }}$ sends an unknown vector $x$ to $y = {{ y }}$.
parts:
  determinant:
    ask: Find $\det A$.
    answer: det(A)
    hint: Multiply along each diagonal, and mind the signs.
    mistakes:
      added-diagonals: {answer: a d + b c, feedback: The product off the main diagonal is subtracted.}
  undo:
    ask: Find $A^{-1}$. Type it row by row, as in `[1 2; 3 4]/5`.
    answer: inverse(A)
    points: 2
    hint: Two entries trade places and two change sign. Check that $A$ times your matrix is $I$.
    mistakes:
      not-divided:
        answer: det(A) A^-1
        feedback: The entries are in place, but you must still divide by the determinant.
        credit: 0.5
      not-swapped:
        answer: '[[a, -b], [-c, d]]/det(A)'
        feedback: The two entries on the main diagonal must trade places.
  source:
    ask: Use your inverse to recover $x$.
    answer: undo y
    hint: Multiply both sides of $Ax = y$ on the left.
tests:
  - answers:
      determinant: '{{ a }} * {{ d }} - {{ b }} * {{ c }}'
      undo: '[[{{ d }}, -{{ b }}], [-{{ c }}, {{ a }}]]/({{ a }} * {{ d }} - {{ b }} * {{ c }})'
      source: '{{ x }}'
    expect: {determinant: correct, undo: correct, source: correct}
  - answers:
      determinant: '{{ a }} * {{ d }} + {{ b }} * {{ c }}'
      undo: '[[{{ d }}, -{{ b }}], [-{{ c }}, {{ a }}]]'
      source: '({{ a }} * {{ d }} - {{ b }} * {{ c }}) {{ x }}'
    expect: {determinant: added-diagonals, undo: not-divided, source: follow-through}
