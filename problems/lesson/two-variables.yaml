title: Reading directions off the diagonal
tags: [pca, diagonal]
given:
  Sigma: [[6, 0], [0, 2]]
text: |
  No calculation is needed for the principal directions of $\Sigma = {{ Sigma }}$.
parts:
  first:
    ask: Write down the leading one, with length 1.
    answer: principal_direction(Sigma, 1)
    hint: A diagonal matrix stretches each axis and turns none. Which does it stretch most?
    solution: The axes are eigenvectors, and the first has the larger eigenvalue.
  second:
    ask: Complete it to an orthonormal pair of principal directions.
    answer: principal_direction(Sigma, 2, after=[first])
    hint: Turn your leading direction by a quarter of a circle.
    solution: The second axis, pointing either way, is the only choice left.
tests:
  - answers: {first: 'c(-1, 0)', second: '±(0, 1)'}
    expect: {first: correct, second: correct}
  - answers: {first: '(0, 1)'}
    expect: {first: wrong-component}
  - answers: {first: '(6, 2)', second: '(0, 2)'}
    expect: {first: not-eigenvector, second: not-unit}
