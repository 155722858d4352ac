title: The next direction of greatest variance
tags: [proof, pca, constrained-maximum, eigenbasis]
parts:
  proof:
    ask: >-
      Among the unit vectors perpendicular to the first $k - 1$ eigenvectors, show that none has
      variance above $\lambda_k$, and that $v_k$ reaches it.
    assume: |
      Let d be a positive integer.
      Let S be a symmetric d x d matrix.
      Let v_1, ..., v_d be an orthonormal eigenbasis of S with eigenvalues lambda_1 >= ... >= lambda_d.
      Let k be an integer with 1 <= k <= d.
    prove: |
      v_k^T S v_k = lambda_k, and for every unit vector w in R^d with v_j^T w = 0 for all j < k, w^T S w <= lambda_k.
    hint: >-
      Expand $w$ in the eigenbasis. Which coefficients vanish, and what do the squares of the others add
      up to?
    solution: |
      Since S v_k = lambda_k v_k, v_k^T S v_k = lambda_k ||v_k||^2 = lambda_k.
      Let w be a unit vector in R^d with v_j^T w = 0 for all j < k.
      Set c_j = v_j^T w for j = 1, ..., d.
      Then w = sum_{j=k}^d c_j v_j.
      By orthonormality, sum_{j=k}^d c_j^2 = ||w||^2 = 1.
      So w^T S w = sum_{j=k}^d lambda_j c_j^2
        <= sum_{j=k}^d lambda_k c_j^2
        = lambda_k.
tests:
  # From the spectral decomposition.
  - answers:
      proof: |
        We have $v_k^T S v_k = v_k^T (\lambda_k v_k) = \lambda_k$.
        Note that $S = \sum_{j=1}^d \lambda_j v_j v_j^T$.
        Let $w \in \mathbb{R}^d$ be a unit vector with $v_j^T w = 0$ for all $j < k$. Then
        \begin{align*}
        w^T S w &= \sum_{j=k}^d \lambda_j \langle v_j, w \rangle^2 \\
        &\le \lambda_k \sum_{j=k}^d \langle v_j, w \rangle^2 \\
        &= \lambda_k \|w\|^2 = \lambda_k.
        \end{align*}
    expect: {proof: correct}
  # Forgets the constraint, and bounds the early eigenvalues too.
  - answers:
      proof: |
        Let w be a unit vector in R^d.
        Then w^T S w = sum_{j=1}^d lambda_j (v_j^T w)^2
          <= lambda_k sum_{j=1}^d (v_j^T w)^2
          = lambda_k.
    expect: {proof: false-step}
    line: {proof: 3}
  # Shows that the value is reached, but not that it is the greatest.
  - answers:
      proof: |
        We have S v_k = lambda_k v_k.
        So v_k^T S v_k = lambda_k ||v_k||^2 = lambda_k.
    expect: {proof: goal-not-reached}
