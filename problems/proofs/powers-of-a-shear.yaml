title: Powers of a shear
tags: [proof, matrices, powers, induction]
parts:
  proof:
    ask: The square of $N$ is zero. Show by induction that the powers of $I + N$ grow linearly.
    assume: |
      Let n be a positive integer.
      Let N be an n x n matrix.
      Assume N^2 = 0.
    prove: |
      For every integer k with k >= 1, (I + N)^k = I + k N.
    hint: Multiply the formula for $k$ by $I + N$, and expand.
    solution: |
      We use induction on k.
      Base case: k = 1.
      Then (I + N)^1 = I + N.
      Inductive step: assume the claim holds for k, where k >= 1.
      Then (I + N)^{k+1} = (I + N)^k (I + N)
        = (I + k N)(I + N)   (by the induction hypothesis)
        = I + (k + 1) N + k N^2
        = I + (k + 1) N.
tests:
  # With the new factor on the left.
  - answers:
      proof: |
        Let $A = I + N$. Then $AN = N + N^2 = N$.
        We use induction on $k$.
        Base case: $k = 1$. Then $A^1 = I + N$.
        Inductive step: assume the claim holds for $k$, where $k \ge 1$.
        Then $A^{k+1} = A(I + kN) = A + kN = I + (k+1)N$.
    expect: {proof: correct}
  # A nonzero matrix may square to zero.
  - answers:
      proof: |
        Since N^2 = 0, N = 0.
    expect: {proof: false-step}
    line: {proof: 1}
  # Two cases, and no induction.
  - answers:
      proof: |
        We have (I + N)^2 = I + 2 N + N^2 = I + 2 N.
        Also (I + N)^3 = (I + 2 N)(I + N) = I + 3 N.
    expect: {proof: goal-not-reached}
