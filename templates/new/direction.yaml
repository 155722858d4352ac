# Principal directions of a random covariance matrix
title: Two principal directions
tags: [pca]
given:
  # Its entries, eigenvalues and eigenvectors are small whole numbers. For a fixed problem, write
  # the matrix by rows instead: [[6, 2], [2, 3]]
  S: random_covariance(2)
# Markdown with LaTeX. Double braces print a given.
text: |
  Two centered measurements have covariance matrix $S = {{ S }}$.
parts:
  first:
    ask: Find the first principal direction, as a unit vector.
    answer: principal_direction(S, 1)  # either sign is right
    hint: It is an eigenvector for the larger eigenvalue.
  second:
    ask: Find the second.
    answer: principal_direction(S, 2, after=[first])  # `first` is the student's own answer
  variance:
    ask: What is the variance along your first direction?
    answer: variance_along(S, first)
    points: 2
# `grader check` tries these on many draws.
tests:
  - answers: {first: '(1, 0)'}
    expect: {first: coordinate-axis, second: blank}
