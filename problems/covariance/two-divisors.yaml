title: Dividing by n or by n − 1
tags: [covariance, centering, pca]
given:
  X: random_data(5, 2)
  m: X^T (1, 1, 1, 1, 1)/5
  C: X - [m, m, m, m, m]
  G: C^T C
text: |
  The rows of $X = {{ X }}$ give the goals that a team scored and conceded in each of five tournaments.
  Type a matrix row by row, as in `[1 2; 3 4]/5`.
parts:
  centered:
    ask: Subtract from each column its mean.
    answer: center(X)
    hint: The columns of the result add up to zero.
  population:
    ask: Find the covariance matrix with divisor $n$.
    answer: covariance(centered, ddof=0)
    points: 2
    hint: Here $n$ counts the tournaments.
  sample:
    ask: Convert it to the covariance matrix with divisor $n - 1$.
    answer: 5 population/4
    hint: The sums of products are the same, so one factor does it.
    mistakes:
      inverted-factor: {answer: '4 covariance(X, ddof=0)/5', feedback: A smaller divisor makes the variances larger.}
  unchanged:
    ask: Which of these are the same under both divisors? List all that are, with commas between them.
    choices:
      a: The variance of the first principal component
      b: The principal directions
      c: The first component's share of the total variance
      d: The total variance
    answer: [b, c]
    hint: What happens to $Sv = \lambda v$ when $S$ is multiplied by a positive number?
    solution: Every eigenvalue is multiplied by the same factor, and no eigenvector moves.
tests:
  - answers: {centered: '{{ C }}', population: '{{ G }}/5', sample: '{{ G }}/4', unchanged: 'b, c'}
    expect: {centered: correct, population: correct, sample: correct, unchanged: correct}
  - answers: {population: '{{ G }}/4', sample: '5 * {{ G }}/16'}
    expect: {population: wrong-divisor, sample: follow-through}
