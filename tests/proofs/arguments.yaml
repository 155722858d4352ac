# Valid lines to mutate, beside those of the bank. They keep close to the edges of their ranges.
ranges:
  assume: |
    Let k, n be integers with 1 <= k <= n.
    Let a_1, ..., a_n be real numbers with a_j > 0 for all j.
    Let b_1, ..., b_n be real numbers with b_j = 0 for all j < k.
  lines: |
    sum_{j=1}^k a_j > 0.
    sum_{j=k+1}^n a_j >= 0.
    sum_{j=1}^n a_j b_j = sum_{j=k}^n a_j b_j.
    sum_{j=1}^{n-1} (a_{j+1} - a_j) = a_n - a_1.
    sum_{j=k}^n a_j = a_k + sum_{j=k+1}^n a_j.
    sum_{j=k}^n 1 = n - k + 1.
    sum_{i=1}^n sum_{j=1}^k a_i b_j = b_k sum_{i=1}^n a_i.
    For all j = 1, ..., k, a_j / a_j = 1.
bases:
  assume: |
    Let p, d be integers with 1 <= p < d.
    Let v_1, ..., v_d be orthonormal vectors in R^d. Let w in R^d.
    Let i be an integer with 1 <= i <= p.
  lines: |
    v_i^T v_{p+1} = 0.
    sum_{j=1}^p v_j^T v_i = 1.
    (sum_{j=p+1}^d v_j v_j^T) v_i = 0.
    ||sum_{j=1}^p (v_j^T w) v_j||^2 = sum_{j=1}^p (v_j^T w)^2 <= sum_{j=1}^d (v_j^T w)^2 = ||w||^2.
    tr(sum_{j=1}^p v_j v_j^T) = p.
matrices:
  assume: |
    Let A, B be n x n matrices. Assume A is invertible.
    Let S be a symmetric n x n matrix. Let x, y in R^n. Let t be a real number with t > 0.
  lines: |
    (A B)^T = B^T A^T.
    x^T S A y = y^T A^T S x.
    tr(A^-1 B A) = tr(B).
    (A^-1)^T A^T = I.
    det(A B) = det(B) det(A^T).
    x^T B^T B x >= 0.
    If A x = 0 then x = 0.
    ||t x|| = t ||x||.
    If B x = t x then B^2 x = t^2 x.
    There exists a vector z in R^n such that A z = y.
subspaces:
  assume: Let G, H be subspaces of R^d with G subset H. Let x in G. Let y in H^perp. Let z in R^d.
  lines: |
    x in H.
    x^T y = 0.
    H^perp subset G^perp.
    dim(G) <= dim(H).
    dim(H) + dim(H^perp) = d.
    proj(G, proj(H, z)) = proj(G, z).
    ||z||^2 = ||proj(H, z)||^2 + ||z - proj(H, z)||^2.
    G cap H = G.
    dim(G + H) + dim(G cap H) = dim(G) + dim(H).
    If dim(G) >= 1 then there is a unit vector u in G.
chance:
  assume: Let X, Y be random vectors in R^d. Assume E[X] = 0. Let A be a d x d matrix. Let u in R^d.
  lines: |
    Cov(X) = E[X X^T].
    Cov(A X, Y) = A Cov(X, Y).
    Cov(X, Y)^T = Cov(Y, X).
    Var(u^T Y) = u^T Cov(Y) u.
    Var(u^T Y) >= 0.
    E[||X + u||^2] = tr(Cov(X)) + ||u||^2.
induction:
  assume: Let A be an n x n matrix. Let v in R^n. Let t be a real number with A v = t v.
  prove: For every integer k with k >= 1, A^k v = t^k v.
  lines: |
    We use induction on k.
    Base case: k = 1. Then A^1 v = t^1 v.
    Inductive step: assume the claim holds for k, where k >= 1.
    Then A^{k+1} v = A A^k v = t^k A v = t^{k+1} v.
    Hence for every integer k with k >= 1, A^k v = t^k v.
