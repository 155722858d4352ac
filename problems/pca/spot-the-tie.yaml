title: Which directions are settled?
tags: [pca, ties]
given:
  S: random_choice([random_covariance(3), random_covariance(3, tie=[1, 2]), random_covariance(3, tie=[2, 3])])
  middle: eigenvalue(S, 2)
require: ['S[1, 2] S[1, 3] S[2, 3] != 0', trace(S) <= 30]
text: |
  Two programs run a PCA on $S = {{ S }}$, which has {{ middle }} among its eigenvalues. Both are correct.
parts:
  variances:
    ask: List the three principal variances, largest first, with any repeats.
    answer: principal_variances(S)
    points: 2
    hint: Use the trace and the determinant to find the other two.
  first:
    ask: Must the programs agree on the first direction, up to its sign? Answer yes or no.
    answer: is_unique_direction(diag(variances), 1)
    hint: How many dimensions does the eigenspace of the largest eigenvalue have?
  second:
    ask: If they do take the same first direction, must they agree on the second, up to its sign? Answer yes or no.
    answer: is_unique_direction(diag(variances), 2)
    hint: Only the plane perpendicular to the first direction is left. Is the variance the same all round it?
tests:
  - seed: 0
    answers: {variances: '10, 10, 1', first: 'no', second: 'yes'}
    expect: {variances: correct, first: correct, second: correct}
  - seed: 2
    answers: {variances: '11, 2', first: 'yes', second: 'yes'}
    expect: {variances: incomplete, first: correct, second: missed-tie}
