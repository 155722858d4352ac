assume: Let A be an n x n matrix. Let v be an eigenvector of A with eigenvalue t.
prove: For every integer k with k >= 1, A^k v = t^k v.
solution: |
  We use induction on k. For k = 1 the claim is trivial, since A v = t v.
  Assume it holds for k - 1. Then A^k v = A A^(k-1) v = t^(k-1) A v = t^k v.
  So the claim holds for k.
attempts:
  from k - 1 with the range first:
    proof: |
      We use induction on k. Base case: k = 1. A^1 v = t^1 v. Inductive step: let k >= 2 and assume that A^(k-1) v = t^(k-1) v. Then A^k v = A A^(k-1) v = t^(k-1) A v = t^k v.
    expect: correct
  from k - 1 with the range last:
    proof: |
      We use induction on k. Base case: k = 1. A^1 v = t^1 v. Assume that A^(k-1) v = t^(k-1) v for some k >= 2. Then A^k v = A A^(k-1) v = t^(k-1) A v = t^k v.
    expect: correct
  in another letter:
    proof: |
      We use induction on k. Base case: k = 1. A^1 v = t^1 v. Suppose A^m v = t^m v for some m >= 1. Then A^(m+1) v = A A^m v = t^m A v = t^(m+1) v.
    expect: correct
valid:
  strong induction: |
    We use strong induction on k. Base case: k = 1. A^1 v = t^1 v.
    Assume A^j v = t^j v for all j <= k. Then A^(k+1) v = A A^k v = t^k A v = t^(k+1) v.
  strong induction over a list: |
    We use induction on k. Base case: k = 1. A^1 v = t^1 v.
    Inductive step: assume A^j v = t^j v for j = 1, ..., k.
    Then A^(k+1) v = A A^k v = t^k A v = t^(k+1) v.
