# What a first course takes for granted. A lemma says `let` and `then`, and may have these:
#
#   where, or where   It is tried wherever all the terms of one of these lists occur,
#   unless            but for occurrences of this kind.
#   reach             In the claim (the default), in any of the `facts` too, only as a
#                     `last resort`, for an `existence`, or to find a `closed form`.
#   major             It is an idea that an argument has to bring in. The rest go without saying.
#   title             What reports call it, if its name does not read well after ‘the’.
#   also called       Another name by which `without` withdraws it.

reciprocal:
  title: the definition of division
  let: Let t be a real number.
  where: [1/t]
  reach: facts
  then: (if t != 0 then t (1/t) = 1) and (if t > 0 then 1/t > 0)
square-root:
  title: the definition of the square root
  let: Let t be a real number.
  where: [sqrt(t)]
  reach: facts
  then: if t >= 0 then sqrt(t) sqrt(t) = t
absolute-value:
  title: the definition of the absolute value
  let: Let t be a real number.
  where: ['|t|']
  reach: facts
  then: '|t| |t| = t^2 and t <= |t| and -t <= |t|'
length:
  title: the definition of length
  let: Let x in R^n.
  where: ['||x||']
  reach: facts
  then: '||x|| ||x|| = x^T x'
frobenius-norm:
  title: the definition of the Frobenius norm
  let: Let A be an m x n matrix.
  where: ['||A||_F']
  reach: facts
  then: '||A||_F ||A||_F = tr(A^T A) and tr(A^T A) >= 0'
square:
  title: the sign of a square
  let: Let t be a real number.
  where: [t^2]
  then: t^2 >= 0
inner-square:
  also called: squared-length
  title: the sign of a squared length
  let: Let x in R^n.
  where: ['||x||']
  or where: [x^T x]
  then: x^T x >= 0
gram-trace:
  title: the sign of a Gram matrix's trace
  let: Let A be an m x n matrix.
  where: [tr(A^T A)]
  then: tr(A^T A) >= 0
cauchy-schwarz:
  title: the Cauchy–Schwarz inequality
  let: Let u, v in R^n.
  where: [u^T v]
  reach: last resort
  major: yes
  then: (u^T v)^2 <= ||u||^2 ||v||^2 and u^T v <= ||u|| ||v|| and ||u|| ||u|| = u^T u and ||v|| ||v|| = v^T v
triangle-inequality:
  let: Let u, v in R^n.
  where: ['||u + v||']
  reach: last resort
  major: yes
  then: '||u + v|| <= ||u|| + ||v|| and ||u|| ||u|| = u^T u and ||v|| ||v|| = v^T v'

power-of-a-number:
  let: Let t be a real number. Let k be an integer.
  where: [t^k]
  unless: the exponent is a number
  then: (if k >= 1 then t^k = t^(k-1) t) and (if k >= 0 and t >= 0 then t^k >= 0) and (if k >= 0 and t != 0 then t^k != 0)
power-of-a-matrix:
  let: Let A be an n x n matrix. Let k be an integer.
  where: [A^k]
  unless: the exponent is a number
  then: if k >= 1 then A^k = A^(k-1) A and A^k = A A^(k-1)

inverse:
  title: the definition of the inverse
  let: Let A be an n x n matrix.
  where: [A^-1]
  reach: facts
  then: if A is invertible then A A^-1 = I and A^-1 A = I and det(A) det(A^-1) = 1
inverse-is-unique:
  also called: inverse-is-unique-on-the-right
  title: the uniqueness of the inverse
  let: Let A, B be n x n matrices.
  where: [A^-1 = B]
  or where: [B = A^-1]
  reach: last resort
  then: (if A B = I then A^-1 = B) and (if B A = I then A^-1 = B)
equal-inverses:
  title: equal matrices having equal inverses
  let: Let A, B be n x n matrices.
  where: [A^-1, B^-1]
  reach: last resort
  then: if A = B then A^-1 = B^-1
inverse-of-a-product:
  let: Let A, B be n x n matrices.
  where: [(A B)^-1]
  major: yes
  then: if A and B are invertible then (A B)^-1 = B^-1 A^-1
inverse-of-a-multiple:
  let: Let A be an n x n matrix. Let t be a real number.
  where: [(t A)^-1]
  major: yes
  then: if A is invertible and t != 0 then (t A)^-1 = (1/t) A^-1
inverse-of-an-inverse:
  let: Let A be an n x n matrix.
  where: [(A^-1)^-1]
  major: yes
  then: if A is invertible then (A^-1)^-1 = A
one-sided-inverse:
  title: a one-sided inverse being two-sided
  let: Let A, B be n x n matrices.
  where: [A B = I]
  reach: facts
  major: yes
  then: if A B = I then B A = I
