title: The triangle inequality
tags: [proof, inequalities]
parts:
  proof:
    ask: Show that a sum is no longer than its two terms together. You may use the Cauchy-Schwarz inequality.
    assume: |
      Let d be a positive integer.
      Let x, y be vectors in R^d.
    prove: |
      ||x + y|| <= ||x|| + ||y||.
    hint: Compare the squares of the two sides.
    solution: |
      By the Cauchy-Schwarz inequality, x^T y <= ||x|| ||y||.
      So ||x + y||^2 = ||x||^2 + 2 x^T y + ||y||^2
        <= ||x||^2 + 2 ||x|| ||y|| + ||y||^2
        = (||x|| + ||y||)^2.
      Taking square roots, ||x + y|| <= ||x|| + ||y||.
tests:
  # From the difference of the squares.
  - answers:
      proof: |
        By the Cauchy-Schwarz inequality, xᵀy ≤ ‖x‖‖y‖.
        So (‖x‖ + ‖y‖)² − ‖x + y‖² = 2‖x‖‖y‖ − 2xᵀy ≥ 0.
        Taking square roots, ‖x + y‖ ≤ ‖x‖ + ‖y‖.
    expect: {proof: correct}
  # Loses the cross term.
  - answers:
      proof: |
        We have ||x + y||^2 <= ||x||^2 + ||y||^2 <= (||x|| + ||y||)^2.
        So ||x + y|| <= ||x|| + ||y||.
    expect: {proof: false-step}
    line: {proof: 1}
  - answers:
      proof: |
        By the triangle inequality, ||x + y|| <= ||x|| + ||y||.
    expect: {proof: skipped-argument}
