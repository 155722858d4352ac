assume: Let H be a subspace of R^d of dimension 1. Let x in R^d.
prove: '||P_H x||^2 <= ||x||^2.'
solution: |
  For every unit vector w in R^d, (w^T x)^2 <= ||x||^2. Also ||P_{span(w)} x||^2 = (w^T x)^2 <= ||x||^2.
  Choose a unit vector w in H. Then H = span(w). So ||P_H x||^2 = (w^T x)^2 <= ||x||^2.
attempts:
  by orthogonal decomposition:
    proof: |
      Write x = h + r with h in H and r in H^perp. Then P_H x = h. So ||x||^2 = ||h||^2 + ||r||^2 >= ||P_H x||^2.
    expect: correct
