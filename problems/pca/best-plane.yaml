title: The plane that keeps the most
tags: [pca, subspaces, explained-variance]
given:
  S: random_covariance(3)
  values: principal_variances(S)
require: ['S[1, 2] S[1, 3] S[2, 3] != 0']
text: |
  A cloud of centered points in space is to be drawn on flat paper. Its covariance matrix
  $S = {{ S }}$ has the eigenvalues ${{ values }}$.
parts:
  dropped:
    ask: Along which unit vector does the cloud vary least?
    answer: principal_direction(S, 3)
    hint: Only one of the eigenvalues matters here.
  plane:
    ask: >
      Give a basis of the plane onto which to project so as to keep the most variance. Any two
      vectors that span it will do, with a comma between them.
    answer: principal_subspace(S, 2)
    points: 2
    hint: You need no more eigenvectors. How does the plane lie with respect to the direction that is dropped?
    solution: The plane is the orthogonal complement of the last principal direction.
  kept:
    ask: What share of the total variance does the drawing keep? Give a fraction, or a percentage with its sign.
    answer: cumulative_variance(S, 2)
    hint: What is lost is the variance along the dropped direction.
tests:
  - seed: 1
    answers: {dropped: '(-1, 2, -1)/√6', plane: '(2, 1, 0), (0, 1, 2)', kept: '85.7%'}
    expect: {dropped: correct, plane: correct, kept: correct}
  - seed: 1
    answers: {dropped: '(1, 1, 1)/√3', plane: '(1, 1, 1)', kept: '85.7'}
    expect: {dropped: wrong-component, plane: incomplete, kept: percent-sign}