invertible-by-an-inverse:
  title: the definition of invertibility
  let: Let A, B be n x n matrices.
  where: [A B = I]
  reach: facts
  then: if A B = I then A is invertible and B is invertible
invertible-by-some-inverse:
  title: the definition of invertibility
  let: Let A, B be n x n matrices.
  where: [det(A), B]
  reach: last resort
  then: (if A B = I then A is invertible) and (if B A = I then A is invertible)
invertible-is-injective:
  title: the null space of an invertible matrix
  let: Let A be an n x n matrix. Let x in R^n.
  where: [A x, det(A)]
  reach: last resort
  major: yes
  then: if A is invertible and A x = 0 then x = 0
inverse-is-injective:
  title: the null space of an inverse
  let: Let A be an n x n matrix. Let x in R^n.
  where: [A^-1 x]
  reach: last resort
  major: yes
  then: if A is invertible and A^-1 x = 0 then x = 0
invertible-is-onto:
  title: the solution of an invertible system
  let: Let A be an n x n matrix. Let x in R^n.
  where: [det(A)]
  reach: existence
  then: if A is invertible then there is a vector y in R^n with x = A y
injective-is-invertible:
  title: the null-space test for invertibility
  let: Let A be an n x n matrix.
  where: [det(A)]
  reach: last resort
  then: (if (for every x in R^n with A x = 0, x = 0) then A is invertible)
definite-is-invertible:
  title: the invertibility of a definite matrix
  let: Let A be an n x n matrix.
  where: [det(A)]
  reach: last resort
  major: yes
  then: if (for every nonzero vector x in R^n, x^T A x > 0) then A is invertible

determinant-of-a-product:
  let: Let A, B be n x n matrices.
  where: [det(A B)]
  reach: facts
  then: det(A B) = det(A) det(B)
determinant-of-a-multiple:
  let: Let A be an n x n matrix. Let t be a real number.
  where: [det(t A)]
  then: det(t A) = t^n det(A) and (if t != 0 then t^n != 0)
determinant-of-the-identity:
  let: Let A be an n x n matrix.
  where: [det(A)]
  reach: facts
  then: det(I_n) = 1
equal-determinants:
  title: equal matrices having equal determinants
  let: Let A, B be n x n matrices.
  where: [det(A), det(B)]
  reach: last resort
  then: if A = B then det(A) = det(B)

equal-traces:
  title: equal matrices having equal traces
  let: Let A, B be n x n matrices.
  where: [A = B]
  reach: last resort
  then: if A = B then tr(A) = tr(B)

coordinates:
  title: the expansion in coordinates
  let: Let x in R^n. Let i be an integer.
  where: [x_i]
  reach: facts
  then: sum_{j=1}^n e_j e_j^T = I_n
completeness:
  title: the completeness of an orthonormal basis
  let: Let v_1, ..., v_n be orthonormal vectors in R^n. Let i be an integer.
  where: [v_i]
  reach: facts
  major: yes
  then: sum_{j=1}^n v_j v_j^T = I
expansion-in-a-basis:
  title: the expansion in a basis
  let: Let v_1, ..., v_n be orthonormal vectors in R^n. Let x in R^n. Let i be an integer.
  where: [v_i^T x]
  reach: last resort
  major: yes
  then: x = sum_{j=1}^n (v_j^T x) v_j
spectral-decomposition:
  let: >
    Let S be an n x n matrix. Let v_1, ..., v_n be orthonormal vectors in R^n.
    Let t_1, ..., t_n be real numbers with S v_j = t_j v_j for all j. Let i be an integer.
  where: [S v_i = t_i v_i]
  reach: facts
  major: yes
  then: S = sum_{j=1}^n t_j v_j v_j^T
rayleigh-quotient:
  title: the Rayleigh quotient
  let: >
    Let S be an n x n matrix. Let v_1, ..., v_n be orthonormal vectors in R^n.
    Let t_1, ..., t_n be real numbers with S v_j = t_j v_j for all j. Let i be an integer.
  where: [S v_i = t_i v_i]
  reach: last resort
  major: yes
  then: t_j = v_j^T S v_j for all j
spectral-theorem:
  let: Let S be a symmetric n x n matrix.
  where: [S^T = S]
  reach: existence
  then: there is an orthonormal eigenbasis v_1, ..., v_n of S with eigenvalues t_1 >= ... >= t_n

# A subspace is held as the matrix P_H that projects onto it. Once that has a `closed form`,
# no other lemma is put to the subspace.
column-space:
  title: the definition of the column space
  let: Let A be an m x n matrix.
  where: [col(A)]
  unless: it has a closed form
  reach: facts
  then: P_{col(A)} A = A
