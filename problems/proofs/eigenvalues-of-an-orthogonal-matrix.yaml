title: Real eigenvalues of an orthogonal matrix
tags: [proof, eigen, orthogonality]
parts:
  proof:
    ask: Show that an orthogonal matrix can only keep an eigenvector or reverse it.
    assume: |
      Let d be a positive integer.
      Let Q be a d x d matrix.
      Assume Q is orthogonal.
      Let t be a real number.
      Let x in R^d.
      Assume x is an eigenvector of Q with eigenvalue t.
    prove: |
      t = 1 or t = -1.
    hint: Compute the length of $Qx$ in two ways.
    solution: |
      We have t^2 ||x||^2 = ||Q x||^2 = x^T Q^T Q x = ||x||^2.
      Since x != 0, ||x||^2 > 0.
      So t^2 = 1.
      Hence t = 1 or t = -1.
tests:
  # By factoring.
  - answers:
      proof: |
        Since $Qx = tx$, $\langle x, x \rangle = \langle Qx, Qx \rangle = t^2 \langle x, x \rangle$.
        So $(t - 1)(t + 1) \|x\|^2 = 0$.
        Since $\|x\|^2 > 0$, $t = 1$ or $t = -1$.
    expect: {proof: correct}
  # Takes a number out of a norm without its absolute value.
  - answers:
      proof: |
        We have ||x|| = ||Q x||
          = t ||x||.
        So t = 1.
    expect: {proof: false-step}
    line: {proof: 2}
  - answers:
      proof: |
        Since Q is orthogonal, t = 1 or t = -1.
    expect: {proof: skipped-argument}
