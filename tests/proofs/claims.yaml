# Hypotheses, with plausible claims that some model of them breaks, and claims that all keep.
- assume: Let A, B be n x n matrices.
  broken:
    - A B = B A
    - (A + B)^2 = A^2 + 2 A B + B^2
    - det(A + B) = det(A) + det(B)
    - tr(A B) = tr(A) tr(B)
    - rank(A B) = rank(B A)
    - if A B = 0 then A = 0 or B = 0
    - if A B = 0 then B A = 0
    - if A^2 = B^2 then A = B or A = -B
    - if A and B are invertible then A + B is invertible
    - if A and B are symmetric then A B is symmetric
    - if A and B are positive definite then A B is symmetric
    - there exists an n x n matrix C such that A C = B
  kept:
    - tr(A B) = tr(B A)
    - there exists an n x n matrix C such that A + C = B
    - A^T A is positive semidefinite
- assume: Let A, B, P be n x n matrices. Assume P is invertible. Assume B = P^-1 A P.
  broken: [A = B, A B = B A, null(A) = null(B), if A is symmetric then B is symmetric]
  kept: [tr(A) = tr(B), det(A) = det(B)]
- assume: Let A, B be n x n matrices. Assume A B = B A.
  broken: [A^T B = B A^T, A B is symmetric, null(A) = null(B), 'for every x in R^n with A x = 0, B x = 0']
  kept: [A^2 B = B A^2]
- assume: Let N be a nonzero n x n matrix with N^2 = 0.
  broken: [N^T N = 0, N is symmetric, N N^T = N^T N, N is invertible]
  kept: [tr(N) = 0, I - N is invertible]
- assume: Let N be an n x n matrix with N^3 = 0.
  broken: [N^2 = 0, N = 0]
- assume: Let K be an n x n matrix with K^T = -K.
  broken: [det(K) = 0, K^2 = 0, K^2 is positive semidefinite, K is invertible]
  kept: ['for every x in R^n, x^T K x = 0']
- assume: Let Q be an orthogonal n x n matrix.
  broken: [det(Q) = 1, Q^2 = I, Q is symmetric, 1 is an eigenvalue of Q, Q + I is invertible]
  kept: ['for every x in R^n, ||Q x||^2 = ||x||^2']
- assume: Let U be an m x n matrix with U^T U = I.
  broken: [U U^T = I, m = n]
  kept: [n <= m]
- assume: Let P be an idempotent n x n matrix.
  broken:
    - P is symmetric
    - P = 0 or P = I
    - for every x in R^n, ||P x|| <= ||x||
    - null(P) = col(P)^perp
  kept: [tr(P) = rank(P)]
- assume: Let A be an invertible n x n matrix.
  broken: [A^-1 = A^T, det(2 A) = 2 det(A), tr(A) != 0, A^2 is positive definite]
  kept: [A^T A is positive definite]
- assume: >
    Let A be an n x n matrix. Let u, v be nonzero vectors in R^n. Let s, t be real numbers.
    Assume A u = s u. Assume A v = t v. Assume s != t.
  broken: [u^T v = 0, A^T u = s u, u + v is an eigenvector of A, A is symmetric, det(A) != 0]
  kept: ['u, v are linearly independent', s is an eigenvalue of A^T]
- assume: >
    Let x_1, ..., x_n be vectors in R^d with sum_{i=1}^n x_i = 0. Define S = sum_{i=1}^n x_i x_i^T.
    Let v_1, ..., v_d be an orthonormal eigenbasis of S with eigenvalues lambda_1 >= ... >= lambda_d.
  broken:
    - lambda_d > 0
    - lambda_1 = tr(S)
    - lambda_d = 0
    - v_1^T x_1 = 0
    - if d >= 2 then lambda_1 > lambda_2
    - for every unit vector w in R^d, w^T S w < lambda_1
    - for every w in R^d, w^T S w <= lambda_1
    - for every unit vector w in R^d with w^T S w = lambda_1, w = v_1 or w = -v_1
    - there exists a unit vector w in R^d with w^T S w > lambda_1
  kept: ['for every unit vector w in R^d, w^T S w <= lambda_1', 'sum_{j=1}^d lambda_j = tr(S)']
