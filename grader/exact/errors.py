"""Why an expression has no value, or a question about it no answer."""


class Undefined(Exception):
    """The expression has no value: a zero divisor, or shapes that do not fit."""


class TwoValued(Undefined):
    """The expression has a ± in it."""


class Undecided(Exception):
    """Neither proved nor refuted within the limits on work."""


class DependsOnSymbol(Undecided):
    """The answer is not the same for every value of a symbol."""
