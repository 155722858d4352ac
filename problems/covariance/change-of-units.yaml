title: Rescaling a variable
tags: [covariance, correlation]
given:
  a: random_integer(2, 5)
  b: random_integer(2, 6)
  c: random_choice([-9, -8, -6, -4, -3, -2, 2, 3, 4, 6, 8, 9])
  S: [[a^2, c], [c, b^2]]
  k: random_choice([-3, -2, 2, 3])
  shift: random_choice([5, 10, 20])
  K: diag(k, 1)
require: [a != b, abs(c) < a b]
text: |
  $X_1$ and $X_2$ have covariance matrix $S = {{ S }}$. A new scale replaces $X_1$ by
  $Y = {{ k }} X_1 + {{ shift }}$. Type a matrix row by row, as in `[1 2; 2 5]`.
parts:
  before:
    ask: Find the correlation matrix of $X_1$ and $X_2$.
    answer: to_correlation(S)
    hint: Divide each covariance by two standard deviations.
    mistakes:
      divided-by-variances:
        answer: '[[1, c/(a b)^2], [c/(a b)^2, 1]]'
        feedback: Divide by the standard deviations rather than the variances.
  rescaled:
    ask: Find the covariance matrix of $Y$ and $X_2$, in that order.
    answer: K S K
    points: 2
    hint: What do the factor and the shift each do to a deviation from the mean?
    mistakes:
      factor-not-squared: {answer: '[[k a^2, k c], [k c, b^2]]', feedback: A variance takes the factor twice.}
  after:
    ask: What is the correlation of $Y$ with $X_2$?
    answer: to_correlation(rescaled)[1, 2]
    hint: A standard deviation is never negative.
    solution: The size of the factor cancels, and only its sign is left.
tests:
  - answers:
      before: '[[1, {{ c }}/({{ a }} * {{ b }})], [{{ c }}/({{ a }} * {{ b }}), 1]]'
      rescaled: '[[({{ k }} * {{ a }})^2, {{ k }} * {{ c }}], [{{ k }} * {{ c }}, {{ b }}^2]]'
      after: '{{ k }} * {{ c }}/abs({{ k }} * {{ a }} * {{ b }})'
    expect: {before: correct, rescaled: correct, after: correct}
  - answers: {before: '{{ S }}', rescaled: '[[{{ k }} * {{ a }}^2, {{ k }} * {{ c }}], [{{ k }} * {{ c }}, {{ b }}^2]]'}
    expect: {before: covariance-for-correlation, rescaled: factor-not-squared}
