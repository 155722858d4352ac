title: A matrix that turns every real vector
tags: [eigen]
given:
  a: random_choice([-3, -2, -1, 1, 2, 3])
  b: random_integer(1, 3)
  P: random_invertible(2)
  A: P [[a, -b], [b, a]] P^-1
  k: random_integer(2, 4)
require: [norm(A)^2 <= 250, 'A[1, 1] A[2, 2] != 0']
text: |
  A sequence starts from a nonzero $x_0$ and follows $x_{n+1} = A x_n / {{ k }}$, where $A = {{ A }}$.
parts:
  values:
    ask: List both eigenvalues of $A$. Write complex numbers as in `1 + 2i, 3 - 4i`.
    answer: eigenvalues(A)
    points: 2
    hint: Complete the square in the characteristic polynomial.
  modulus:
    ask: What is the absolute value of the first one on your list?
    answer: abs(values[1])
    hint: It is the distance from 0 in the complex plane.
    mistakes:
      real-part: {answer: abs(a), feedback: The imaginary part counts too.}
  decays:
    ask: Does the sequence tend to the zero vector? Answer yes or no.
    answer: modulus < k
    hint: Which eigenvalues does $A / {{ k }}$ have, and what do their powers do?
tests:
  - answers: {values: '{{ a }} ± {{ b }} * i', modulus: 'sqrt(({{ a }})^2 + {{ b }}^2)'}
    expect: {values: correct, modulus: correct}
  - answers: {values: '{{ a }} + {{ b }} * i', modulus: 'abs({{ a }})'}
    expect: {values: incomplete, modulus: real-part}
  - {seed: 2, answers: {decays: 'yes'}, expect: {decays: correct}}