- assume: >
    Let S be a symmetric d x d matrix. Let w be a unit vector in R^d.
    Assume for every unit vector u in R^d, u^T S u <= w^T S w.
  broken: [w^T S w >= 0, w^T S w = tr(S), S w = w]
  kept: [S w = (w^T S w) w]
- assume: >
    Let A be an m x n matrix. Let b in R^m. Let x in R^n.
    Assume for every y in R^n, ||A x - b||^2 <= ||A y - b||^2.
  broken: [A x = b, A^T A is invertible]
  kept: [A^T A x = A^T b]
- assume: Let X, Y be random vectors in R^d. Let u in R^d.
  broken:
    - Cov(X + Y) = Cov(X) + Cov(Y)
    - Cov(X, Y) = Cov(Y, X)
    - E[X^T Y] = E[X]^T E[Y]
    - Var(u^T X) > 0
    - Cov(X) = E[X X^T]
    - if Cov(X, Y) = 0 then Cov(X - Y) = Cov(X) - Cov(Y)
  kept: [Var(u^T X) = u^T Cov(X) u]
- assume: >
    Let X be a centered random vector in R^d with covariance matrix S.
    Let u, v be orthonormal vectors in R^d.
  broken: ['Cov(u^T X, v^T X) = 0', Var(u^T X) = Var(v^T X), S is invertible]
- assume: Let G, H be subspaces of R^d with G subset H. Let x in H.
  broken: [x in G, G^perp subset H^perp, dim(G) < dim(H), 'proj(G, x) = 0', H = G + span(x)]
  kept: [H^perp subset G^perp]
- assume: >
    Let G, H be subspaces of R^d with G subset H^perp.
    Let x be a nonzero vector in G. Let y be a nonzero vector in H.
  broken: [G = H^perp, x + y in G, '||x + y|| = ||x|| + ||y||', dim(G) = dim(H)]
  kept: [x^T y = 0]
- assume: >
    Let d, p be integers with 1 <= p < d. Let G be a subspace of R^d of dimension d - p.
    Let H be a subspace of R^d of dimension p.
  broken:
    - there is a unit vector u in G cap H
    - dim(G + H) = d
    - P_G P_H = P_H P_G
    - P_{G + H} = P_G + P_H
    - p = 1
  kept: [there is a unit vector u in G]
- assume: Let F, G, H be subspaces of R^d.
  broken: [F cap (G + H) = (F cap G) + (F cap H), (G cap H)^perp = G^perp cap H^perp]
  kept: [(G + H)^perp = G^perp cap H^perp]
- assume: Let u, v, w in R^d. Let t be a real number. Let p be a positive integer.
  broken:
    - there exist real numbers a, b such that w = a u + b v
    - there exists a real number s such that s^2 = t
    - there exists a real number s such that s t = 1
    - there exists a unit vector x in R^d with x^T u = 0
    - there exists a unit vector x in R^d with x^T u = 1
    - there exist orthonormal vectors x_1, ..., x_p in R^d
    - u, v are linearly dependent
    - u, v are linearly independent
    - t^2 >= t
    - sqrt(t^2) = t
  kept:
    - there exists a real number s such that s^3 = t
    - there exists a real number s such that s^2 = t^2 + 1
    - there exists an integer k such that k > p + 20
    - there exists a unit vector x in R^d with (x^T u)^2 = u^T u
- assume: Let A be an n x n matrix.
  broken:
    - there is an orthonormal eigenbasis v_1, ..., v_n of A with eigenvalues t_1 >= ... >= t_n
    - there is a nonzero vector x in R^n with A x = 0
    - if (for every x in R^n, x^T A x = 0) then A = 0
    - if (for every x in R^n, x^T A x >= 0) then A is symmetric
