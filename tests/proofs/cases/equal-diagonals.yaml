assume: |
  Let n be a positive integer.
  Let u, v be vectors in R^n.
prove: '||u + v|| = ||u - v|| if and only if u is orthogonal to v.'
solution: |
  We have ||u + v||^2 - ||u - v||^2 = 4 u^T v.  (1)
  Suppose ||u + v|| = ||u - v||.
  By (1), 4 u^T v = 0. So u is orthogonal to v.
  Conversely, suppose u is orthogonal to v.
  By (1), ||u + v||^2 = ||u - v||^2. So ||u + v|| = ||u - v||.
attempts:
  by equivalences:
    proof: |
      ‖u + v‖ = ‖u − v‖ if and only if ‖u + v‖² = ‖u − v‖².
      Also ‖u + v‖² = ‖u − v‖² + 4uᵀv.
      So ‖u + v‖² = ‖u − v‖² if and only if uᵀv = 0.
      Hence ‖u + v‖ = ‖u − v‖ if and only if u ⊥ v.
    expect: correct
  both directions only stated:
    proof: |
      Suppose ||u + v|| = ||u - v||.
      Then u is orthogonal to v.
      Conversely, suppose u is orthogonal to v.
      Then ||u + v|| = ||u - v||.
    expect: skipped-argument
valid:
  with arrows for the directions: |
    ($\Rightarrow$) Assume $\|u+v\| = \|u-v\|$. Squaring, $\|u\|^2 + 2\langle u,v\rangle + \|v\|^2 = \|u\|^2 - 2\langle u,v\rangle + \|v\|^2$. Hence $\langle u,v\rangle = 0$.
    ($\Leftarrow$) Assume $\langle u,v\rangle = 0$. Then $\|u+v\|^2 = \|u\|^2 + \|v\|^2 = \|u-v\|^2$. Taking square roots, $\|u+v\| = \|u-v\|$.
  by the contrapositive: |
    Suppose u^T v = 0.
    Then ||u + v||^2 = ||u||^2 + ||v||^2 = ||u - v||^2, so ||u + v|| = ||u - v||.
    Conversely, suppose u^T v != 0.
    Then ||u + v||^2 - ||u - v||^2 = 4 u^T v != 0.
    So ||u + v|| != ||u - v||.
