title: Why component scores do not covary
tags: [pca, score-covariance, eigenbasis]
given:
  v: orthonormal(2)
  # Students are not told the first eigenvalue. Any value gives the same answers.
  Sigma: spectral([6, 4], v)
text: |
  Let $Z_1 = v_1^T X$ and $Z_2 = v_2^T X$, where $X$ has mean zero and covariance $\Sigma$.
  The vectors $v_1$ and $v_2$ are orthonormal eigenvectors of $\Sigma$, and the eigenvalue of $v_2$ is 4.
parts:
  cov:
    ask: Work out $\operatorname{Cov}(Z_1, Z_2)$.
    answer: score_covariance(Sigma, v_1, v_2)
    hint: In $v_1^T \Sigma v_2$, let the matrix act to the right.
    solution: The matrix turns $v_2$ into $4 v_2$, and $v_1$ is perpendicular to that.
    mistakes:
      eigenvalue-for-covariance:
        answer: 4
        feedback: That is $v_2^T \Sigma v_2$, the variance of $Z_2$. A covariance needs both vectors.
  independent:
    ask: Whatever the distribution of $X$, which of these must hold?
    choices:
      a: $Z_1$ and $Z_2$ are independent.
      b: $Z_2$ has variance 4.
      c: $Z_1 Z_2$ has mean zero.
    answer: [b, c]
    hint: More than one may hold. $\Sigma$ fixes second moments and nothing else.
    solution: >
      Both (b) and (c) are second moments. Independence is a claim about the whole distribution,
      which $\Sigma$ cannot settle.
tests:
  - answers: {cov: '4·0 = 0', independent: 'c, b'}
    expect: {cov: correct, independent: correct}
  - answers: {cov: '4', independent: 'a, b, c'}
    expect: {cov: eigenvalue-for-covariance, independent: incorrect}
