title: Working in an orthonormal basis
tags: [subspaces, projections, orthogonality, abstract-basis]
given:
  q: orthonormal(3)
  j: random_choice([1, 2, 3])
  k: random_choice([-2, -1, 1, 2])
  m: random_choice([-2, -1, 2, 3])
  n: random_choice([-1, 1, 2])
  c: random_choice([-3, -2, 1, 2, 4])
  y: j q_1 + k q_2
  x: m y + n (k q_1 - j q_2) + c q_3
require: [j != abs(k), 'dot(x, q_1) dot(x, q_2) != 0']
text: |
  The vectors $q_1, q_2, q_3$ are orthonormal. Let $x = {{ x }}$ and $y = {{ y }}$.
parts:
  inner:
    ask: Find $x^T y$.
    answer: dot(x, y)
    hint: Multiply out. Which of the products $q_i^T q_j$ survive?
  shadow:
    ask: Project $x$ orthogonally onto the line through $y$. Answer in terms of the basis, as in `2q1 - q3`.
    answer: (inner/dot(y, y)) y
    hint: The formula is the same as in coordinates.
    mistakes:
      not-divided: {answer: 'dot(x, y) y', feedback: 'The basis vectors have length 1, but $y$ does not.'}
  distance:
    ask: How far is $x$ from that line?
    answer: norm(x - shadow)
    hint: Write what the projection leaves out in terms of the basis.
  across:
    ask: Give a unit vector in the plane of $q_1$ and $q_2$ that is perpendicular to $y$.
    answer: up_to_sign((dot(y, q_2) q_1 - dot(y, q_1) q_2)/norm(y))
    hint: Call it $a q_1 + b q_2$, and write down the two conditions on $a$ and $b$.
tests:
  - answers:
      inner: '{{ m }} * ({{ j }}^2 + ({{ k }})^2)'
      shadow: '{{ m }} * ({{ j }} * q1 + {{ k }} * q2)'
      distance: 'sqrt(({{ n }})^2 * ({{ j }}^2 + ({{ k }})^2) + ({{ c }})^2)'
      across: '({{ j }} * q2 - {{ k }} * q1)/sqrt({{ j }}^2 + ({{ k }})^2)'
    expect: {inner: correct, shadow: correct, distance: correct, across: correct}
  - answers: {shadow: '{{ m }} * ({{ j }}^2 + ({{ k }})^2) * {{ y }}'}
    expect: {shadow: not-divided}
