title: PCA from an SVD
tags: [svd, pca, explained-variance]
given:
  n: random_choice([5, 6, 11, 21])
  c: random_integer(2, 4)
  b: c + random_integer(1, 4)
  a: b + random_integer(1, 5)
  squares: (a^2, b^2, c^2)
text: |
  A data matrix $X$ has {{ n }} rows and three centered columns. Its singular values are {{ a }}, {{ b }} and {{ c }}.
parts:
  variances:
    ask: List the variances of the principal components, largest first, with divisor $n - 1$.
    answer: principal_variances(diag(squares)/(n - 1))
    points: 2
    hint: Put $X = U S V^T$ into the formula for the covariance matrix.
    solution: The covariance matrix is $V S^2 V^T / (n - 1)$, so its eigenvalues are $\sigma_k^2 / (n - 1)$.
    mistakes:
      divided-by-n: {answer: squares/n, feedback: You divided by $n$ where $n - 1$ was asked for., credit: 0.5}
      not-divided: {answer: squares, feedback: These are sums of squared scores. A variance needs the divisor., credit: 0.5}
      not-squared: {answer: '(a, b, c)/(n - 1)', feedback: A singular value is a length. Square it first.}
  share:
    ask: What share of the total variance does the first explain? Give a fraction, or a percentage with its sign.
    answer: explained_variance(diag(variances), 1)
    hint: The divisor cancels in a share.
    mistakes:
      not-squared: {answer: a/(a + b + c), feedback: Shares of variance come from the squares of the singular values.}
  where:
    ask: In $X = U S V^T$, where are the scores of the observations on the principal directions?
    choices:
      a: In the columns of $V$
      b: In the columns of $U$
      c: In the columns of $US$
      d: In the rows of $S V^T$
    answer: c
    hint: There is a score for each observation, and the scores on different directions differ in spread.
    solution: The directions are the columns of $V$, so the scores are $XV = US$.
tests:
  - answers: {variances: '{{ squares }}/({{ n }} - 1)', share: '{{ a }}^2/({{ a }}^2 + {{ b }}^2 + {{ c }}^2)', where: c}
    expect: {variances: correct, share: correct, where: correct}
  - answers: {variances: '{{ squares }}/{{ n }}', share: '{{ a }}/({{ a }} + {{ b }} + {{ c }})'}
    expect: {variances: divided-by-n, share: not-squared}
