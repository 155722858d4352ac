assume: |
  Let n be a positive integer.
  Let A, B be n x n matrices.
  Assume A is invertible and B is invertible.
prove: A B is invertible and (A B)^-1 = B^-1 A^-1.
solution: |
  We have (A B)(B^-1 A^-1) = A (B B^-1) A^-1 = A A^-1 = I.
  Also (B^-1 A^-1)(A B) = B^-1 (A^-1 A) B = B^-1 B = I.
  So A B is invertible and (A B)^-1 = B^-1 A^-1.
attempts:
  a left inverse only:
    proof: |
      Let $C = B^{-1} A^{-1}$. Then $CAB = B^{-1} B = I$.
      Hence $AB$ is invertible and $(AB)^{-1} = C$.
    expect: correct
  both products, each in one step:
    proof: |
      Then (A B)(B^-1 A^-1) = I. Also (B^-1 A^-1)(A B) = I.
      So A B is invertible and (A B)^-1 = B^-1 A^-1.
    expect: correct
  one product, in one step:
    proof: Then (A B)(B^-1 A^-1) = I. So A B is invertible and (A B)^-1 = B^-1 A^-1.
    expect: correct
  the product only under a condition:
    proof: If A = 0 then (A B)(B^-1 A^-1) = I. So A B is invertible and (A B)^-1 = B^-1 A^-1.
    expect: skipped-argument
  other products:
    proof: We have A A^-1 = I and B B^-1 = I. So A B is invertible and (A B)^-1 = B^-1 A^-1.
    expect: skipped-argument
valid:
  the product without its brackets: |
    Then A B B^-1 A^-1 = I. So A B is invertible and (A B)^-1 = B^-1 A^-1.
