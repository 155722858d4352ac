"""The only code that can say "proved". It checks what it is given, and looks for nothing.

Every operation is total here: 1/0 and a missing inverse are 0, and a family has some value at every
index. So nothing cancels without a reason, and whether a step is defined is a question of its own.
"""
