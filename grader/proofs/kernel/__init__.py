"""The only code that can say "proved". It checks what it is given, and looks for nothing.

In the order of reading:

- `terms`, `statements`: what can be said, and substitution.
- `theorems`, `logic`: contexts, theorems, and the rules of natural deduction.
- `elimination`, `indices`: linear arithmetic on indices and sizes.
- `monomials`, `sums`, `normal`, `algebra`: the normal form of a term, by what theorems have said.
- `calculation`, `nonlinear`: a relation holds if its denial contradicts instances of facts.

Every operation is total here. 1/0, the root of a negative number and a missing inverse are 0,
a family has some value at every index, a sum from above its end is empty, and a size below 1 has
only the zero array. So nothing cancels without a reason, and whether a step is defined is a
question of its own. A symbol that no context mentions is arbitrary.
"""
