assume: |
  Let n be a positive integer.
  Let u, v be vectors in R^n.
prove: (u^T v)^2 <= ||u||^2 ||v||^2.
solution: |
  Case 1: v = 0.
  Then (u^T v)^2 = 0 = ||u||^2 ||v||^2.
  Case 2: v != 0.
  Define t = (u^T v)/||v||^2.
  Then 0 <= ||u - t v||^2 = ||u||^2 - 2 t u^T v + t^2 ||v||^2 = ||u||^2 - (u^T v)^2/||v||^2.
  Multiplying by ||v||^2 gives (u^T v)^2 <= ||u||^2 ||v||^2.
attempts:
  by cases without dividing:
    proof: |
      Set $w = \|v\|^2 u - \langle u,v\rangle v$. Then
      \[ 0 \le \|w\|^2 = \|v\|^2 \left( \|u\|^2\|v\|^2 - \langle u,v\rangle^2 \right). \]
      Case 1: $v = 0$. Then $\langle u,v\rangle^2 = 0 \le \|u\|^2\|v\|^2$.
      Case 2: $v \ne 0$. Then $\|v\|^2 > 0$, so $\|u\|^2\|v\|^2 - \langle u,v\rangle^2 \ge 0$.
      In both cases, $\langle u,v\rangle^2 \le \|u\|^2\|v\|^2$.
    expect: correct
  by contradiction:
    proof: |
      Suppose for contradiction that (uᵀv)² > ‖u‖²‖v‖².
      Then v ≠ 0.
      Let t = uᵀv/‖v‖².
      Then ‖u − tv‖² = ‖u‖² − (uᵀv)²/‖v‖² < 0.
      This is a contradiction.
      Hence (uᵀv)² ≤ ‖u‖²‖v‖².
    expect: correct
  by a trace:
    proof: |
      Define M = u v^T - v u^T.
      Then 0 <= tr(M^T M) = 2 ||u||^2 ||v||^2 - 2 (u^T v)^2.
      So (u^T v)^2 <= ||u||^2 ||v||^2.
    expect: correct
  dividing by what may be zero:
    proof: |
      Define t = (u^T v)/||v||^2.
      Then 0 <= ||u - t v||^2 = ||u||^2 - (u^T v)^2/||v||^2.
      So (u^T v)^2 <= ||u||^2 ||v||^2.
    expect: ill-formed
    line: 1
  only for a unit vector:
    proof: |
      Assume ||v|| = 1.
      Then 0 <= ||u - (u^T v) v||^2 = ||u||^2 - (u^T v)^2.
      So (u^T v)^2 <= ||u||^2 ||v||^2.
    expect: goal-not-reached
  the goal cited as a lemma:
    proof: By the Cauchy-Schwarz inequality, (u^T v)^2 <= ||u||^2 ||v||^2.
    expect: skipped-argument
