title: Powers in another basis
tags: [proof, diagonalization, powers, induction]
parts:
  proof:
    ask: Show by induction that a change of basis carries over to every power.
    assume: |
      Let n be a positive integer.
      Let B, D be n x n matrices.
      Assume B is invertible.
      Define A = B D B^-1.
    prove: |
      For every integer k with k >= 1, A^k = B D^k B^-1.
    hint: In the product of two neighbouring factors, $B^{-1}$ meets $B$.
    solution: |
      We use induction on k.
      Base case: k = 1.
      Then A^1 = B D^1 B^-1.
      Inductive step: assume the claim holds for k, where k >= 1.
      Then A^{k+1} = A^k A
        = B D^k B^-1 B D B^-1   (by the induction hypothesis)
        = B D^k D B^-1
        = B D^{k+1} B^-1.
tests:
  # Moves A past B.
  - answers:
      proof: |
        Note that AB = BD.
        We use induction on k.
        Base case: k = 1. Then A = BDB⁻¹.
        Inductive step: assume the claim holds for k, where k ≥ 1.
        Then Aᵏ⁺¹ = ABDᵏB⁻¹ = BDDᵏB⁻¹ = BDᵏ⁺¹B⁻¹.
    expect: {proof: correct}
  # Raises each factor to the power.
  - answers:
      proof: |
        Let k be an integer with k >= 1.
        Then A^k = B^k D^k (B^-1)^k.
    expect: {proof: false-step}
    line: {proof: 2}
  # No base case.
  - answers:
      proof: |
        We use induction on k.
        Inductive step: assume the claim holds for k, where k >= 1.
        Then A^{k+1} = A^k A = B D^k B^-1 B D B^-1 = B D^{k+1} B^-1.
    expect: {proof: goal-not-reached}
