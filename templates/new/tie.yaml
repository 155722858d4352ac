# A repeated eigenvalue, which leaves students a choice
title: A choice of directions
tags: [pca, ties]
given:
  # The second and third largest eigenvalues are equal.
  S: random_covariance(3, tie=[2, 3])
text: |
  Three centered measurements have covariance matrix $S = {{ S }}$.
parts:
  first:
    ask: Find the first principal direction, as a unit vector.
    answer: principal_direction(S, 1)
  unique:
    ask: Is the second determined up to its sign? Answer yes or no.
    answer: is_unique_direction(S, 2)
  second:
    ask: Choose a second.
    answer: principal_direction(S, 2, after=[first])  # any unit vector in the tied plane
  third:
    ask: Find a third to go with yours.
    answer: principal_direction(S, 3, after=[first, second])  # these are the student's own
tests:
  - answers: {unique: 'yes'}
    expect: {unique: missed-tie}
