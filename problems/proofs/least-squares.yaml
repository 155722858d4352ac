title: The normal equations give the least error
tags: [proof, least-squares, projections]
parts:
  proof:
    ask: >-
      The coefficients $b$ solve the normal equations. Show that no others fit $y$ better. The columns
      of $A$ may be dependent.
    assume: |
      Let n, p be positive integers.
      Let A be an n x p matrix.
      Let y in R^n.
      Let b in R^p.
      Assume A^T A b = A^T y.
    prove: |
      For every vector c in R^p, ||y - A b||^2 <= ||y - A c||^2.
    hint: The residual of $b$ is perpendicular to everything of the form $Ah$.
    solution: |
      Define r = y - A b. Then A^T r = 0.
      Let c in R^p.
      Then ||y - A c||^2 = ||r + A (b - c)||^2
        = ||r||^2 + 2 (b - c)^T A^T r + ||A (b - c)||^2
        = ||r||^2 + ||A (b - c)||^2
        >= ||y - A b||^2.
tests:
  # Expands the difference.
  - answers:
      proof: |
        Fix $c \in \mathbb{R}^p$. Then
        \begin{align*}
        \|y - Ac\|^2 - \|y - Ab\|^2 &= \|Ac\|^2 - \|Ab\|^2 - 2 (c - b)^T A^T y \\
        &= \|Ac\|^2 - \|Ab\|^2 - 2 (c - b)^T A^T A b \\
        &= \|Ac - Ab\|^2 \ge 0.
        \end{align*}
    expect: {proof: correct}
  # Cancels a matrix.
  - answers:
      proof: |
        Since A^T A b = A^T y, A b = y.
    expect: {proof: false-step}
    line: {proof: 1}
  # The inverse may not exist.
  - answers:
      proof: |
        We have b = (A^T A)^-1 A^T y.
    expect: {proof: ill-formed}
    line: {proof: 1}
