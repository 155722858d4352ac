title: A portfolio with a diagonal covariance
tags: [pca, diagonal, constrained-maximum]
given:
  Sigma: diag(9, 4, 1)
text: |
  An analyst has subtracted the means from three measures of a portfolio's risk, and reports
  $$\Sigma = {{ Sigma }}.$$
  Pick principal directions one after another, each time taking all the variance you can.
parts:
  first:
    ask: Where do you start? Write the direction as a vector of length 1.
    answer: principal_direction(Sigma, 1)
    hint: Expand $w^T \Sigma w$. The squares of the entries of $w$ share out a total of 1.
    solution: >
      The squared entries of $w$ act as weights on the diagonal of $\Sigma$. The average is
      greatest when the largest diagonal entry gets the whole weight.
  second:
    ask: Your next pick must be perpendicular to that one. What is it?
    answer: principal_direction(Sigma, 2, after=[first])
    hint: Without the constraint you would land on the same vector twice. Which entry does it fix?
    solution: >
      The constraint sets $w_1$ to zero, which leaves $4w_2^2 + w_3^2$. All the weight goes on $w_2$.
  variance:
    ask: What variance does the second pick reach?
    answer: max_variance(Sigma, after=[first])
    hint: Put the second direction into $w^T \Sigma w$.
    solution: With 9 out of reach, the best diagonal entry is 4.
  cov:
    ask: Each pick defines a score. How do the two scores covary?
    answer: score_covariance(Sigma, first, second)
    hint: Scores along $u$ and $w$ have covariance $u^T \Sigma w$.
    solution: $\Sigma$ only stretches the second axis, so the result is still perpendicular to the first.
tests:
  - answers: {first: '[-1 0 0]', second: '<0, 1, 0>', variance: '4', cov: '0'}
    expect: {first: correct, second: correct, variance: correct, cov: correct}
  - answers: {first: '(1, 0, 0)', second: '(1, 0, 0)', variance: '2', cov: '9'}
    expect: {second: repeated-direction, variance: square-root, cov: follow-through}
  - answers: {first: '(9, 0, 0)', second: '(0, 0, 1)'}
    expect: {first: not-unit, second: wrong-component, cov: blank}