inside-the-column-space:
  title: the projection onto a column space
  let: Let A be an m x n matrix.
  where: [col(A)]
  unless: it has a closed form
  reach: last resort
  then: P_{col(A)} = A pinv(A)
member-of-the-column-space:
  title: the definition of the column space
  let: Let A be an m x n matrix. Let y in R^m.
  where: [col(A)]
  unless: it has a closed form
  reach: existence
  then: if y in col(A) then there is a vector x in R^n with y = A x
null-space:
  title: the definition of the null space
  let: Let A be an m x n matrix.
  where: [null(A)]
  unless: it has a closed form
  reach: facts
  then: P_{col(A^T)} = pinv(A) A
projection-onto-its-columns:
  title: the column space of a projection
  let: Let A be an n x n matrix.
  where: [col(A)]
  unless: it has a closed form
  reach: facts
  then: if A^T A = A then P_{col(A)} = A
equal-column-spaces:
  title: equal matrices having equal column spaces
  let: Let A, B be m x n matrices.
  where: [col(A), col(B)]
  reach: last resort
  then: if A = B then col(A) = col(B)
unit-line:
  title: the projection onto a line
  let: Let u in R^n.
  where: [span(u)]
  unless: it has a closed form
  reach: closed form
  then: if u^T u = 1 then P_{span(u)} = u u^T
line:
  title: the projection onto a line
  let: Let u in R^n.
  where: [span(u)]
  unless: it has a closed form
  reach: facts
  then: P_{span(u)} u = u and (u^T u) P_{span(u)} = u u^T and (if u != 0 then dim(span(u)) = 1)
plane:
  title: the span of two vectors
  let: Let u, v in R^n.
  where: ['span(u, v)']
  unless: it has a closed form
  reach: facts
  then: u in span(u, v) and v in span(u, v) and dim(span(u, v)) <= 2
orthonormal-plane:
  title: the projection onto an orthonormal pair
  let: Let u, v in R^n.
  where: ['span(u, v)']
  unless: it has a closed form
  reach: closed form
  then: if u^T u = 1 and v^T v = 1 and u^T v = 0 then P_{span(u, v)} = u u^T + v v^T
inside-a-plane:
  title: the span of two vectors
  let: Let u, v in R^n.
  where: ['span(u, v)']
  unless: it has a closed form
  reach: last resort
  then: P_{span(u, v)} = (u u^T + v v^T) pinv(u u^T + v v^T)
orthonormal-span:
  title: the projection onto orthonormal vectors
  let: Let a, b be integers. Let v_a, ..., v_b be vectors in R^n.
  where: ['span(v_a, ..., v_b)']
  unless: it has a closed form
  reach: closed form
  then: if v_a, ..., v_b are orthonormal then P_{span(v_a, ..., v_b)} = sum_{j=a}^b v_j v_j^T
span:
  title: the definition of a span
  let: Let a, b be integers. Let v_a, ..., v_b be vectors in R^n.
  where: ['span(v_a, ..., v_b)']
  unless: it has a closed form
  reach: facts
  then: v_j in span(v_a, ..., v_b) for all j = a, ..., b
against-a-span:
  title: inner products with spanning vectors
  let: Let a, b be integers. Let v_a, ..., v_b be vectors in R^n. Let x, y in R^n. Let H be a subspace of R^n.
  where: ['span(v_a, ..., v_b)', P_H x = y]
  reach: last resort
  then: if P_H x = y then v_j^T P_H x = v_j^T y for all j = a, ..., b
outside-a-span:
  title: inner products with spanning vectors
  let: Let a, b be integers. Let v_a, ..., v_b be vectors in R^n. Let x in R^n. Let H be a subspace of R^n.
  where: ['span(v_a, ..., v_b)^perp', x in H]
  reach: facts
  then: if x in span(v_a, ..., v_b)^perp then v_j^T x = 0 for all j = a, ..., b
inside-a-span:
  title: the definition of a span
  let: Let a, b be integers. Let v_a, ..., v_b be vectors in R^n.
  where: ['span(v_a, ..., v_b)']
  unless: it has a closed form
  reach: last resort
  then: P_{span(v_a, ..., v_b)} = (sum_{j=a}^b v_j v_j^T) pinv(sum_{j=a}^b v_j v_j^T)
orthogonal-sum:
  title: the projection onto an orthogonal sum
  let: Let G, H be subspaces of R^n.
  where: [G + H]
  unless: it has a closed form
  reach: closed form
  then: if G is orthogonal to H then P_{G + H} = P_G + P_H
sum-of-subspaces:
  let: Let G, H be subspaces of R^n.
  where: [G + H]
  unless: it has a closed form
  reach: facts
  then: G subset G + H and H subset G + H
