title: An invertible factor keeps the null space
tags: [proof, subspaces, null-space, inverses]
parts:
  proof:
    ask: >-
      Row operations multiply $A$ on the left by an invertible matrix. Show that they do not change the
      solutions of $Ax = 0$.
    assume: |
      Let m, n be positive integers.
      Let A be an m x n matrix.
      Let B be an m x m matrix.
      Assume B is invertible.
    prove: |
      null(B A) = null(A).
    hint: Prove two inclusions. Only one of them needs the inverse.
    solution: |
      Let x in null(A).
      Then B A x = B (A x) = 0, so x in null(B A).
      Conversely, let x in null(B A).
      Then A x = B^-1 (B A x) = 0, so x in null(A).
      Hence null(B A) = null(A).
tests:
  # As an equivalence.
  - answers:
      proof: |
        Let $x \in \mathbb{R}^n$. Note that $Ax = B^{-1}(BAx)$.
        So $BAx = 0$ if and only if $Ax = 0$.
        Therefore $\operatorname{null}(BA) = \operatorname{null}(A)$.
    expect: {proof: correct}
  # Cancels A as well.
  - answers:
      proof: |
        Let x in null(B A).
        Since B is invertible, x = 0.
    expect: {proof: false-step}
    line: {proof: 2}
  # One inclusion only.
  - answers:
      proof: |
        Let x in null(B A).
        Then A x = B^-1 (B A x) = 0, so x in null(A).
    expect: {proof: goal-not-reached}
