assume: |
  Let d be a positive integer.
  Let x, y be vectors in R^d.
prove: '||x + y|| <= ||x|| + ||y||.'
solution: |
  By the Cauchy-Schwarz inequality, x^T y <= ||x|| ||y||.
  So ||x + y||^2 = ||x||^2 + 2 x^T y + ||y||^2
    <= ||x||^2 + 2 ||x|| ||y|| + ||y||^2
    = (||x|| + ||y||)^2.
  Taking square roots, ||x + y|| <= ||x|| + ||y||.
attempts:
  a contradiction after padding:
    proof: |
      Suppose for contradiction that ||x + y|| > ||x|| + ||y||.
      Then ||x|| >= 0. This is a contradiction.
    expect: goal-not-reached
  the goal in other letters:
    proof: |
      For all a, b in R^d, ||a + b|| <= ||a|| + ||b||.
    expect: skipped-argument
  ending at the contradiction:
    proof: |
      Suppose for contradiction that ‖x + y‖ > ‖x‖ + ‖y‖.
      Then ‖x + y‖² > (‖x‖ + ‖y‖)².
      So xᵀy > ‖x‖‖y‖.
      This is a contradiction.
    expect: correct
valid:
  a contradiction from a direct bound: |
    Suppose for contradiction that ||x + y|| > ||x|| + ||y||.
    We have ||x + y||^2 = ||x||^2 + 2 x^T y + ||y||^2 <= (||x|| + ||y||)^2.
    This is a contradiction.
