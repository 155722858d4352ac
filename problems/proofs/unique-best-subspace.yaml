title: When the best subspace is unique
tags: [proof, pca, projections, subspaces, ties]
parts:
  proof:
    ask: >-
      The subspace $F$ keeps as much of the data as the first $p$ eigenvectors do. Show that a gap after
      $\lambda_p$ leaves no choice for $F$.
    assume: |
      Let n, d be positive integers.
      Let x_1, ..., x_n be vectors in R^d.
      Define S = sum_{i=1}^n x_i x_i^T.
      Let v_1, ..., v_d be an orthonormal eigenbasis of S with eigenvalues lambda_1 >= ... >= lambda_d.
      Let p be an integer with 1 <= p < d.
      Assume lambda_p > lambda_{p+1}.
      Let F be a subspace of R^d of dimension p.
      Assume sum_{i=1}^n ||proj(F, x_i)||^2 = sum_{j=1}^p lambda_j.
    prove: |
      F = span(v_1, ..., v_p).
    hint: >-
      Write what $F$ keeps as $\sum_j \lambda_j c_j$ with $c_j = \|P_F v_j\|^2$. These weights lie
      between 0 and 1, and add up to $p$.
    solution: |
      Set c_j = ||proj(F, v_j)||^2 for j = 1, ..., d.
      Then 0 <= c_j <= 1 for all j = 1, ..., d.
      Also sum_{j=1}^d c_j = dim(F) = p.
      We have sum_{j=1}^d lambda_j c_j = sum_{i=1}^n ||proj(F, x_i)||^2 = sum_{j=1}^p lambda_j.
      For all j = 1, ..., p, lambda_p (1 - c_j) <= lambda_j (1 - c_j).
      So lambda_p sum_{j=1}^p (1 - c_j) <= sum_{j=1}^p lambda_j (1 - c_j)
        = sum_{j=p+1}^d lambda_j c_j
        <= lambda_{p+1} sum_{j=p+1}^d c_j
        = lambda_{p+1} sum_{j=1}^p (1 - c_j).
      Since lambda_p > lambda_{p+1}, sum_{j=1}^p (1 - c_j) <= 0.
      Let k be an integer with 1 <= k <= p.
      Then sum_{j=1}^{k-1} (1 - c_j) >= 0 and sum_{j=k+1}^p (1 - c_j) >= 0.
      So ||v_k - proj(F, v_k)||^2 = 1 - c_k <= sum_{j=1}^p (1 - c_j) <= 0.
      So v_k in F.
      Hence v_k in F for all k = 1, ..., p.
      Thus span(v_1, ..., v_p) subset F.
      Since dim(span(v_1, ..., v_p)) = dim(F), F = span(v_1, ..., v_p).
tests:
  # Measures each eigenvalue from the last one that is kept.
  - answers:
      proof: |
        For every vector y in R^d with ||y - proj(F, y)||^2 <= 0, y in F.
        Set c_j = ||proj(F, v_j)||^2 for j = 1, ..., d.
        Then 0 <= c_j <= 1 for all j = 1, ..., d.
        Also sum_{j=1}^d c_j = p.
        We have sum_{j=1}^d lambda_j c_j = sum_{i=1}^n ||proj(F, x_i)||^2 = sum_{j=1}^p lambda_j.
        So 0 <= sum_{j=1}^p (lambda_j - lambda_p) (1 - c_j) = sum_{j=p+1}^d (lambda_j - lambda_p) c_j
          <= (lambda_{p+1} - lambda_p) sum_{j=p+1}^d c_j.
        Since lambda_p > lambda_{p+1}, sum_{j=p+1}^d c_j <= 0.
        So sum_{j=1}^p (1 - c_j) <= 0.
        Let k be an integer with 1 <= k <= p.
        Then sum_{j=1}^{k-1} (1 - c_j) >= 0 and sum_{j=k+1}^p (1 - c_j) >= 0.
        So ||v_k - proj(F, v_k)||^2 = 1 - c_k <= 0.
        So v_k in F.
        Hence v_k in F for all k = 1, ..., p.
        Thus span(v_1, ..., v_p) subset F.
        Since dim(span(v_1, ..., v_p)) = dim(F), F = span(v_1, ..., v_p).
    expect: {proof: correct}
  # Finds the weights, and stops.
  - answers:
      proof: |
        Set c_j = ||proj(F, v_j)||^2 for j = 1, ..., d.
        Then sum_{j=1}^d c_j = dim(F) = p.
    expect: {proof: goal-not-reached}
  # Puts every eigenvector in F.
  - answers:
      proof: |
        We have proj(F, v_j) = v_j for all j = 1, ..., d.
    expect: {proof: false-step}
    line: {proof: 1}
