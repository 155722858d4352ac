# Any example that meets some conditions
title: Perpendicular and yet correlated
tags: [pca]
given:
  S: [[6, 2], [2, 3]]
text: |
  Two centered measurements have covariance matrix $S = {{ S }}$.
parts:
  pair:
    ask: Give perpendicular unit vectors whose scores are correlated. Type `u = ..., w = ...`.
    find:  # also number() and matrix(2, 2)
      u: vector(2)
      w: vector(2)
    such_that:
      - norm(u) = 1
      - norm(w) = 1
      - dot(u, w) = 0
      - u^T S w != 0
    # Solutions show this example, and `grader check` holds it against the conditions.
    published: u = (1, 0), w = (0, 1)
tests:
  - answers: {pair: 'u = (2, 1)/√5, w = (1, -2)/√5'}
    expect: {pair: incorrect}
