# From a small table of data to covariance, shares of variance and scores
title: From data to scores
tags: [pca, covariance]
given:
  # Five observations of two variables. For a file beside this one: table("data.csv")
  X: random_data(5, 2)
  S: covariance(X)  # the divisor is n - 1; for n, add ddof=0
  lead: principal_direction(S, 1)
  other: principal_direction(S, 2)
# A draw is made again until these hold. Each keeps a wrong method from giving the right answer.
require:
  - S[1, 1] != S[2, 2]
  - S[1, 2] != 0
  - dot(mean(X), lead) dot(mean(X), other) != 0
  - explained_variance(S, 1) != explained_variance(scatter(X), 1)
text: |
  Each row of $X = {{ X }}$ is one observation.
parts:
  matrix:
    ask: Find the sample covariance matrix, with divisor $n - 1$.
    answer: covariance(X)  # the other divisor, and data left uncentered, are named as mistakes
    points: 2
  share:
    ask: What share of the total variance does the first component carry?
    answer: explained_variance(matrix, 1)  # from the student's own matrix
  first:
    ask: Find the first principal direction, as a unit vector.
    answer: principal_direction(matrix, 1)
  along:
    ask: List the scores of the centered rows on your direction.
    answer: scores(X, first)
tests:
  # Double braces make a test suit every draw.
  - answers: {matrix: '{{ S }} * 4/5'}
    expect: {matrix: wrong-divisor}
