title: Maximizing without coordinates
tags: [pca, constrained-maximum, eigenbasis]
given:
  q: orthonormal(3)
  Sigma: spectral([10, 5, 2], q)
text: |
  All you know of a covariance matrix is that $\Sigma q_1 = 10 q_1$, $\Sigma q_2 = 5 q_2$ and
  $\Sigma q_3 = 2 q_3$ for some orthonormal basis. Let $w$ range over the vectors with
  $\|w\| = 1$ and $q_1^T w = 0$.
parts:
  variance:
    ask: Find the greatest value of $w^T \Sigma w$.
    answer: max_variance(Sigma, after=[q_1])
    hint: Write $w = a q_2 + b q_3$. What does the length of $w$ say about $a$ and $b$?
    solution: For $w = a q_2 + b q_3$ the value is $5a^2 + 2b^2$, which is $5 - 3b^2$.
  direction:
    ask: Name a $w$ that reaches it, in terms of the basis.
    answer: principal_direction(Sigma, 2, after=[q_1])
    hint: Any weight on a smaller eigenvalue pulls the value down.
    solution: Nothing is lost only when $w$ has no component along $q_3$.
tests:
  - answers: {variance: '5', direction: '-q2'}
    expect: {variance: correct, direction: correct}
  - answers: {variance: '10', direction: 'q_3'}
    expect: {variance: wrong-component, direction: wrong-component}
  - answers: {direction: '(q2 + q3)/sqrt(2)'}
    expect: {direction: not-eigenvector}
