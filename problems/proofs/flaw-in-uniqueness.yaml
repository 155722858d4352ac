title: Is the first direction unique?
tags: [proof, find-the-flaw, pca, ties]
parts:
  flaw:
    ask: This would show that the direction of greatest variance is always unique, up to its sign.
    assume: |
      Let d be an integer with d >= 2.
      Let S be a symmetric d x d matrix.
      Let v_1, ..., v_d be an orthonormal eigenbasis of S with eigenvalues lambda_1 >= ... >= lambda_d.
      Let w be a unit vector in R^d with w^T S w = lambda_1.
    prove: w = v_1 or w = -v_1.
    hint: Try each line on $S = I$.
    flawed: |
      Set c_j = v_j^T w for j = 1, ..., d.
      Then sum_{j=1}^d c_j^2 = 1.
      Also sum_{j=1}^d lambda_j c_j^2 = lambda_1.
      So sum_{j=2}^d (lambda_1 - lambda_j) c_j^2 = 0.
      Hence c_j = 0 for all j = 2, ..., d.
      So w = c_1 v_1 and c_1^2 = 1.
      Therefore w = v_1 or w = -v_1.
tests:
  - answers: {flaw: line 5}
    expect: {flaw: correct}
  - answers: {flaw: line 4}
    expect: {flaw: incorrect}
  - answers: {flaw: line 7}
    expect: {flaw: incorrect}
