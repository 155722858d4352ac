title: Powers through a diagonalization
tags: [eigen, diagonalization]
given:
  B: random_invertible(2)
  a: random_choice([-2, 2, 3])
  b: random_choice([-1, 1])
  A: B diag(a, b) B^-1
  k: random_integer(4, 5)
  Ak: B diag(a^k, b^k) B^-1
require: [norm(A)^2 <= 150, norm(Ak) <= 800, 'A[1, 2] A[2, 1] != 0']
text: |
  The aim is a high power of $A = {{ A }}$, with little multiplying. Type a matrix row by row, as in `[1 2; 3 4]`.
parts:
  basis:
    ask: Find an invertible $P$ for which $P^{-1} A P$ is diagonal.
    answer: modal_matrix(A)
    points: 2
    hint: Read $AP = PD$ one column at a time.
  diagonal:
    ask: For your $P$, what is $D = P^{-1} A P$?
    answer: basis^-1 A basis
    hint: You need not invert anything. Mind the order of your columns.
  power:
    ask: Find $A^{{ k }}$.
    answer: A^k
    points: 2
    hint: Write $P D P^{-1}$ twice in a row, and see what cancels.
    solution: All the inner factors cancel, which leaves $P D^{{ k }} P^{-1}$.
    mistakes:
      entry-by-entry:
        answer: '[[A[1, 1]^k, A[1, 2]^k], [A[2, 1]^k, A[2, 2]^k]]'
        feedback: Raising each entry to the power works only for a diagonal matrix.
tests:
  - answers: {basis: '{{ B }}', diagonal: 'diag({{ a }}, {{ b }})', power: '{{ Ak }}'}
    expect: {basis: correct, diagonal: correct, power: correct}
  - answers: {basis: '{{ B }}', diagonal: 'diag({{ b }}, {{ a }})', power: '{{ Ak }}^T'}
    expect: {diagonal: wrong, power: transposed}
