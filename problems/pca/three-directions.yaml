title: All three principal directions
tags: [pca, eigen, orthogonality]
given:
  S: random_covariance(3)
  low: eigenvalue(S, 3)
require: ['S[1, 2] S[1, 3] S[2, 3] != 0', trace(S) <= 27]
text: |
  Three gauges along a river have covariance matrix $S = {{ S }}$. Its smallest eigenvalue is {{ low }}.
parts:
  variances:
    ask: List the variances of all three principal components, largest first.
    answer: principal_variances(S)
    hint: The trace and the determinant give the sum and the product of the two that you lack.
  leading:
    ask: Give the first two principal directions in order, as unit vectors with a comma between them.
    answer: principal_directions(S, 2)
    points: 2
    hint: For each of the two variances, solve $(S - \lambda I) v = 0$ and scale the result.
  last:
    ask: Give the third, as a unit vector.
    answer: principal_direction(S, 3, after=leading)
    hint: Two right angles leave only one line.
tests:
  - seed: 0
    answers: {variances: '13, 7, 1', leading: '(-1, -1, 1)/√3, (0, 1, 1)/√2', last: '(0.8165, -0.4082, 0.4082)'}
    expect: {variances: correct, leading: correct, last: correct}
  - seed: 0
    answers: {leading: '(0, 1, 1)/√2, (1, 1, -1)/√3', last: '(2, -1, 1)'}
    expect: {leading: wrong-order, last: not-unit}
