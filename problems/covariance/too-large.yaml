title: How large can a covariance be?
tags: [covariance, correlation]
given:
  p: random_integer(2, 6)
  r: random_integer(2, 6)
  a: p^2
  b: r^2
  claim: random_choice([-1, 1]) (p r + random_choice([-3, -2, -1, 1, 2, 3]))
  c: p r + random_integer(4, 6)
  M: [[a, c], [c, b]]
require: [p != r]
text: |
  Two variables have variances {{ a }} and {{ b }}.
parts:
  bound:
    ask: What is the largest covariance that they can have?
    answer: sqrt(a b)
    hint: Between which values does a correlation lie?
    mistakes:
      product-of-variances: {answer: a b, feedback: The bound comes from the standard deviations.}
  possible:
    ask: Could their covariance be {{ claim }}? Answer yes or no.
    answer: abs(claim) <= bound
    hint: Work out the correlation that this would imply.
  witness:
    ask: >
      Show that $M = {{ M }}$ is no covariance matrix, by giving weights $w$ for which the
      "variance" $w^T M w$ is negative.
    find: {w: vector(2)}
    such_that: [w^T M w < 0]
    published: w = ({{ r }}, -{{ p }})
    points: 2
    hint: Make the cross term negative, and the two squared terms equal.
tests:
  - answers: {bound: '{{ p }} * {{ r }}', witness: 'w = (-1/{{ p }}, 1/{{ r }})'}
    expect: {bound: correct, witness: correct}
  - answers: {bound: '{{ a }} * {{ b }}', witness: '(1, 1)'}
    expect: {bound: product-of-variances, witness: incorrect}
  - {seed: 2, answers: {possible: 'no'}, expect: {possible: correct}}
