assume: |
  Let d be a positive integer.
  Let G, H be subspaces of R^d.
  Assume dim(G) < dim(H).
prove: There exists a nonzero vector u in H such that u is orthogonal to G.
solution: |
  We have dim(G^perp) = d - dim(G) and dim(G^perp + H) <= d.
  So dim(G^perp cap H) = dim(G^perp) + dim(H) - dim(G^perp + H) >= dim(H) - dim(G) >= 1.
  Choose a nonzero vector u in G^perp cap H.
  Then u in H and u is orthogonal to G.
attempts:
  by the dimension formula:
    proof: |
      Let $K = H \cap G^\perp$. By the dimension formula,
      \[ \dim K = \dim H + \dim G^\perp - \dim(H + G^\perp) \ge \dim H + (d - \dim G) - d > 0. \]
      So there is a unit vector $u \in K$. Then $u \neq 0$, $u \in H$ and $u \in G^\perp$.
    expect: correct
  by contradiction:
    proof: |
      Suppose for contradiction that H ∩ G^⊥ = {0}.
      Then d ≥ dim(H + G^⊥) = dim(H) + dim(G^⊥) = dim(H) + d − dim(G) > d.
      This is a contradiction.
      So H ∩ G^⊥ ≠ {0}.
      Choose a nonzero vector u ∈ H ∩ G^⊥.
      Then u is orthogonal to G.
    expect: correct
  by complements:
    proof: |
      Define W = G + H^perp.
      Then dim(W) <= dim(G) + dim(H^perp) = dim(G) + d - dim(H) < d.
      So dim(W^perp) >= 1.
      Choose a nonzero vector u in W^perp.
      Then u is orthogonal to G and u is orthogonal to H^perp.
      Hence u in H.
    expect: correct
  an inclusion from dimensions:
    proof: |
      Since dim(G) < dim(H), G subset H.
      Choose a nonzero vector u in H cap G^perp.
      Then u is orthogonal to G.
    expect: false-step
    line: 1
  a sum taken as the whole space:
    proof: |
      We have dim(G^perp) = d - dim(G).
      So dim(G^perp cap H) = dim(G^perp) + dim(H) - d >= 1.
      Choose a nonzero vector u in G^perp cap H.
      Then u in H and u is orthogonal to G.
    expect: false-step
    line: 2
  a witness in one subspace only:
    proof: |
      We have dim(G^perp) = d - dim(G) >= 1.
      Choose a nonzero vector u in G^perp.
      Then u is orthogonal to G.
    expect: goal-not-reached
