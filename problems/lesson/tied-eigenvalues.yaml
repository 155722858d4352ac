title: When two eigenvalues tie
tags: [pca, ties, eigenbasis]
given:
  q: orthonormal(4)
  # Students are not told the first eigenvalue. Any value above 7 gives the same answers.
  Sigma: spectral([11, 7, 7, 1], q)
text: |
  A PCA of four variables has used up its strictly largest eigenvalue, on $q_1$. The rest of an
  orthonormal eigenbasis is $q_2$ and $q_3$, each with eigenvalue 7, and $q_4$, with eigenvalue 1.
parts:
  variance:
    ask: What variance will the second component have?
    answer: max_variance(Sigma, after=[q_1])
    hint: It is a weighted average of the eigenvalues that remain, with weights that you choose.
    solution: No average of 7, 7 and 1 is above 7, and $q_2$ gets there.
  unique:
    ask: Must two correct solvers agree on the second direction, up to its sign? Answer yes or no.
    answer: is_unique_direction(Sigma, 2)
    hint: Try $q_2$, then $q_3$, then a mixture of the two.
    solution: $\Sigma$ multiplies the whole plane of $q_2$ and $q_3$ by 7, so it favors no line in it.
  second:
    ask: Choose a second direction, in terms of the basis.
    answer: principal_direction(Sigma, 2, after=[q_1])
    hint: Leave out whatever would lower the variance, and check the length.
    solution: Every $a q_2 + b q_3$ with $a^2 + b^2 = 1$ will do.
  third:
    ask: Now choose a third that goes with your second.
    answer: principal_direction(Sigma, 3, after=[q_1, second])
    hint: Stay in the same plane, at a right angle to your second direction.
    solution: After $a q_2 + b q_3$, take $b q_2 - a q_3$ or its negative.
tests:
  - answers: {variance: '7', unique: 'no', second: '(3q2 + 4q3)/5', third: '0.8 q2 - 0.6 q3'}
    expect: {variance: correct, unique: correct, second: correct, third: correct}
  - answers: {variance: '14', unique: 'yes', second: '(q2 - q3)/√2', third: 'q3'}
    expect: {variance: incorrect, unique: missed-tie, second: correct, third: not-orthogonal}
  - answers: {second: 'q_2 + q_3', third: 'q_4'}
    expect: {second: not-unit, third: wrong-component}
