title: A covariance matrix by hand
tags: [covariance, centering]
given:
  X: random_data(4, 2)
  m: X^T (1, 1, 1, 1)/4
  C: X - [m, m, m, m]
  G: C^T C
  raw: X^T X
require: ['m[1] != m[2]']
text: |
  A repair shop counts the phones (first column) and laptops (second column) that come in on four days:
  $$X = {{ X }}.$$
parts:
  means:
    ask: Find the vector of the two column means.
    answer: mean(X)
    hint: Average down each column.
  centered:
    ask: Center the data. Type the result row by row, as in `[1 2; 3 4; 5 6; 7 8]`.
    answer: X - [means, means, means, means]
    hint: Take each column's mean away from its entries. Each column should then add up to zero.
  matrix:
    ask: Find the sample covariance matrix, with divisor $n - 1$.
    answer: covariance(X)
    points: 2
    hint: Each entry comes from the inner product of two centered columns.
    mistakes:
      not-divided: {answer: scatter(center(X)), feedback: These are sums of products. Divide them by $n - 1$., credit: 0.5}
tests:
  - answers: {means: '{{ m }}', centered: '{{ C }}', matrix: '{{ G }}/3'}
    expect: {means: correct, centered: correct, matrix: correct}
  - answers: {means: '(1, 2, 3, 4)', matrix: '{{ G }}/4'}
    expect: {means: wrong-shape, matrix: wrong-divisor}
  - answers: {matrix: '{{ raw }}/3'}
    expect: {matrix: not-centered}
