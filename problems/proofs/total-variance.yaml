title: Scores keep the total variance
tags: [proof, pca, explained-variance, trace]
parts:
  proof:
    ask: Show that the variances of the scores add up to the mean squared length of $X$.
    assume: |
      Let d be a positive integer.
      Let X be a centered random vector in R^d with covariance matrix S.
      Let v_1, ..., v_d be an orthonormal eigenbasis of S with eigenvalues lambda_1 >= ... >= lambda_d.
    prove: |
      E[||X||^2] = sum_{j=1}^d lambda_j.
    hint: Expand $\|X\|^2$ in the eigenbasis before you take the expectation.
    solution: |
      By orthonormality, ||X||^2 = sum_{j=1}^d (v_j^T X)^2.
      So E[||X||^2] = sum_{j=1}^d E[(v_j^T X)^2]
        = sum_{j=1}^d v_j^T S v_j
        = sum_{j=1}^d lambda_j.
tests:
  # Through the trace.
  - answers:
      proof: |
        E[‖X‖²] = E[tr(XXᵀ)] = tr(S) = ∑_j v_jᵀSv_j = ∑_j λ_j.
    expect: {proof: correct}
  # Moves the expectation inside the square.
  - answers:
      proof: |
        We have E[||X||^2] = ||E[X]||^2 = 0.
    expect: {proof: false-step}
    line: {proof: 1}
  # Equates a number with a matrix.
  - answers:
      proof: |
        We have E[||X||^2] = E[X X^T] = S.
    expect: {proof: ill-formed}
    line: {proof: 1}
