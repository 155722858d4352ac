title: The mean is the best constant guess
tags: [proof, expectation, least-squares]
parts:
  proof:
    ask: Show that no fixed vector is closer to $X$, in mean square, than its mean.
    assume: |
      Let d be a positive integer.
      Let X be a random vector in R^d.
      Define m = E[X].
    prove: |
      For every vector c in R^d, E[||X - m||^2] <= E[||X - c||^2].
    hint: Add and subtract the mean inside the norm. What is the expectation of the cross term?
    solution: |
      Let c in R^d.
      Note that E[X - m] = 0.
      So E[||X - c||^2] = E[||X - m||^2] + 2 (m - c)^T E[X - m] + ||m - c||^2
        = E[||X - m||^2] + ||m - c||^2
        >= E[||X - m||^2].
tests:
  # Expands both sides.
  - answers:
      proof: |
        Let c ∈ ℝᵈ.
        Then E[‖X − c‖²] = E[‖X‖²] − 2cᵀm + ‖c‖² and E[‖X − m‖²] = E[‖X‖²] − ‖m‖².
        So E[‖X − c‖²] − E[‖X − m‖²] = ‖c − m‖² ≥ 0.
    expect: {proof: correct}
  # Moves the expectation inside the norm.
  - answers:
      proof: |
        Let c in R^d.
        Then E[||X - m||^2] = ||E[X] - m||^2 = 0.
    expect: {proof: false-step}
    line: {proof: 2}
  # Only the guess zero.
  - answers:
      proof: |
        We have E[||X - m||^2] = E[||X||^2] - ||m||^2 <= E[||X||^2].
    expect: {proof: goal-not-reached}
