title: A projection matrix shortens
tags: [proof, projections, matrices, inequalities]
parts:
  proof:
    ask: Show that a symmetric matrix that equals its own square makes no vector longer.
    assume: |
      Let d be a positive integer.
      Let P be a symmetric d x d matrix.
      Assume P^2 = P.
    prove: |
      For every vector x in R^d, ||P x||^2 <= ||x||^2.
    hint: Show that $Px$ and $x - Px$ are perpendicular.
    solution: |
      Let x in R^d.
      Then (P x)^T (x - P x) = x^T P x - x^T P^2 x = 0.
      So ||x||^2 = ||P x||^2 + ||x - P x||^2 >= ||P x||^2.
tests:
  # Through the complementary projection.
  - answers:
      proof: |
        Let $Q = I - P$. Then $Q^T Q = I - 2P + P^2 = Q$.
        Let $x \in \mathbb{R}^d$. Then $\|x\|^2 - \|Px\|^2 = x^T Q x = \|Qx\|^2 \ge 0$.
    expect: {proof: correct}
  # The inverse may not exist.
  - answers:
      proof: |
        We have P = P^-1 P^2 = I.
    expect: {proof: ill-formed}
    line: {proof: 1}
  # Treats P as an orthogonal matrix.
  - answers:
      proof: |
        Let x in R^d.
        Then ||P x||^2 = x^T P^T P x
          = x^T x.
    expect: {proof: false-step}
    line: {proof: 3}
