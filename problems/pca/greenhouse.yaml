title: Three thermometers in a greenhouse
tags: [pca, covariance, scores, explained-variance, data]
given:
  X: table("greenhouse.csv", columns=["roof", "bench", "floor"])
  S: covariance(X)
text: |
  These made-up readings are the noon temperatures, in °C, at the roof, the bench and the floor of a
  greenhouse, with a row for each day from Monday to Sunday:
  $$X = {{ X }}.$$
  All three are in one unit, so center them but do not standardize. Use a computer, and the divisor $n - 1$.
parts:
  variance:
    ask: Find the variance of the first principal component.
    answer: eigenvalue(S, 1)
    hint: Check which divisor your program uses, and whether it takes rows or columns as the variables.
  share:
    ask: What share of the total variance is that? Give a decimal, or a percentage with its sign.
    answer: variance/trace(S)
    hint: The total is on the diagonal of the covariance matrix.
  first:
    ask: Find the first principal direction, as a unit vector in the order roof, bench, floor.
    answer: principal_direction(S, 1)
    hint: The thermometer that swings most should get the largest weight.
  days:
    ask: List the seven days' scores on your direction, from Monday on.
    answer: scores(X, first)
    decimals: 2
    points: 2
    hint: Scores come from the centered readings, so they add up to zero.
tests:
  - answers:
      variance: '21.3145'
      share: '94.9%'
      first: '(-0.9051, -0.3979, -0.1499)'
      days: '1.39, -3.60, 4.23, -6.44, -0.98, 7.06, -1.67'
    expect: {variance: correct, share: correct, first: correct, days: correct}
  - answers: {variance: '18.2696', first: '(0.6019, 0.6086, 0.5171)'}
    expect: {variance: wrong-divisor, first: correlation-for-covariance}
  - answers: {variance: '1755.81', first: '(0.9051, 0.3979, 0.1499)', days: '1.39, -3.60, 4.23, -6.44, -0.98, 7.06, -1.67'}
    expect: {variance: not-centered, days: inconsistent-sign}
