assume: |
  Let n be a positive integer.
  Let A be a symmetric n x n matrix.
  Assume A is positive definite and A is invertible.
prove: For every nonzero vector x in R^n, x^T A^-1 x > 0.
solution: |
  Let x be a nonzero vector in R^n.
  Define y = A^-1 x. Then x = A y, so y != 0.
  Hence x^T A^-1 x = (A y)^T y = y^T A y > 0.
attempts:
  the zero vector forgotten:
    proof: |
      Let x in R^n.
      Define y = A^-1 x.
      Then y^T A y > 0.
      So x^T A^-1 x > 0.
    expect: false-step
    line: 3
  only for a fixed vector:
    proof: |
      Let x be a nonzero vector in R^n with A x = x.
      Then A^-1 x = x.
      So x^T A^-1 x = ||x||^2 > 0.
    expect: goal-not-reached
valid:
  with a preimage: |
    Let $x \in \mathbb{R}^n$ be nonzero. Since $A$ is invertible, there exists a vector $y \in \mathbb{R}^n$ such that $x = Ay$. Clearly $y \ne 0$. Then
    \begin{align*}
    x^\top A^{-1} x &= y^\top A^\top A^{-1} A y \\
    &= y^\top A y > 0,
    \end{align*}
    because $A$ is positive definite.
  in one chain: |
    Take x ∈ ℝⁿ with x ≠ 0.
    Then A⁻¹x ≠ 0.
    So 0 < (A⁻¹x)ᵀA(A⁻¹x) = (A⁻¹x)ᵀx = xᵀA⁻¹x.
  by contradiction: |
    Let x be a nonzero vector in R^n and suppose for contradiction that x^T A^-1 x <= 0.
    Put z = A^-1 x. Then z^T A z = x^T A^-1 x <= 0.
    By positive definiteness, z = 0.
    Thus x = A z = 0. This is a contradiction.
