assume: |
  Let n be a positive integer.
  Let A, B be n x n matrices.
  Assume A B = B A.
  Assume B is invertible.
  Let t be a real number.
  Let v in R^n.
  Assume v is an eigenvector of A with eigenvalue t.
prove: B v is an eigenvector of A with eigenvalue t.
solution: |
  We have A (B v) = B A v = B (t v) = t B v.
  Since B^-1 (B v) = v and v != 0, B v != 0.
  Hence B v is an eigenvector of A with eigenvalue t.
attempts:
  a supposition inside a sentence:
    proof: |
      Let $w = Bv$. If $w = 0$, then $v = B^{-1}w = 0$. But $v \neq 0$, so $w \neq 0$.
      Moreover, \[ Aw = ABv = BAv = tBv = tw. \]
      Therefore $w$ is an eigenvector of $A$ with eigenvalue $t$.
    expect: correct
  a contradiction inside a sentence:
    proof: |
      (A - t I) B v = B (A - t I) v = 0.
      Suppose for contradiction that B v = 0.
      Then v = B^-1 B v = 0, which is a contradiction.
      So B v is nonzero and A B v = t B v.
    expect: correct
  an eigenvector of the wrong matrix:
    proof: |
      We have A B v = B A v = t B v.
      So B v = t v.
      Hence B v is an eigenvector of A with eigenvalue t.
    expect: false-step
    line: 2
  a matrix after a vector:
    proof: |
      We have A B v = A v B = t v B.
      Hence B v is an eigenvector of A with eigenvalue t.
    expect: ill-formed
    line: 1
  only for the identity:
    proof: |
      Assume B = I.
      Then B v = v, so A B v = A v = t B v.
    expect: goal-not-reached
  the goal from a hypothesis:
    proof: Since A B = B A, B v is an eigenvector of A with eigenvalue t.
    expect: skipped-argument
valid:
  with a numbered equation: |
    We know that Av = tv.  (1)
    Multiplying (1) on the left by B gives BAv = tBv.
    As AB = BA, ABv = tBv.
    Since B is invertible and v ≠ 0, Bv ≠ 0.
    So Bv is an eigenvector of A with eigenvalue t.
