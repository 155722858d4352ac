title: Perpendicular is not uncorrelated
tags: [covariance, pca, score-covariance, orthogonality]
given:
  S: random_covariance(2)
  F: random_frame(2)
  u: F[1]/norm(F[1])
  w: F[2]/norm(F[2])
  turned: F S F^T/norm(F[1])^2
  image: S F[1]
  partner: (image[2], -image[1])
  uu: turned[1, 1]
  uw: turned[1, 2]
  ww: turned[2, 2]
require: [uw != 0, uu != ww, norm(F)^2 <= 20, 'abs(uw) != abs(S[1, 2])']
text: |
  Centered data with covariance matrix $S = {{ S }}$ is scored on the orthonormal pair
  $u = {{ u }}$ and $w = {{ w }}$.
parts:
  along:
    ask: Find the variance of the scores on $u$.
    answer: variance_along(S, u)
    hint: Keep the root outside until the end. It appears twice.
  across:
    ask: Deduce the variance of the scores on $w$.
    answer: trace(S) - along
    hint: Turning the axes leaves the total variance as it was.
  link:
    ask: Find the covariance of the two scores.
    answer: score_covariance(S, u, w)
    hint: Apply $S$ to one of the vectors before you take the inner product.
  unlinked:
    ask: Give a nonzero vector $z$, of any length, whose scores are uncorrelated with those on $u$.
    find: {z: vector(2)}
    such_that: [norm(z) > 0, u^T S z = 0]
    published: z = {{ partner }}
    hint: To which vector must $z$ be perpendicular, if not to $u$?
tests:
  - answers: {along: '{{ uu }}', across: '{{ ww }}', link: '{{ uw }}', unlinked: '-2 * {{ partner }}'}
    expect: {along: correct, across: correct, link: correct, unlinked: correct}
  - answers: {along: 'sqrt({{ uu }})', link: '0', unlinked: '{{ w }}'}
    expect: {along: square-root, link: assumed-uncorrelated, unlinked: incorrect}
