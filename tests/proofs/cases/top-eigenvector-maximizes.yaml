assume: |
  Let S be a symmetric d x d matrix.
  Let v_1, ..., v_d be an orthonormal eigenbasis of S with eigenvalues lambda_1 >= ... >= lambda_d.
prove: v_1 maximizes w^T S w over unit vectors w in R^d.
solution: |
  For every unit vector w, w^T S w = sum_j lambda_j (v_j^T w)^2 <= lambda_1 sum_j (v_j^T w)^2 = lambda_1.
  Also v_1^T S v_1 = lambda_1.
  Hence v_1 maximizes w^T S w subject to ||w|| = 1.
  The maximum of w^T S w over unit vectors is lambda_1 and is attained at v_1.
  So max_{||w|| = 1} w^T S w = lambda_1 and v_1 in argmax_{||w||=1} w^T S w.
attempts:
  a unique maximizer:
    proof: v_1 is the unique maximizer of w^T S w subject to ||w|| = 1.
    expect: false-step
  only two maximizers:
    proof: '{v_1, -v_1} = argmax_{||w||=1} w^T S w.'
    expect: false-step
  the last eigenvector:
    proof: v_d maximizes w^T S w subject to ||w|| = 1.
    expect: false-step
  a maximum that is too small:
    proof: max_{||w|| = 1} w^T S w = lambda_d.
    expect: false-step
  a maximum that is too large:
    proof: max_{||w|| = 1} w^T S w = 1 + lambda_1.
    expect: false-step
  the bare goal:
    proof: v_1 maximizes w^T S w subject to ||w|| = 1.
    expect: skipped-argument
