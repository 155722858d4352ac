title: Scores are uncorrelated
tags: [proof, pca, score-covariance]
parts:
  proof:
    ask: >-
      The scores of $X$ are its coordinates in the eigenbasis. Show that two different scores are
      uncorrelated, and that the variance of a score is its eigenvalue.
    assume: |
      Let d be a positive integer.
      Let X be a centered random vector in R^d with covariance matrix S.
      Let v_1, ..., v_d be an orthonormal eigenbasis of S with eigenvalues lambda_1 >= ... >= lambda_d.
      Let k be an integer with 1 <= k <= d.
      Let m be an integer with 1 <= m <= d.
      Assume k != m.
    prove: |
      Cov(v_k^T X, v_m^T X) = 0 and Var(v_k^T X) = lambda_k.
    hint: Write the covariance of $a^T X$ and $b^T X$ in terms of $S$.
    solution: |
      Since X is centered, E[X X^T] = S.
      So Cov(v_k^T X, v_m^T X) = E[v_k^T X X^T v_m] = v_k^T S v_m = lambda_m v_k^T v_m = 0.
      Also Var(v_k^T X) = E[v_k^T X X^T v_k] = v_k^T S v_k = lambda_k ||v_k||^2 = lambda_k.
tests:
  # Lets S act to the left.
  - answers:
      proof: |
        By symmetry, $v_k^T S = \lambda_k v_k^T$.
        Hence $\operatorname{Cov}(v_k^T X, v_m^T X) = v_k^T S v_m = \lambda_k \langle v_k, v_m \rangle = 0$.
        Also $\operatorname{Var}(v_k^T X) = v_k^T S v_k = \lambda_k \langle v_k, v_k \rangle = \lambda_k$.
    expect: {proof: correct}
  # Splits the expectation of a product, which assumes the claim, and gives a variance of zero.
  - answers:
      proof: |
        We have E[v_k^T X] = 0.
        So Var(v_k^T X) = E[v_k^T X] E[v_k^T X] = 0.
    expect: {proof: false-step}
    line: {proof: 2}
  - answers:
      proof: |
        By orthonormality, v_k^T v_m = 0.
        Hence Cov(v_k^T X, v_m^T X) = 0 and Var(v_k^T X) = lambda_k.
    expect: {proof: skipped-argument}
