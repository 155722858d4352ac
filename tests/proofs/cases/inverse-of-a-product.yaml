assume: |
  Let n be a positive integer.
  Let A, B be n x n matrices.
  Assume A is invertible and B is invertible.
prove: A B is invertible and (A B)^-1 = B^-1 A^-1.
solution: |
  We have (A B)(B^-1 A^-1) = A (B B^-1) A^-1 = A A^-1 = I.
  Also (B^-1 A^-1)(A B) = B^-1 (A^-1 A) B = B^-1 B = I.
  So A B is invertible and (A B)^-1 = B^-1 A^-1.
valid:
  a left inverse only: |
    Let $C = B^{-1} A^{-1}$. Then $CAB = B^{-1} B = I$.
    Hence $AB$ is invertible and $(AB)^{-1} = C$.
