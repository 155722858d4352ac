title: Covariance after a linear map
tags: [proof, covariance, expectation]
parts:
  proof:
    ask: Show how the covariance matrix changes when $X$ is mapped by $A$ and shifted by $b$.
    assume: |
      Let m, d be positive integers.
      Let X be a random vector in R^d.
      Let A be an m x d matrix.
      Let b in R^m.
      Define Y = A X + b.
    prove: |
      Cov(Y) = A Cov(X) A^T.
    hint: Find the deviation of $Y$ from its mean first.
    solution: |
      By linearity, E[Y] = A E[X] + b.
      So Y - E[Y] = A (X - E[X]).
      Hence Cov(Y) = E[A (X - E[X]) (X - E[X])^T A^T]
        = A E[(X - E[X]) (X - E[X])^T] A^T
        = A Cov(X) A^T.
tests:
  # From second moments.
  - answers:
      proof: |
        Let c = E[X].
        Then Cov(Y) = E[YYᵀ] − E[Y]E[Y]ᵀ = A E[XXᵀ] Aᵀ − A c cᵀ Aᵀ = A Cov(X) Aᵀ.
    expect: {proof: correct}
  # Forgets to subtract the mean.
  - answers:
      proof: |
        We have Cov(Y) = E[Y Y^T]
          = A Cov(X) A^T.
    expect: {proof: false-step}
    line: {proof: 1}
  # Transposes a product without reversing it.
  - answers:
      proof: |
        We have Y - E[Y] = A (X - E[X]).
        So Cov(Y) = E[A (X - E[X]) A^T (X - E[X])^T].
    expect: {proof: ill-formed}
    line: {proof: 2}
