title: How alike are two vectors?
tags: [matrices, orthogonality]
given:
  u: random_choice([(1, 2, 2), (2, -1, 2), (-2, 2, 1), (2, 3, -6), (6, -2, 3), (4, 4, -2)])
  v: random_vector(3, -3, 3)
  uv: u[1] v[1] + u[2] v[2] + u[3] v[3]
  uu: u[1]^2 + u[2]^2 + u[3]^2
  vv: v[1]^2 + v[2]^2 + v[3]^2
require: ['v[1] v[2] v[3] != 0', 0 < uv^2 < uu vv, vv != 9, vv > 3]
text: |
  Two reviewers score three films from $-6$ to $6$. Their scores are $u = {{ u }}$ and $v = {{ v }}$.
parts:
  inner:
    ask: Find the inner product $u^T v$.
    answer: dot(u, v)
    hint: Multiply film by film, then add.
  length:
    ask: Find the length of $v$. Leave the root in your answer.
    answer: norm(v)
    exact: true
    hint: Start from the inner product of $v$ with itself.
  cosine:
    ask: Find the cosine of the angle between $u$ and $v$.
    answer: inner/(norm(u) length)
    hint: It is the inner product that the two would have if each had length 1.
    mistakes:
      squared-lengths: {answer: uv/(uu vv), feedback: Divide by the lengths rather than their squares.}
  acute:
    ask: Is that angle less than a right angle? Answer yes or no.
    answer: inner > 0
    hint: Think of the graph of the cosine between 0° and 180°.
tests:
  - answers: {inner: '{{ uv }}', length: 'sqrt({{ vv }})', cosine: '{{ uv }}/sqrt({{ uu }} * {{ vv }})'}
    expect: {inner: correct, length: correct, cosine: correct}
  - answers: {length: '{{ vv }}', cosine: '{{ uv }}/({{ uu }} * {{ vv }})'}
    expect: {length: squared, cosine: squared-lengths}
  - {seed: 0, answers: {length: '3.742', acute: 'no'}, expect: {length: not-exact, acute: correct}}
