assume: |
  Let d be a positive integer.
  Let H be a subspace of R^d.
  Let x in R^d.
prove: '||proj(H, x)|| = ||x|| if and only if x in H.'
solution: |
  By Pythagoras, ||x||^2 = ||proj(H, x)||^2 + ||x - proj(H, x)||^2.  (1)
  Suppose ||proj(H, x)|| = ||x||.
  By (1), ||x - proj(H, x)||^2 = 0.
  So x = proj(H, x). Hence x in H.
  Conversely, suppose x in H.
  Then proj(H, x) = x. So ||proj(H, x)|| = ||x||.
attempts:
  the easy direction first:
    proof: |
      Suppose $x \in H$. Then $P_H x = x$, so $\|P_H x\| = \|x\|$.
      Conversely, assume $\|P_H x\| = \|x\|$. Then
      \[ \|x - P_H x\|^2 = \|x\|^2 - 2\langle x, P_H x\rangle + \|P_H x\|^2 = \|x\|^2 - \|P_H x\|^2 = 0. \]
      Therefore $x = P_H x \in H$.
    expect: correct
  by equivalences:
    proof: |
      Let p = proj(H, x) and q = x − p.
      Then p ∈ H, q ∈ H^⊥ and ‖x‖² = ‖p‖² + ‖q‖².
      So ‖p‖ = ‖x‖ if and only if q = 0.
      And q = 0 if and only if x ∈ H.
      Hence ‖proj(H, x)‖ = ‖x‖ if and only if x ∈ H.
    expect: correct
  the hard direction only stated:
    proof: |
      Suppose x in H.
      Then proj(H, x) = x. So ||proj(H, x)|| = ||x||.
      Conversely, suppose ||proj(H, x)|| = ||x||.
      Then x in H.
    expect: skipped-argument
valid:
  by cases: |
    Case 1: x in H.
    Then proj(H, x) = x and ||proj(H, x)|| = ||x||.
    Case 2: x is not in H.
    Then x - proj(H, x) != 0.
    So ||x||^2 = ||proj(H, x)||^2 + ||x - proj(H, x)||^2 > ||proj(H, x)||^2.
    Hence ||proj(H, x)|| != ||x||.
    Therefore ||proj(H, x)|| = ||x|| if and only if x in H.
  by equivalences with the residual: |
    Let r = x − proj(H, x).
    Then ‖x‖² = ‖proj(H, x)‖² + ‖r‖².
    So ‖proj(H, x)‖ = ‖x‖ if and only if r = 0.
    Also r = 0 if and only if x ∈ H.
    Hence ‖proj(H, x)‖ = ‖x‖ if and only if x ∈ H.
