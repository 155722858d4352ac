title: The error is what was dropped
tags: [proof, pca, projections, low-rank]
parts:
  proof:
    ask: >-
      Each point is rebuilt from its first $p$ scores. Show that the total squared error is the sum of
      the other eigenvalues.
    assume: |
      Let n, d be positive integers.
      Let x_1, ..., x_n be vectors in R^d.
      Define S = sum_{i=1}^n x_i x_i^T.
      Let v_1, ..., v_d be an orthonormal eigenbasis of S with eigenvalues lambda_1 >= ... >= lambda_d.
      Let p be an integer with 1 <= p <= d.
      Define F = span(v_1, ..., v_p).
    prove: |
      sum_{i=1}^n ||x_i - proj(F, x_i)||^2 = sum_{j=p+1}^d lambda_j.
    hint: The residual of a point is its expansion along the remaining eigenvectors. Swap the two sums.
    solution: |
      For all i = 1, ..., n, x_i - proj(F, x_i) = sum_{j=p+1}^d (v_j^T x_i) v_j.
      So sum_{i=1}^n ||x_i - proj(F, x_i)||^2 = sum_{i=1}^n sum_{j=p+1}^d (v_j^T x_i)^2
        = sum_{j=p+1}^d v_j^T S v_j
        = sum_{j=p+1}^d lambda_j.
tests:
  # Through the complement.
  - answers:
      proof: |
        Note that F^⊥ = span(v_{p+1}, …, v_d).
        So ∑_i ‖x_i − proj(F, x_i)‖² = ∑_i ‖proj(F^⊥, x_i)‖²
          = ∑_{j=p+1}^d ∑_i (v_jᵀx_i)²
          = ∑_{j=p+1}^d v_jᵀSv_j
          = ∑_{j=p+1}^d λ_j.
    expect: {proof: correct}
  # Starts the residual one eigenvector early.
  - answers:
      proof: |
        For all i = 1, ..., n, x_i - proj(F, x_i) = sum_{j=p}^d (v_j^T x_i) v_j.
    expect: {proof: false-step}
    line: {proof: 1}
  # Squares the eigenvalues, as if they were singular values.
  - answers:
      proof: |
        We have sum_{i=1}^n ||x_i - proj(F, x_i)||^2 = sum_{i=1}^n sum_{j=p+1}^d (v_j^T x_i)^2
          = sum_{j=p+1}^d v_j^T S v_j
          = sum_{j=p+1}^d lambda_j^2.
    expect: {proof: false-step}
    line: {proof: 3}
