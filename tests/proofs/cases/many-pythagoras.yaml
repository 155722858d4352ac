assume: |
  Let n, d be positive integers.
  Let u_1, ..., u_n be orthonormal vectors in R^d.
prove: For every integer p with 1 <= p <= n, ||sum_{j=1}^p u_j||^2 = p.
solution: |
  We use induction on p.
  Base case: p = 1.
  Then ||sum_{j=1}^1 u_j||^2 = ||u_1||^2 = 1.
  Inductive step: assume the claim holds for p, where 1 <= p < n.
  Define s = sum_{j=1}^p u_j. Then s^T u_{p+1} = 0.
  So ||sum_{j=1}^{p+1} u_j||^2 = ||s + u_{p+1}||^2 = ||s||^2 + ||u_{p+1}||^2 = p + 1.
attempts:
  as a double sum:
    proof: |
      Let $p$ be an integer with $1 \le p \le n$. Then
      \[ \Big\| \sum_{j=1}^p u_j \Big\|^2 = \sum_{i=1}^p \sum_{j=1}^p \langle u_i, u_j \rangle = \sum_{i=1}^p \langle u_i, u_i \rangle = p. \]
    expect: correct
  with a name for the sum:
    proof: |
      Fix an integer p with 1 ≤ p ≤ n.
      Let s = ∑_{j=1}^p u_j.
      By orthonormality, u_iᵀs = 1 for all i = 1, …, p.
      So ‖s‖² = ∑_{i=1}^p u_iᵀs = ∑_{i=1}^p 1 = p.
    expect: correct
  by induction:
    proof: |
      We use induction on p.
      Base case: p = 1. ||u_1||^2 = 1.
      Inductive step: assume the claim holds for p, where 1 <= p <= n - 1.
      ||sum_{j=1}^{p+1} u_j||^2 = ||sum_{j=1}^p u_j||^2 + 2 sum_{j=1}^p u_j^T u_{p+1} + ||u_{p+1}||^2
        = p + 0 + 1   (by the induction hypothesis)
        = p + 1.
    expect: correct
  a step past the last vector:
    proof: |
      We use induction on p.
      Base case: p = 1. ||u_1||^2 = 1.
      Inductive step: assume the claim holds for p, where 1 <= p <= n.
      Then ||sum_{j=1}^{p+1} u_j||^2 = ||sum_{j=1}^p u_j||^2 + ||u_{p+1}||^2 = p + 1.
    expect: ill-formed
    line: 4
  lengths added:
    proof: |
      Let p be an integer with 1 <= p <= n.
      Then ||sum_{j=1}^p u_j|| = sum_{j=1}^p ||u_j|| = p.
      So ||sum_{j=1}^p u_j||^2 = p.
    expect: false-step
    line: 2
  a gap in the range of the step:
    proof: |
      We use induction on p.
      Base case: p = 1. ||u_1||^2 = 1.
      Inductive step: assume the claim holds for p, where 1 <= p < n - 1.
      Then ||sum_{j=1}^{p+1} u_j||^2 = ||sum_{j=1}^p u_j||^2 + ||u_{p+1}||^2 = p + 1.
    expect: goal-not-reached
  the bare goal:
    proof: |
      Let p be an integer with 1 <= p <= n.
      Therefore ||sum_{j=1}^p u_j||^2 = p.
    expect: skipped-argument
