title: Order matters in a product
tags: [matrices]
given:
  A: random_matrix(2, 2, -3, 4)
  B: random_matrix(2, 2, -2, 3)
  AB: A B
  BA: B A
require:
  - A[1, 2] A[2, 1] B[1, 1] B[2, 2] det(A) det(B) != 0
  - A != A^T
  - B != B^T
  - AB != AB^T
  - BA != BA^T
  - AB != BA
  - AB != BA^T
text: |
  Let $A = {{ A }}$ and $B = {{ B }}$. Type a matrix row by row, as in `[1 2; 3 4]`.
parts:
  product:
    ask: Compute $AB$.
    answer: A B
    hint: Each entry pairs a row of the left factor with a column of the right one.
    mistakes:
      swapped-factors: {answer: B A, feedback: That is $BA$. The rows come from the left factor.}
      entry-by-entry:
        answer: '[[A[1, 1] B[1, 1], A[1, 2] B[1, 2]], [A[2, 1] B[2, 1], A[2, 2] B[2, 2]]]'
        feedback: You multiplied matching entries. A matrix product pairs rows with columns.
  reverse:
    ask: Compute $BA$.
    answer: B A
    hint: Start again, with the rows of $B$ this time.
    mistakes:
      assumed-commuting: {answer: A B, feedback: 'That is $AB$, and these two matrices do not commute.'}
  flipped:
    ask: Without multiplying again, write down $B^T A^T$.
    answer: transpose(product)
    hint: What does transposing a product do to the order of its factors?
    solution: Transposing reverses a product, so $B^T A^T = (AB)^T$.
    mistakes:
      kept-order: {answer: (B A)^T, feedback: 'That is $(BA)^T$, which equals $A^T B^T$.'}
tests:
  - answers: {product: '{{ AB }}', reverse: '{{ BA }}', flipped: '{{ AB }}^T'}
    expect: {product: correct, reverse: correct, flipped: correct}
  - answers: {product: '{{ BA }}', reverse: '{{ AB }}', flipped: '{{ BA }}^T'}
    expect: {product: swapped-factors, reverse: assumed-commuting, flipped: follow-through}
  - answers: {product: '{{ AB }}^T'}
    expect: {product: transposed}
