title: A least-squares line
tags: [projections, least-squares]
given:
  a: random_integer(4, 15)
  b: random_choice([-3, -2, -1, 1, 2, 3])
  # Both patterns are perpendicular to the columns of A, so they leave the fit alone.
  r: random_choice([-2, -1, 1, 2]) (1, -1, -1, 1) + random_integer(-1, 1) (1, -3, 3, -1)
  A: [[1, 0], [1, 1], [1, 2], [1, 3]]
  y: A (a, b) + r
  week: random_integer(5, 6)
require: ['y[1] > 0', 'y[2] > 0', 'y[3] > 0', 'y[4] > 0', a + b week > 0, a != b]
text: |
  In weeks $x = 0, 1, 2, 3$ a stall sells $y = {{ y }}$ crates of plums. To fit $y = a + bx$ by
  least squares, use the design matrix $A = {{ A }}$.
parts:
  fit:
    ask: Find the intercept and the slope, as the vector $(a, b)$.
    answer: least_squares(A, y)
    points: 2
    hint: No line meets all four points. Multiply both sides of the system by $A^T$.
    mistakes:
      slope-first: {answer: '(b, a)', feedback: The intercept comes first., credit: 0.5}
  residuals:
    ask: List the four residuals in order, each as observed minus fitted.
    answer: y - A fit
    hint: For the best line they add up to zero.
    mistakes:
      fitted-minus-observed: {answer: -r, feedback: Subtract the other way round., credit: 0.5}
  forecast:
    ask: What does your line predict for week {{ week }}?
    answer: dot(fit, (1, week))
    hint: Which row would that week add to $A$?
tests:
  - answers: {fit: '({{ a }}, {{ b }})', residuals: '{{ r }}', forecast: '{{ a }} + {{ b }} * {{ week }}'}
    expect: {fit: correct, residuals: correct, forecast: correct}
  - answers: {fit: '({{ b }}, {{ a }})', residuals: '-{{ r }}', forecast: '{{ b }} + {{ a }} * {{ week }}'}
    expect: {fit: slope-first, residuals: fitted-minus-observed, forecast: follow-through}