- assume: Let k, n be integers with 1 <= k <= n. Let a_1, ..., a_n be real numbers with a_j > 0 for all j.
  broken:
    - sum_{j=1}^{k-1} a_j > 0
    - sum_{j=1}^k a_j < sum_{j=1}^n a_j
    - sum_{j=1}^n a_j^2 >= sum_{j=1}^n a_j
    - k <= 3
  kept: ['sum_{j=1}^k a_j > 0']
- assume: >
    Let Z be a random vector in R^d with covariance matrix C.
    Let q_1, ..., q_d be an orthonormal eigenbasis of C with eigenvalues t_1 >= ... >= t_d.
    Let a, b be integers with 1 <= a < b <= d.
  broken:
    - for every x, y in R^d with x^T y = 0, Cov(x^T Z, y^T Z) = 0
    - Var(q_a^T Z) > Var(q_b^T Z)
    - E[q_a^T Z] = 0
- assume: >
    Let S be a symmetric d x d matrix.
    Let v_1, ..., v_d be an orthonormal eigenbasis of S with eigenvalues t_1 >= ... >= t_d.
    Let w be a unit vector in R^d. Assume w maximizes u^T S u subject to ||u|| = 1.
  broken: [w = v_1, w = v_1 or w = -v_1, w^T S w > t_d, t_1 >= 0]
  kept: [w^T S w = t_1, v_1 maximizes u^T S u subject to ||u|| = 1]
- assume: >
    Let x_1, ..., x_n be vectors in R^d. Define S = sum_{i=1}^n x_i x_i^T.
    Let v_1, ..., v_d be an orthonormal eigenbasis of S with eigenvalues t_1 >= ... >= t_d.
    Let p be an integer with 1 <= p < d. Let H be a subspace of R^d of dimension p.
  broken:
    - if sum_{i=1}^n ||proj(H, x_i)||^2 = sum_{j=1}^p t_j then H = span(v_1, ..., v_p)
    - sum_{i=1}^n ||proj(H, x_i)||^2 <= t_1
    - sum_{i=1}^n ||proj(H, x_i)||^2 >= t_p
    - there is a unit vector u in H cap span(v_1, ..., v_p)^perp
    - for every x in H, S x in H
    - t_{p+1} = t_d
- assume: Let A be an m x n matrix. Let B be an n x m matrix. Let x in R^n.
  broken:
    - det(A B) = det(B A)
    - if A B = I then B A = I
    - dim(null(A)) = dim(null(A^T))
    - if A has independent columns then A A^T is invertible
    - if A^T A is diagonal then A A^T is diagonal
    - if x != 0 then ||A x|| > 0
- assume: >
    Let v_1, ..., v_p be vectors in R^n. Let A be an n x n matrix.
    Assume A v_1, ..., A v_p are orthonormal.
  broken: [A is orthogonal]
- assume: Let A be an m x n matrix. Let x, y in R^n. Let X be a random vector in R^n.
  broken:
    - for every z in R^n, z^T z > 0
    - tr(A^T A) > 0
    - if x != 0 then ||y|| > 0
    - if y != 0 and A != 0 then ||x|| > 0
    - x != y
    - if x != 0 then x + y != 0
    - if x != 0 and y != 0 then (x^T y)^2 < ||x||^2 ||y||^2
    - tr(Cov(X)) > 0
- assume: >
    Let x_1, ..., x_n be vectors in R^d. Define S = sum_{i=1}^n x_i x_i^T.
    Let v_1, ..., v_d be an orthonormal eigenbasis of S with eigenvalues t_1 >= ... >= t_d.
    Let p be an integer with 1 <= p < d. Assume t_p > t_{p+1}.
    Let H be a subspace of R^d of dimension p with sum_{i=1}^n ||proj(H, x_i)||^2 = sum_{j=1}^p t_j.
  broken: [x_n in H, t_d = 0, t_d > 0, v_d in H]
