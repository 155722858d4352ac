title: Determinants without entries
tags: [matrices, determinant]
given:
  n: random_integer(3, 4)
  a: random_choice([-5, -4, -3, -2, 2, 3, 4, 5])
  b: random_choice([-8, -6, -3, -2, 2, 3, 6, 8])
  k: random_choice([-2, 2, 3])
require: [abs(a) != abs(b)]
text: |
  $A$ and $B$ are ${{ n }} \times {{ n }}$ matrices with $\det A = {{ a }}$ and $\det B = {{ b }}$.
parts:
  scaled:
    ask: Let $C = {{ k }} A$. Find $\det C$.
    answer: k^n a
    hint: What does scaling a single row do to a determinant?
    solution: Every one of the {{ n }} rows is scaled, and each brings a factor of {{ k }}.
    mistakes:
      scaled-once: {answer: k a, feedback: That is the effect of scaling one row. Here every row is scaled.}
  swapped:
    ask: The first two rows of $C$ trade places. What is the determinant now?
    answer: -scaled
    hint: Try it on the identity matrix.
  mixed:
    ask: Find $\det(A^{-1} B^T)$.
    answer: b/a
    hint: The determinant of a product is the product of the determinants. Apply that to $A^{-1} A$ first.
    solution: Transposing leaves a determinant alone, and inverting gives its reciprocal.
    mistakes:
      negated-for-inverse: {answer: -a b, feedback: 'The inverse has the reciprocal determinant, not the negative.'}
tests:
  - answers: {scaled: '({{ k }})^{{ n }} * {{ a }}', swapped: '-({{ k }})^{{ n }} * {{ a }}', mixed: '{{ b }}/{{ a }}'}
    expect: {scaled: correct, swapped: correct, mixed: correct}
  - answers: {scaled: '{{ k }} * {{ a }}', swapped: '-{{ k }} * {{ a }}', mixed: '-{{ a }} * {{ b }}'}
    expect: {scaled: scaled-once, swapped: follow-through, mixed: negated-for-inverse}
