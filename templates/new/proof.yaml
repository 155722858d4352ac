# A proof that is checked line by line, and a flawed one in which to find the bad line
title: Eigenvalues of a Gram matrix
tags: [proof, eigen]
parts:
  sign:
    ask: Show that $A^T A$ has no negative eigenvalue.
    points: 4
    assume: |  # students see this, and what they must prove
      Let m, n be positive integers.
      Let A be an m x n matrix.
      Let v be a unit vector in R^n.
      Let t be a real number with A^T A v = t v.
    prove: t >= 0.
    solution: |  # your own proof, which also sets how large a step may be
      We have t = t v^T v
        = v^T A^T A v
        = ||A v||^2.
      Hence t >= 0.
    hint: What is $v^T A^T A v$?
  flaw:
    ask: This would show that every eigenvalue is even positive.
    assume: |
      Let m, n be positive integers.
      Let A be an m x n matrix.
      Let v be a unit vector in R^n.
      Let t be a real number with A^T A v = t v.
    prove: t > 0.
    flawed: |  # the checker finds the first line that fails
      We have t = v^T A^T A v.
      So t = ||A v||^2.
      Since v != 0, ||A v||^2 > 0.
      Hence t > 0.
tests:
  - answers:
      sign: |
        We have t = v^T A^T A v.
        So t = ||A v||.
        Hence t >= 0.
      flaw: line 3
    expect: {sign: false-step, flaw: correct}
    line: {sign: 2}  # where the first false step is
  - answers: {sign: Therefore t >= 0., flaw: 4}
    expect: {sign: skipped-argument, flaw: incorrect}
