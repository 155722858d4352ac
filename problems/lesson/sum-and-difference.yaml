title: A sum and a difference
tags: [pca, score-covariance, orthogonality]
given:
  Sigma: [[5, 0], [0, 2]]
  u: (1, 1)/sqrt(2)
  w: (1, -1)/sqrt(2)
text: |
  Two variables with $\Sigma = {{ Sigma }}$ are replaced by a scaled sum and difference: their
  scores on the orthonormal pair $u = {{ u }}$, $w = {{ w }}$.
parts:
  uncorrelated:
    ask: Is the sum uncorrelated with the difference? Answer yes or no.
    answer: score_covariance(Sigma, u, w) = 0
    hint: The variable with more variance enters both scores with the same sign.
    solution: They would be only if the two variables had equal variances.
  cov:
    ask: Back that up with the value of their covariance.
    answer: score_covariance(Sigma, u, w)
    hint: Compute $\Sigma w$, then its inner product with $u$.
    solution: It is half the gap between the variances 5 and 2.
  explain:
    ask: Principal directions are orthonormal too. In a sentence, what do they have that this pair lacks?
    rubric: Full marks for noting that principal directions are eigenvectors of $\Sigma$, and $u$ and $w$ are not.
tests:
  - answers: {uncorrelated: 'No', cov: '1.5', explain: 'They are eigenvectors.'}
    expect: {uncorrelated: correct, cov: correct, explain: review}
  - answers: {uncorrelated: 'yes', cov: '0'}
    expect: {uncorrelated: wrong, cov: assumed-uncorrelated, explain: blank}
