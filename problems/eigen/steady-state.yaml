title: Where the rental bicycles end up
tags: [eigen]
given:
  leave: random_integer(1, 7)
  back: random_integer(1, 7)
  A: '[[10 - leave, back], [leave, 10 - back]]/10'
  m: random_choice([10, 20, 30, 40, 50])
  fleet: m (leave + back)
require: [leave != back, leave + back != 10]
text: |
  A town has {{ fleet }} rental bicycles. If $x$ holds the numbers at the station and at the harbor
  one morning, the numbers expected the next morning are $Ax$, where $A = {{ A }}$.
parts:
  steady:
    ask: Give an eigenvector of $A$ for the eigenvalue 1.
    answer: eigenvector(A, 1)
    hint: In a steady state, as many bicycles go one way as the other.
  split:
    ask: In the long run, how many are expected at each place? Answer as (station, harbor).
    answer: fleet steady/(steady[1] + steady[2])
    hint: No bicycle is ever lost, and that settles the scale of the eigenvector.
    mistakes:
      even-split: {answer: '(fleet, fleet)/2', feedback: 'An even split does not last, as the two flows would differ.'}
  rate:
    ask: Each day the deviation from that split is multiplied by the other eigenvalue. Find it.
    answer: eigenvalue(A, 2)
    hint: You know one eigenvalue, and the trace tells you their sum.
tests:
  - answers: {steady: '({{ back }}, {{ leave }})', split: '{{ m }} * ({{ back }}, {{ leave }})', rate: '1 - ({{ leave }} + {{ back }})/10'}
    expect: {steady: correct, split: correct, rate: correct}
  - answers: {steady: '({{ leave }}, {{ back }})', split: '{{ m }} * ({{ leave }}, {{ back }})'}
    expect: {steady: not-eigenvector, split: follow-through}
  - answers: {split: '({{ fleet }}, {{ fleet }})/2'}
    expect: {split: even-split}
