title: Undoing a product
tags: [proof, matrices, inverses]
parts:
  proof:
    ask: >-
      Show that a product of invertible matrices is invertible, and that the inverses come in the
      opposite order.
    assume: |
      Let n be a positive integer.
      Let A, B be n x n matrices.
      Assume A is invertible and B is invertible.
    prove: |
      A B is invertible and (A B)^-1 = B^-1 A^-1.
    hint: Multiply $AB$ by the matrix that is claimed to be its inverse.
    solution: |
      We have (A B)(B^-1 A^-1) = A (B B^-1) A^-1 = A A^-1 = I.
      Also (B^-1 A^-1)(A B) = B^-1 (A^-1 A) B = B^-1 B = I.
      So A B is invertible and (A B)^-1 = B^-1 A^-1.
tests:
  # Names the candidate.
  - answers:
      proof: |
        Let $C = B^{-1} A^{-1}$. Then $CAB = B^{-1} A^{-1} A B = B^{-1} B = I$ and $ABC = A B B^{-1} A^{-1} = A A^{-1} = I$.
        Hence $AB$ is invertible and $(AB)^{-1} = C$.
    expect: {proof: correct}
  # Keeps the order.
  - answers:
      proof: |
        We have (A B)(A^-1 B^-1) = A A^-1 B B^-1 = I.
        So A B is invertible.
    expect: {proof: false-step}
    line: {proof: 1}
  - answers:
      proof: |
        Therefore A B is invertible and (A B)^-1 = B^-1 A^-1.
    expect: {proof: skipped-argument}
