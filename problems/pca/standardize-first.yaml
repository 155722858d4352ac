title: PCA on a correlation matrix
tags: [pca, correlation, explained-variance]
given:
  a: random_integer(2, 5)
  b: random_choice([20, 30, 40, 50])
  r: random_choice([-0.9, -0.8, -0.7, -0.6, -0.4, -0.3, 0.3, 0.4, 0.6, 0.7, 0.8, 0.9])
  S: [[a^2, r a b], [r a b, b^2]]
text: |
  At a weather station, the temperature in degrees and the monthly rainfall in millimeters have
  covariance matrix $S = {{ S }}$. Each is to be standardized before a PCA.
parts:
  matrix:
    ask: Find the covariance matrix of the standardized variables. Type it as in `[1 2; 2 5]`.
    answer: to_correlation(S)
    hint: Each variable is divided by its own standard deviation.
  first:
    ask: Find their first principal direction, as a unit vector.
    answer: principal_direction(matrix, 1)
    hint: The two variances are equal now. Which way does the cloud of points lean?
  share:
    ask: What share of their total variance does it explain? Give a fraction, or a percentage with its sign.
    answer: explained_variance(matrix, 1)
    hint: Compare the larger eigenvalue with the trace.
  why:
    ask: In a sentence or two, what would the first direction have been like without standardizing, and why?
    rubric: >
      It would lie close to the rainfall axis, because that variance is far the larger in these
      units. Full marks need both the direction and the role of the units.
    hint: Compare the two entries on the diagonal of $S$.
tests:
  - answers: {matrix: '[[1, {{ r }}], [{{ r }}, 1]]', first: '(1, {{ r }}/abs({{ r }}))/√2', share: '(1 + abs({{ r }}))/2', why: Mostly rain.}
    expect: {matrix: correct, first: correct, share: correct, why: review}
  - answers: {matrix: '{{ S }}', first: '(0, 1)'}
    expect: {matrix: covariance-for-correlation, first: coordinate-axis}
