title: Storing an observation as one number
tags: [pca, scores, centering, low-rank]
given:
  F: random_frame(3)
  v: F[1]/3
  m: random_vector(3, 11, 19)
  k: random_choice([-2, -1, 1, 2])
  j: random_choice([-2, -1, 1, 2])
  h: random_integer(-1, 1)
  kept: k F[1]
  x: m + kept + j F[2] + h F[3]
  raw: x^T v
require: [norm(v) = 1, 'dot(m, v) != 0', 'dot(m, v) != -6k', k^2 != j^2 + h^2]
text: |
  A PCA has found the mean $m = {{ m }}$ and the first principal direction $v = {{ v }}$. A new
  observation $x = {{ x }}$ is to be stored as its first score alone.
parts:
  score:
    ask: Find that score.
    answer: dot(x - m, v)
    hint: A PCA describes deviations from the mean.
    mistakes:
      mean-left-in: {answer: 'dot(x, v)', feedback: Subtract the mean before you take the inner product.}
  rebuilt:
    ask: Rebuild the observation, as well as $m$, $v$ and the score allow.
    answer: m + score v
    hint: Undo your steps in reverse order.
    mistakes:
      mean-not-restored: {answer: kept, feedback: That is the deviation from the mean. Add the mean back., credit: 0.5}
  loss:
    ask: What is the squared distance from $x$ to the rebuilt point?
    answer: norm(x - rebuilt)^2
    hint: The difference should be perpendicular to $v$.
tests:
  - answers: {score: '3 * {{ k }}', rebuilt: '{{ m }} + {{ kept }}', loss: '9 * (({{ j }})^2 + ({{ h }})^2)'}
    expect: {score: correct, rebuilt: correct, loss: correct}
  - answers: {score: '{{ raw }}', rebuilt: '{{ kept }}'}
    expect: {score: mean-left-in, rebuilt: mean-not-restored}
