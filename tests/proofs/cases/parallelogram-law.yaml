assume: |
  Let n be a positive integer.
  Let u, v be vectors in R^n.
prove: '||u + v||^2 + ||u - v||^2 = 2 ||u||^2 + 2 ||v||^2.'
solution: |
  We have ||u + v||^2 = ||u||^2 + 2 u^T v + ||v||^2.  (1)
  Also ||u - v||^2 = ||u||^2 - 2 u^T v + ||v||^2.  (2)
  Adding (1) and (2) gives ||u + v||^2 + ||u - v||^2 = 2 ||u||^2 + 2 ||v||^2.
attempts:
  the goal supposed:
    proof: |
      Suppose ||u+v||^2 + ||u-v||^2 = 2||u||^2 + 2||v||^2.
      Then ||u+v||^2 + ||u-v||^2 = 2||u||^2 + 2||v||^2.
    expect: goal-not-reached
  one chain in LaTeX:
    proof: |
      \begin{align*}
      \|u+v\|^2 + \|u-v\|^2 &= \langle u+v, u+v \rangle + \langle u-v, u-v \rangle \\
      &= \langle u,u \rangle + 2\langle u,v \rangle + \langle v,v \rangle + \langle u,u \rangle - 2\langle u,v \rangle + \langle v,v \rangle \\
      &= 2\|u\|^2 + 2\|v\|^2.
      \end{align*}
    expect: correct
  with new names:
    proof: |
      Let a = u + v and b = u − v.
      Then ‖a‖² = uᵀu + 2uᵀv + vᵀv and ‖b‖² = uᵀu − 2uᵀv + vᵀv.
      So ‖a‖² + ‖b‖² = 2uᵀu + 2vᵀv = 2‖u‖² + 2‖v‖². ∎
    expect: correct
  by coordinates:
    proof: |
      ||u + v||^2 + ||u - v||^2 = sum_{i=1}^n (u_i + v_i)^2 + sum_{i=1}^n (u_i - v_i)^2
        = sum_{i=1}^n (2 u_i^2 + 2 v_i^2)
        = 2 ||u||^2 + 2 ||v||^2.
    expect: correct
  the cross terms dropped:
    proof: |
      We have ||u + v||^2 = ||u||^2 + ||v||^2.
      Also ||u - v||^2 = ||u||^2 + ||v||^2.
      So ||u + v||^2 + ||u - v||^2 = 2 ||u||^2 + 2 ||v||^2.
    expect: false-step
    line: 1
  an outer product among numbers:
    proof: |
      We have ||u + v||^2 = ||u||^2 + 2 u^T v + ||v||^2.
      Also ||u - v||^2 = ||u||^2 - 2 u v^T + ||v||^2.
      So ||u + v||^2 + ||u - v||^2 = 2 ||u||^2 + 2 ||v||^2.
    expect: ill-formed
    line: 2
  the goal after an idle line:
    proof: |
      Note that ||u||^2 >= 0.
      Therefore ||u + v||^2 + ||u - v||^2 = 2 ||u||^2 + 2 ||v||^2.
    expect: skipped-argument
