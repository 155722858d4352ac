assume: |
  Let n be a positive integer.
  Let A be an n x n matrix.
  Assume A^T = -A.
prove: For every vector x in R^n, x^T A x = 0.
solution: |
  Let x in R^n.
  Then x^T A x = (x^T A x)^T = x^T A^T x = -x^T A x.
  So 2 x^T A x = 0.
  Hence x^T A x = 0.
attempts:
  with a name for the form:
    proof: |
      Fix $x \in \mathbb{R}^n$ and set $q = \langle x, Ax \rangle$.
      Then \[ q = \langle A^\top x, x \rangle = -\langle Ax, x \rangle = -q. \]
      It follows that $q = 0$.
    expect: correct
  from the sum with the transpose:
    proof: |
      Let x ∈ ℝⁿ.
      Since A + Aᵀ = 0, we have 0 = xᵀ(A + Aᵀ)x = xᵀAx + xᵀAᵀx = 2xᵀAx.
      Therefore xᵀAx = 0.
    expect: correct
  by contradiction:
    proof: |
      Let x be a vector in R^n.
      Suppose for contradiction that x^T A x != 0.
      We have x^T A x = x^T A^T x = -x^T A x.
      Dividing by x^T A x, 1 = -1.
      This is a contradiction.
      So x^T A x = 0.
    expect: correct
  the matrix taken as symmetric:
    proof: |
      Let x in R^n.
      Then A x = A^T x = -A x.
      So A x = 0.
      Hence x^T A x = 0.
    expect: false-step
    line: 2
  shapes that do not fit:
    proof: |
      Let x in R^n.
      Then x^T A x = x A^T x^T = -x^T A x.
      Hence x^T A x = 0.
    expect: ill-formed
    line: 2
  the goal from a hypothesis:
    proof: |
      Let x in R^n.
      Since A^T = -A, x^T A x = 0.
    expect: skipped-argument
