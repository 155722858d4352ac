title: What the Lagrange conditions force
tags: [proof, pca, constrained-maximum, eigenbasis]
parts:
  proof:
    ask: >-
      The last assumption says that $w$ is a stationary point of the variance, under the constraints on
      the $k$th direction. Show that the multipliers for orthogonality vanish, and that the remaining
      one is both an eigenvalue and the variance.
    assume: |
      Let d be a positive integer.
      Let S be a symmetric d x d matrix.
      Let v_1, ..., v_d be an orthonormal eigenbasis of S with eigenvalues lambda_1 >= ... >= lambda_d.
      Let k be an integer with 1 <= k <= d.
      Let w be a unit vector in R^d with v_j^T w = 0 for all j < k.
      Let t be a real number.
      Let c_1, ..., c_{k-1} be real numbers.
      Assume 2 S w = 2 t w + sum_{j<k} c_j v_j.
    prove: |
      c_j = 0 for all j < k, and S w = t w, and w^T S w = t.
    hint: >-
      Take the inner product of the condition with one earlier eigenvector, and let $S$ act on that
      eigenvector.
    solution: |
      Let i be an integer with 1 <= i < k.
      By symmetry, v_i^T S w = (S v_i)^T w = lambda_i v_i^T w = 0.
      By orthonormality, 2 v_i^T S w = 2 t v_i^T w + sum_{j<k} c_j v_i^T v_j = c_i.
      So c_i = 0.
      Hence c_j = 0 for all j < k.
      Then sum_{j<k} c_j v_j = 0, so S w = t w.
      Therefore w^T S w = t ||w||^2 = t.
tests:
  # Shows that the whole sum has length zero.
  - answers:
      proof: |
        Define r = sum_{j<k} c_j v_j.
        Then rᵀw = 0 and rᵀSw = sum_{j<k} c_j λ_j v_jᵀw = 0.
        So ‖r‖² = rᵀ(2Sw − 2tw) = 0.
        Hence r = 0.
        Let i be an integer with 1 ≤ i < k. Then c_i = v_iᵀr = 0.
        Thus c_j = 0 for all j < k.
        Also 2Sw = 2tw + r = 2tw, so Sw = tw.
        Therefore wᵀSw = t wᵀw = t.
    expect: {proof: correct}
  # Takes a stationary point for the maximum.
  - answers:
      proof: |
        We have 2 w^T S w = 2 t ||w||^2 + sum_{j<k} c_j w^T v_j = 2 t.
        So t = lambda_k.
        Hence S w = t w.
    expect: {proof: false-step}
    line: {proof: 2}
  # Finds the variance, and stops.
  - answers:
      proof: |
        We have 2 w^T S w = 2 t ||w||^2 + sum_{j<k} c_j w^T v_j = 2 t.
    expect: {proof: goal-not-reached}
