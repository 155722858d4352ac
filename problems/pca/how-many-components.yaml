title: How many components to keep
tags: [pca, explained-variance]
given:
  total: random_choice([40, 50, 80, 100])
  d: random_integer(1, 3)
  c: d + random_integer(1, 6)
  b: c + random_integer(1, 14)
  a: total - b - c - d
  goal: random_choice([70, 75, 80, 85, 90, 95])
  listed: random_choice([[c, a, d, b], [b, d, a, c], [d, c, a, b], [c, b, d, a], [d, a, b, c]])
  S: diag(listed)
require:
  - a > b
  - (100a - goal total)(100(a + b) - goal total)(100(a + b + c) - goal total) != 0
text: |
  A program returns the eigenvalues of a $4 \times 4$ covariance matrix, unsorted, as ${{ listed }}$.
parts:
  variances:
    ask: List the variances of the principal components, from the first to the fourth.
    answer: principal_variances(S)
    hint: Which component is called the first?
  second:
    ask: What share of the total variance does the second component explain alone? Give a fraction, or a percentage with its sign.
    answer: explained_variance(S, 2)
    hint: The total variance is the sum of all the eigenvalues.
  both:
    ask: What share do the first two explain together?
    answer: cumulative_variance(S, 2)
    hint: The components are uncorrelated, so their variances add.
  needed:
    ask: What is the smallest number of components that keeps at least {{ goal }} percent of the variance?
    answer: components_needed(S, goal/100)
    hint: Keep a running total of the shares, from the first component on.
tests:
  - answers: {variances: '{{ a }}, {{ b }}, {{ c }}, {{ d }}', second: '{{ b }}/{{ total }}', both: '1 - ({{ c }} + {{ d }})/{{ total }}'}
    expect: {variances: correct, second: correct, both: correct}
  - answers: {variances: '{{ listed }}', second: '100 * {{ b }}/{{ total }}'}
    expect: {variances: wrong-order, second: percent-sign}
  - {seed: 0, answers: {needed: '3'}, expect: {needed: correct}}
