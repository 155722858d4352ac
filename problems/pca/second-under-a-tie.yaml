title: A second direction under a tie
tags: [pca, ties]
given: {S: 'random_covariance(3, tie=[2, 3])'}
text: Three variables have covariance matrix $S = {{ S }}$. Give principal directions as unit vectors.
parts:
  first: {ask: Find the first., answer: 'principal_direction(S, 1)', hint: 'One eigenvalue is repeated, and it is not the largest.'}
  second: {ask: Choose a second., answer: 'principal_direction(S, 2, after=[first])', hint: 'What does $S$ do to vectors perpendicular to your first?'}
tests:
  - seed: 0
    answers: {first: '(1, 1, 2)/√6', second: '(1, 1, -1)/√3'}
    expect: {first: correct, second: correct}
  - {seed: 0, answers: {first: '(1, 1, 2)/√6', second: '-(1, 1, 2)/√6'}, expect: {second: repeated-direction}}
