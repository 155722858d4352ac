title: An insurer's exposures
tags: [pca, eigenvectors, orientation]
given:
  Sigma: [[5, 2], [2, 5]]
text: |
  Two kinds of exposure tend to rise together in an insurer's book. Measured from their means,
  they have $\Sigma = {{ Sigma }}$.
parts:
  first:
    ask: Along which unit vector does the book vary most?
    answer: principal_direction(Sigma, 1)
    hint: Solve $\det(\Sigma - \lambda I) = 0$, take the larger root, and scale its eigenvector to length 1.
    solution: >
      $(5 - \lambda)^2 = 4$ has the roots 7 and 3. For 7, both rows of $(\Sigma - 7I)w = 0$ say
      that $w_1 = w_2$.
  second:
    ask: Keeping square to that vector, which unit vector is now best?
    answer: principal_direction(Sigma, 2, after=[first])
    points: 2
    hint: In a plane, the constraint leaves a single line to choose from.
    solution: >
      Only the line $w_2 = -w_1$ remains. $\Sigma$ triples each vector on it, so the variance there is 3.
  cov:
    ask: Project the exposures on each of your vectors. What covariance do the projections have?
    answer: score_covariance(Sigma, first, second)
    hint: Apply $\Sigma$ to one of your vectors, then take the inner product with the other.
    solution: $\Sigma v_2$ is a multiple of $v_2$, and so has no component along $v_1$.
tests:
  - answers: {first: '\frac{-1}{\sqrt2}(1, 1)', second: '[-0.7071 0.7071]', cov: '0'}
    expect: {first: correct, second: correct, cov: correct}
  - answers: {first: '(0, 1)', second: '(1, 0)', cov: '2'}
    expect: {first: coordinate-axis, cov: follow-through}
  - answers: {first: '(3, 3)', second: '(0.71, -0.71)'}
    expect: {first: not-unit, second: too-few-digits}
  - answers: {first: '(1, -1)/√2'}
    expect: {first: wrong-component}
