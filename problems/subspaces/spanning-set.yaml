title: Trimming a spanning set
tags: [subspaces, rank, orthogonality]
given:
  P: random_invertible(4)
  extra: random_integer(0, 1)
  u: P[1]
  v: P[2]
  w: random_choice([-2, -1, 1, 2]) u + random_choice([-1, 1, 2]) v + extra P[3]
require: [norm(u)^2 > 1, norm(v)^2 > 1, norm(w)^2 <= 40, norm(P^-1)^2 <= 70]
text: |
  $W$ is the span of $u = {{ u }}$, $v = {{ v }}$ and $w = {{ w }}$. Type a basis as vectors in
  parentheses with commas between them.
parts:
  basis:
    ask: Give a basis of $W$.
    answer: span(u, v, w)
    hint: Is one of the three a combination of the others?
  size:
    ask: What dimension must the orthogonal complement of $W$ have?
    answer: 4 - dim(basis)
    hint: A subspace and its complement fill the whole space between them.
  rest:
    ask: Give a basis of that complement.
    answer: complement(basis)
    points: 2
    hint: Each vector of your basis gives one linear equation.
tests:
  - answers: {size: '2 - {{ extra }}', basis: '{{ u }}'}
    expect: {size: correct, basis: incomplete}
  - seed: 2
    answers: {basis: '(1, -1, 1, -1), (0, 0, 2, -1)', rest: '(1, 1, 0, 0), (0, -1, 1, 2)'}
    expect: {basis: correct, rest: correct}
  - seed: 2
    answers: {basis: '{{ u }}, {{ v }}, {{ w }}'}
    expect: {basis: dependent}
