title: A right angle is not enough
tags: [pca, score-covariance, orthogonality]
given:
  Sigma: [[4, 0], [0, 1]]
  u: (1, 1)/sqrt(2)
  w: (1, -1)/sqrt(2)
text: |
  Data with $\Sigma = {{ Sigma }}$ is viewed in axes turned by 45°, namely $u = {{ u }}$ and
  $w = {{ w }}$.
parts:
  inner:
    ask: Evaluate $u^T w$.
    answer: dot(u, w)
    hint: Multiply matching entries and add.
    solution: The two products are $1/2$ and $-1/2$.
  cov:
    ask: Evaluate the covariance between the two new coordinates.
    answer: score_covariance(Sigma, u, w)
    points: 2
    hint: This is $u^T \Sigma w$, and the matrix in the middle matters.
    solution: $\Sigma$ weights the two products by 4 and 1, which gives $2 - 1/2$.
  remedy:
    ask: For any $\Sigma$, which extra condition forces two perpendicular axes to give uncorrelated coordinates?
    choices:
      a: Both have length 1.
      b: One of them is an eigenvector of $\Sigma$.
      c: They carry the same variance.
    answer: b
    hint: When can $\Sigma w$ be replaced by something simpler?
    solution: If $\Sigma w = \lambda w$, the covariance is $\lambda$ times $u^T w$.
tests:
  - answers: {inner: '0', cov: '3/2', remedy: 'B'}
    expect: {inner: correct, cov: correct, remedy: correct}
  - answers: {cov: '0', remedy: 'a'}
    expect: {cov: assumed-uncorrelated, remedy: incorrect}
