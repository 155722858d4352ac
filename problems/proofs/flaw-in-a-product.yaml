title: Is a product of symmetric matrices symmetric?
tags: [proof, find-the-flaw, matrices]
parts:
  flaw:
    ask: This would show that the product of two symmetric matrices is always symmetric.
    assume: |
      Let d be a positive integer.
      Let A be a symmetric d x d matrix.
      Let B be a symmetric d x d matrix.
    prove: A B is symmetric.
    hint: Two matrices can have the same quadratic form. What can their difference be?
    flawed: |
      We have (A B)^T = B^T A^T = B A.
      Define C = A B - B A.
      For every vector x in R^d, x^T A B x = (x^T A B x)^T = x^T B A x.
      So for every vector x in R^d, x^T C x = 0.
      Hence C = 0.
      So (A B)^T = B A = A B.
      Therefore A B is symmetric.
tests:
  - answers: {flaw: line 5}
    expect: {flaw: correct}
  - answers: {flaw: line 3}
    expect: {flaw: incorrect}
  - answers: {flaw: line 6}
    expect: {flaw: incorrect}
