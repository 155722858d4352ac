title: Three variables, one correlation
tags: [pca, correlation, ties, symbols]
given:
  v: positive()
  rho: between(0, 1)
  S: v [[1, rho, rho], [rho, 1, rho], [rho, rho, 1]]
text: |
  Three repeats of one measurement each have variance $v > 0$, and any two have correlation $\rho$,
  where $0 < \rho < 1$. Type $\rho$ as `rho`.
parts:
  first:
    ask: Find the first principal direction, as a unit vector.
    answer: principal_direction(S, 1)
    hint: Write out the covariance matrix, and add up each of its rows.
  variance:
    ask: Find the variance along it, in terms of $v$ and $\rho$.
    answer: variance_along(S, first)
    hint: A covariance is a correlation times two standard deviations.
  share:
    ask: What fraction of the total variance is that?
    answer: variance/trace(S)
    hint: Check your formula as $\rho$ nears 0, and as it nears 1.
  unique:
    ask: Is the second principal direction unique, up to its sign? Answer yes or no.
    answer: is_unique_direction(S, 2)
    hint: Apply the covariance matrix to any vector whose entries add up to zero.
tests:
  - answers: {first: '(1, 1, 1)/√3', variance: 'v + 2 v rho', share: '(1 + 2ρ)/3', unique: 'no'}
    expect: {first: correct, variance: correct, share: correct, unique: correct}
  - answers: {first: '(1, 0, 0)', variance: 'v', share: '1/3', unique: 'yes'}
    expect: {first: coordinate-axis, variance: follow-through, share: follow-through, unique: missed-tie}
  - answers: {first: '(0.58, 0.58, 0.58)'}
    expect: {first: too-few-digits}
