assume: |
  Let d be a positive integer.
  Let X be a centered random vector in R^d with covariance matrix S.
prove: S is positive semidefinite.
solution: |
  Since S = E[X X^T], S is symmetric.
  Let a in R^d.
  Then a^T S a = E[a^T X X^T a] = E[(a^T X)^2] >= 0.
  Hence S is positive semidefinite.
attempts:
  symmetry stated outright:
    proof: |
      Note that $S^T = S$.
      For every $a \in \mathbb{R}^d$, $a^T S a = \operatorname{Var}(a^T X) \ge 0$.
      So $S$ is positive semidefinite.
    expect: correct
