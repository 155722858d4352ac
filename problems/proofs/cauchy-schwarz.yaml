title: The Cauchy-Schwarz inequality
tags: [proof, inequalities, orthogonality]
parts:
  proof:
    ask: Prove the inequality from the fact that no squared length is negative.
    assume: |
      Let d be a positive integer.
      Let x, y be vectors in R^d.
    prove: |
      (x^T y)^2 <= ||x||^2 ||y||^2.
    hint: Subtract from $x$ its component along $y$. Take care when $y = 0$.
    solution: |
      Case 1: y = 0.
      Then (x^T y)^2 = 0 = ||x||^2 ||y||^2.
      Case 2: y != 0.
      Define c = (x^T y)/||y||^2.
      Then 0 <= ||x - c y||^2
        = ||x||^2 - 2 c x^T y + c^2 ||y||^2
        = ||x||^2 - (x^T y)^2/||y||^2.
      Multiplying by ||y||^2 gives (x^T y)^2 <= ||x||^2 ||y||^2.
tests:
  # The gap is half the sum of the squared entries of a matrix.
  - answers:
      proof: |
        Define $M = xy^T - yx^T$.
        Then $0 \le \operatorname{tr}(M^T M) = 2\|x\|^2\|y\|^2 - 2(x^T y)^2$.
        So $(x^T y)^2 \le \|x\|^2 \|y\|^2$.
    expect: {proof: correct}
  # Divides by a length that may be zero.
  - answers:
      proof: |
        Define c = (x^T y)/||y||^2.
        Then 0 <= ||x - c y||^2 = ||x||^2 - (x^T y)^2/||y||^2.
        So (x^T y)^2 <= ||x||^2 ||y||^2.
    expect: {proof: ill-formed}
    line: {proof: 1}
  # Cites what is to be proved.
  - answers:
      proof: |
        By the Cauchy-Schwarz inequality, (x^T y)^2 <= ||x||^2 ||y||^2.
    expect: {proof: skipped-argument}
