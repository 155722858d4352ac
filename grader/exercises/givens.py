"""A problem's givens, and the slips that an expression in them is open to."""

from dataclasses import dataclass, field
from pathlib import Path

from grader.catalogue import FUNCTIONS
from grader.catalogue.registry import Outcome, Slip
from grader.exact.arrays import Value
from grader.notation.tree import Call, Node, names_in, walk
from grader.notation.typeset import to_text

Slips = frozenset[Slip]


@dataclass
class Givens:
    """A problem's givens, in order, with all that has been derived from them alone."""

    folder: Path  # where its data files are
    fixed: dict[object, Outcome]  # what no draw touches, shared by all the variants
    trees: dict[str, Node] = field(default_factory=dict)
    drawn: set[str] = field(default_factory=set)  # those with a random call of their own
    printed: set[str] = field(default_factory=set)  # those in the questions' wording
    shown: dict[str, Value] = field(default_factory=dict)  # choices that students can see
    derived: dict[object, Outcome] = field(default_factory=dict)
    _names: dict[str, set[str]] = field(default_factory=dict)  # in each tree, as draws ask often
    _depths: dict[str, int] = field(default_factory=dict)

    def reach(self, node: Node) -> set[str]:
        """The names that the expression uses, also through givens."""
        names = names_in(node)
        for name in reversed(self.trees):
            if name in names:
                names |= self._names_in_given(name)
        return names

    def _names_in_given(self, name: str) -> set[str]:
        if name not in self._names:
            self._names[name] = names_in(self.trees[name])
        return self._names[name]

    def depth_of(self, name: str) -> int:
        """The length of the longest chain of givens that ends in this one."""
        if name not in self._depths:
            self._depths[name] = 0  # as it may have the name of a function that it calls
            used = self._names_in_given(name) & self.trees.keys()
            self._depths[name] = 1 + max(map(self.depth_of, used), default=0)
        return self._depths[name]

    def varies(self, node: Node) -> bool:
        return not self.drawn.isdisjoint(self.reach(node))

    def calls_in(self, node: Node) -> set[str]:
        """The text of each call that the expression makes, also through givens."""
        trees = [node, *(self.trees[name] for name in self.reach(node) & self.trees.keys())]
        return {to_text(each) for tree in trees for each in walk(tree) if isinstance(each, Call)}

    def slips_in(self, node: Node) -> list[Slips]:
        """Each slip alone, and the same mistake made wherever it can be."""
        used = sorted(self.reach(node) & FUNCTIONS.keys())
        slips = [slip for name in used for slip in FUNCTIONS[name].slips]
        throughout = (
            frozenset(s for s in slips if s.mistake.name == x.mistake.name) for x in slips
        )
        return list(dict.fromkeys([*(frozenset([slip]) for slip in slips), *throughout]))
