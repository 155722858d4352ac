title: The line nearest to three points
tags: [svd, projections, low-rank]
given:
  L: random_frame(3)
  R: random_frame(2)
  b: random_choice([1, 1, 2])
  X: L^T [[b + random_integer(0, 2), 0], [0, b], [0, 0]] R
  p: X[1]
  major: R[1]
  minor: R[2]
  lost: b^2 norm(L[2])^2 norm(minor)^2
  foot: (p^T major) major/(major^T major)
require:
  - 2 lost < norm(X)^2 <= 180
  - L[1, 1] L[2, 1] != 0
  - dot(mean(X), major) dot(mean(X), minor) != 0  # so that centering changes the line
  - norm(X[2]) norm(X[3]) norm(X[2] - X[3]) norm(p - X[2]) norm(p - X[3]) > 0
text: |
  The rows of $X = {{ X }}$ are three points. Among the lines through the origin, one has the least
  sum of squared perpendicular distances to them. Do not center the points.
parts:
  line:
    ask: Give a nonzero vector along that line.
    answer: best_subspace(X, 1)
    points: 2
    hint: To make the distances small is to make the projections large. Start from $X^T X$.
    mistakes:
      farthest-line: {answer: span(minor), feedback: 'That line is the farthest from the points, as it goes with the smaller eigenvalue.'}
  error:
    ask: What is that least sum of squared distances?
    answer: reconstruction_error(X, 1)
    hint: The eigenvalues of $X^T X$ split the points' summed squared lengths in two.
  nearest:
    ask: Which point of your line is nearest to the first row, ${{ p }}$?
    answer: project(p, line)
    hint: This is an orthogonal projection.
tests:
  - answers: {line: '{{ major }}', error: '{{ lost }}', nearest: '{{ foot }}'}
    expect: {line: correct, error: correct, nearest: correct}
  - answers: {line: '{{ minor }}', error: 'sqrt({{ lost }})', nearest: '{{ p }} - {{ foot }}'}
    expect: {line: farthest-line, error: square-root, nearest: follow-through}
