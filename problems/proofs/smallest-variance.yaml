title: The direction of least variance
tags: [proof, pca, eigenbasis, inequalities]
parts:
  proof:
    ask: Show that the last eigenvalue bounds the quadratic form from below, for vectors of any length.
    assume: |
      Let d be a positive integer.
      Let S be a symmetric d x d matrix.
      Let v_1, ..., v_d be an orthonormal eigenbasis of S with eigenvalues lambda_1 >= ... >= lambda_d.
    prove: |
      For every vector x in R^d, x^T S x >= lambda_d ||x||^2.
    hint: In the eigenbasis the quadratic form is a weighted sum of squares.
    solution: |
      Let x in R^d.
      Set c_j = v_j^T x for j = 1, ..., d.
      Then x^T S x = sum_{j=1}^d lambda_j c_j^2
        >= sum_{j=1}^d lambda_d c_j^2
        = lambda_d ||x||^2.
tests:
  # The difference is a sum of nonnegative terms.
  - answers:
      proof: |
        Fix $x \in \mathbb{R}^d$. Then
        \[ x^T S x - \lambda_d \|x\|^2 = \sum_j (\lambda_j - \lambda_d) \langle v_j, x \rangle^2 \ge 0. \]
    expect: {proof: correct}
  # Drops terms that may be negative.
  - answers:
      proof: |
        Let x in R^d.
        Then x^T S x = sum_{j=1}^d lambda_j (v_j^T x)^2
          >= lambda_d (v_d^T x)^2.
    expect: {proof: false-step}
    line: {proof: 3}
  - answers:
      proof: |
        Let x in R^d.
        Since lambda_d <= lambda_1, x^T S x >= lambda_d ||x||^2.
    expect: {proof: skipped-argument}
