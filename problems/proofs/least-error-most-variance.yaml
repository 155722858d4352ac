title: Least error is most variance
tags: [proof, pca, projections, equivalence]
parts:
  proof:
    ask: >-
      The subspace $F$ is compared with a rival $G$. Show that $F$ has the smaller squared error exactly
      when it keeps the larger squared length.
    assume: |
      Let n, d be positive integers.
      Let x_1, ..., x_n be vectors in R^d.
      Let F, G be subspaces of R^d.
    prove: |
      sum_{i=1}^n ||x_i - proj(F, x_i)||^2 < sum_{i=1}^n ||x_i - proj(G, x_i)||^2 if and only if
      sum_{i=1}^n ||proj(F, x_i)||^2 > sum_{i=1}^n ||proj(G, x_i)||^2.
    hint: >-
      For each point, what is kept and what is lost add up to something that does not depend on the
      subspace.
    solution: |
      Define t = sum_{i=1}^n ||x_i||^2.
      By Pythagoras, sum_{i=1}^n ||x_i - proj(F, x_i)||^2 = t - sum_{i=1}^n ||proj(F, x_i)||^2.  (1)
      Also sum_{i=1}^n ||x_i - proj(G, x_i)||^2 = t - sum_{i=1}^n ||proj(G, x_i)||^2.  (2)
      By (1) and (2), sum_{i=1}^n ||x_i - proj(F, x_i)||^2 < sum_{i=1}^n ||x_i - proj(G, x_i)||^2 if and only if
        sum_{i=1}^n ||proj(F, x_i)||^2 > sum_{i=1}^n ||proj(G, x_i)||^2.
tests:
  # Point by point, and then each direction.
  - answers:
      proof: |
        For all $i = 1, \dots, n$, $\|P_F x_i\|^2 + \|x_i - P_F x_i\|^2 = \|x_i\|^2 = \|P_G x_i\|^2 + \|x_i - P_G x_i\|^2$.
        Summing over $i$ gives $\sum_i \|P_F x_i\|^2 + \sum_i \|x_i - P_F x_i\|^2 = \sum_i \|P_G x_i\|^2 + \sum_i \|x_i - P_G x_i\|^2$.
        Suppose $\sum_i \|x_i - P_F x_i\|^2 < \sum_i \|x_i - P_G x_i\|^2$.
        Then $\sum_i \|P_F x_i\|^2 > \sum_i \|P_G x_i\|^2$.
        Conversely, suppose $\sum_i \|P_F x_i\|^2 > \sum_i \|P_G x_i\|^2$.
        Then $\sum_i \|x_i - P_F x_i\|^2 < \sum_i \|x_i - P_G x_i\|^2$.
    expect: {proof: correct}
  # Pythagoras without the squares.
  - answers:
      proof: |
        We have ||x_i - proj(F, x_i)|| = ||x_i|| - ||proj(F, x_i)|| for all i = 1, ..., n.
    expect: {proof: false-step}
    line: {proof: 1}
  # One of the two subspaces only.
  - answers:
      proof: |
        By Pythagoras, sum_{i=1}^n ||x_i - proj(F, x_i)||^2 <= sum_{i=1}^n ||x_i||^2.
    expect: {proof: goal-not-reached}
