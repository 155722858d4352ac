title: No variance is negative
tags: [proof, covariance, expectation, inequalities]
parts:
  proof:
    ask: Show that a covariance matrix is positive semidefinite.
    assume: |
      Let d be a positive integer.
      Let X be a centered random vector in R^d with covariance matrix S.
    prove: |
      S is positive semidefinite.
    hint: Read $a^T S a$ as the expectation of a square.
    solution: |
      Since S = E[X X^T], S is symmetric.
      Let a in R^d.
      Then a^T S a = E[a^T X X^T a] = E[(a^T X)^2] >= 0.
      Hence S is positive semidefinite.
tests:
  # As a variance.
  - answers:
      proof: |
        We have $S^T = E[(XX^T)^T] = E[XX^T] = S$.
        For every $a \in \mathbb{R}^d$, $a^T S a = \operatorname{Var}(a^T X) \ge 0$.
        So $S$ is positive semidefinite.
    expect: {proof: correct}
  # A variance may be zero.
  - answers:
      proof: |
        Let a be a nonzero vector in R^d.
        Then a^T S a = E[(a^T X)^2]
          > 0.
    expect: {proof: false-step}
    line: {proof: 3}
  # Multiplies in an order that does not fit.
  - answers:
      proof: |
        Let a in R^d.
        Then a^T S a = E[X^T X a^T a^T] >= 0.
    expect: {proof: ill-formed}
    line: {proof: 2}
