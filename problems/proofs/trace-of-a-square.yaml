title: The trace of a square
tags: [proof, eigen, eigenbasis, trace]
parts:
  proof:
    ask: Show that the trace of $S^2$ is the sum of the squared eigenvalues.
    assume: |
      Let d be a positive integer.
      Let S be a symmetric d x d matrix.
      Let v_1, ..., v_d be an orthonormal eigenbasis of S with eigenvalues lambda_1 >= ... >= lambda_d.
    prove: |
      tr(S^2) = sum_{j=1}^d lambda_j^2.
    hint: A trace may be computed in any orthonormal basis.
    solution: |
      For all j = 1, ..., d, S^2 v_j = lambda_j S v_j = lambda_j^2 v_j.
      So tr(S^2) = sum_{j=1}^d v_j^T S^2 v_j
        = sum_{j=1}^d lambda_j^2 ||v_j||^2
        = sum_{j=1}^d lambda_j^2.
tests:
  # As a sum of squared lengths.
  - answers:
      proof: |
        By symmetry, tr(S²) = tr(SᵀS) = ∑_j v_jᵀSᵀSv_j = ∑_j ‖Sv_j‖² = ∑_j ‖λ_j v_j‖² = ∑_j λ_j².
    expect: {proof: correct}
  # Squares the trace.
  - answers:
      proof: |
        We have tr(S^2) = tr(S)^2 = sum_{j=1}^d lambda_j^2.
    expect: {proof: false-step}
    line: {proof: 1}
  - answers:
      proof: |
        Since S is symmetric, tr(S^2) = sum_{j=1}^d lambda_j^2.
    expect: {proof: skipped-argument}
