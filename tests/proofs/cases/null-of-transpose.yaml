assume: |
  Let m, n be positive integers.
  Let A be an m x n matrix.
prove: col(A)^perp = null(A^T).
solution: |
  Let y in col(A)^perp.
  Since A A^T y in col(A), y^T A A^T y = 0.
  So ||A^T y||^2 = 0, and A^T y = 0.
  Hence col(A)^perp subset null(A^T).
  Conversely, let y in null(A^T).
  Let z in col(A).
  Choose a vector x in R^n with z = A x.
  Then y^T z = (A^T y)^T x = 0.
  So y is orthogonal to col(A).
  Hence null(A^T) subset col(A)^perp.
  Therefore col(A)^perp = null(A^T).
attempts:
  one inclusion only:
    proof: |
      Let y in col(A)^perp.
      Since A A^T y in col(A), y^T A A^T y = 0.
      So A^T y = 0.
      Hence col(A)^perp subset null(A^T).
    expect: goal-not-reached
valid:
  both directions for one vector: |
    Let $y \in \mathbb{R}^m$.
    Suppose $A^T y = 0$. Then for every $x \in \mathbb{R}^n$, $\langle y, Ax\rangle = \langle A^Ty, x\rangle = 0$. So $y \in \operatorname{col}(A)^\perp$.
    Conversely, suppose $y \in \operatorname{col}(A)^\perp$. Then $\|A^Ty\|^2 = \langle y, A(A^Ty)\rangle = 0$, so $y \in \operatorname{null}(A^T)$.
    Hence $\operatorname{col}(A)^\perp = \operatorname{null}(A^T)$.
  by equivalences: |
    Let y ∈ ℝᵐ.
    Then y ∈ col(A)^⊥ if and only if yᵀAx = 0 for all x ∈ ℝⁿ.
    Also Aᵀy = 0 if and only if yᵀAx = 0 for all x ∈ ℝⁿ.
    So y ∈ col(A)^⊥ if and only if y ∈ null(Aᵀ).
    Therefore col(A)^⊥ = null(Aᵀ).
  by projection: |
    Let y in null(A^T).
    Write proj(col(A), y) = A x for some x in R^n.
    Then ||proj(col(A), y)||^2 = y^T A x = 0.
    So y in col(A)^perp.
    Conversely, let y in col(A)^perp.
    Define w = A^T y. Then A w in col(A).
    So w^T w = y^T A w = 0. Thus w = 0 and y in null(A^T).