inside-a-sum:
  title: the sum of subspaces
  let: Let G, H be subspaces of R^n.
  where: [G + H]
  unless: it has a closed form
  reach: last resort
  then: P_{G + H} = (P_G + P_H) pinv(P_G + P_H)
commuting-projections:
  title: the product of commuting projections
  let: Let G, H be subspaces of R^n.
  where: [G cap H]
  unless: it has a closed form
  reach: closed form
  then: if P_G P_H = P_H P_G then P_{G cap H} = P_G P_H
intersection:
  title: the definition of an intersection
  let: Let G, H be subspaces of R^n.
  where: [G cap H]
  unless: it has a closed form
  reach: facts
  then: G cap H subset G and G cap H subset H
member-of-both:
  title: the definition of an intersection
  let: Let G, H be subspaces of R^n. Let x in R^n.
  where: [x in G cap H]
  reach: facts
  then: (if x in G cap H then x in G and x in H) and (if x in G and x in H then x in G cap H)
inside-both:
  title: the definition of an intersection
  let: Let G, H be subspaces of R^n.
  where: [G cap H]
  unless: it has a closed form
  reach: last resort
  then: P_{G cap H} = I - (2 I - P_G - P_H) pinv(2 I - P_G - P_H)
dimension-of-a-sum:
  also called: dimension-of-an-intersection
  let: Let G, H be subspaces of R^n.
  where: [G + H]
  or where: [G cap H]
  unless: it has a closed form
  reach: facts
  major: yes
  then: dim(G + H) + dim(G cap H) = dim(G) + dim(H) and dim(G cap H) >= 0 and dim(G + H) <= n
dimension:
  title: the bound on a dimension
  let: Let H be a subspace of R^n.
  where: [dim(H)]
  reach: facts
  then: dim(H) <= n and dim(H) >= 0
dimension-is-whole:
  title: whole-number dimensions
  let: Let H be a subspace of R^n.
  where: [dim(H)]
  reach: last resort
  then: if dim(H) > 0 then dim(H) >= 1
dimensions-are-whole:
  title: whole-number dimensions
  let: Let G, H be subspaces of R^n.
  where: [dim(G) < dim(H)]
  reach: facts
  then: if dim(G) < dim(H) then dim(G) + 1 <= dim(H)
dimension-of-a-part:
  title: the dimension of a smaller subspace
  let: Let G, H be subspaces of R^n.
  where: [dim(G), dim(H)]
  reach: last resort
  then: if G subset H then dim(G) <= dim(H)
rank-of-the-transpose:
  let: Let A be an m x n matrix.
  where: [rank(A)]
  reach: facts
  major: yes
  then: rank(A) = rank(A^T)
equal-dimensions:
  title: nested subspaces of equal dimension
  let: Let G, H be subspaces of R^n.
  where: [G = H]
  then: (if dim(G) = dim(H) and G subset H then G = H) and (if dim(G) = dim(H) and H subset G then G = H)
inclusion:
  title: the definition of inclusion
  let: Let G, H be subspaces of R^n.
  where: [G subset H]
  then: if (for every x in G, x in H) then G subset H
orthogonal-complement:
  also called: orthogonal-to-a-subspace
  title: the definition of the orthogonal complement
  let: Let H be a subspace of R^n. Let x in R^n.
  where: [x in H^perp]
  or where: [x is orthogonal to H]
  then: if (for every y in H, y^T x = 0) then x in H^perp
both-inclusions:
  title: inclusion both ways
  let: Let G, H be subspaces of R^n.
  where: [G = H]
  then: (if (for every x in G, x in H) then G subset H) and (if (for every x in H, x in G) then H subset G)
projection-shortens:
  title: the length of a projection
  let: Let H be a subspace of R^n. Let x in R^n.
  where: [P_H x]
  reach: last resort
  major: yes
  then: '||P_H x||^2 <= ||x||^2'
unit-vector:
  title: the existence of a unit vector
  let: Let H be a subspace of R^n.
  where: [P_H]
  reach: existence
  then: if dim(H) > 0 then there is a unit vector u in H
orthogonal-decomposition:
  let: Let H be a subspace of R^n. Let x in R^n.
  where: [H^perp]
  unless: it has a closed form
  reach: existence
  then: there are vectors h, r in R^n with h in H and r in H^perp and x = h + r
orthonormal-basis:
  title: the existence of an orthonormal basis
  let: Let H be a subspace of R^n. Let p be an integer.
  where: [dim(H) = p]
  reach: existence
  then: if dim(H) = p then there are orthonormal vectors u_1, ..., u_p in R^n with H = span(u_1, ..., u_p)
