# Answers in a symbol, or in an abstract orthonormal basis
title: Without coordinates
tags: [pca, eigenbasis]
given:
  r: between(0, 1)  # also real() and positive()
  R: [[1, r], [r, 1]]
  q: orthonormal(3)  # this defines q_1, q_2 and q_3
  S: spectral([4, 9, 1], q)
text: |
  Let $R = {{ R }}$, with $0 < r < 1$. Another matrix $S$ has orthonormal eigenvectors
  $q_1, q_2, q_3$, with eigenvalues 4, 9 and 1.
parts:
  share:
    ask: What share of the variance of $R$ does its first component carry?
    answer: explained_variance(R, 1)  # proved for every r in the range
  first:
    ask: Give the first principal direction of $S$.
    answer: principal_direction(S, 1)
tests:
  - answers: {share: '1/2 + r/2', first: '-q2'}
    expect: {share: correct, first: correct}
