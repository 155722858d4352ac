assume: |
  Let d be a positive integer.
  Let G, H be subspaces of R^d.
  Assume G subset H.
prove: H^perp subset G^perp.
solution: |
  Let x in H^perp.
  Let y in G.
  Since G subset H, y in H.
  So x^T y = 0.
  Hence for every vector y in G, x^T y = 0.
  So x in G^perp.
  Therefore H^perp subset G^perp.
attempts:
  element by element:
    proof: |
      Take $x \in H^\perp$. For every $g \in G$, we have $g \in H$ and $\langle x, g \rangle = 0$.
      Thus $x \in G^\perp$. This shows $H^\perp \subseteq G^\perp$.
    expect: correct
  by projection:
    proof: |
      Let x ∈ H^⊥ and let p = proj(G, x).
      Then p ∈ G, so p ∈ H.
      Hence ‖p‖² = xᵀp = 0.
      So p = 0 and x ∈ G^⊥.
    expect: correct
  by contradiction:
    proof: |
      Let x in H^perp.
      Suppose for contradiction that x is not in G^perp.
      Choose a vector y in G with x^T y != 0.
      Then y in H, so x^T y = 0.
      This is a contradiction.
      So x in G^perp.
    expect: correct
  the hypothesis turned round:
    proof: |
      Let x in H^perp.
      Let y in H.
      Since G subset H, y in G.
      So x in G^perp.
    expect: false-step
    line: 3
  the goal turned round:
    proof: |
      Let x in G^perp.
      Then x is orthogonal to H.
      So G^perp subset H^perp.
    expect: false-step
    line: 2
  the goal from a hypothesis:
    proof: Since G subset H, H^perp subset G^perp.
    expect: skipped-argument
