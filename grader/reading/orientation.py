"""Separate vectors where a matrix is asked for, which may be its rows or its columns."""

from grader.notation.tree import Group, Node, Postfix, is_a_row, walk


def lists_columns(tree: Node) -> bool:
    """Whether each vector is written as a column, as in `[[1; 0] [1; 1]]` or `(1, 0)', (1, 1)'`."""
    outermost = next((node for node in walk(tree) if isinstance(node, Group)), None)
    items = outermost.items if outermost else []
    return len(items) > 1 and all(any(map(_is_a_column, walk(item))) for item in items)


def lists_vectors(tree: Node) -> bool:
    """Whether it has vectors side by side that are not plainly the rows of a matrix."""
    groups = (node for node in walk(tree) if isinstance(node, Group) and not _is_in_rows(node))
    return any(sum(map(_is_a_vector, group.items)) > 1 for group in groups)


def _is_a_column(node: Node) -> bool:
    if isinstance(node, Postfix) and node.mark == "'":
        return isinstance(node.operand, Group) and len(node.operand.rows) == 1
    return isinstance(node, Group) and len(node.rows) == len(node.items) > 1


def _is_a_vector(node: Node) -> bool:
    """It may have a label or a factor."""
    groups = [each for each in walk(node) if isinstance(each, Group)]
    return len(groups) == 1 and len(groups[0].rows) in (1, len(groups[0].items))


def _is_in_rows(group: Group) -> bool:
    items = group.items
    are_square = all(isinstance(x, Group) and is_a_row(x) for x in items)
    return are_square and (group.bracket == "[" or len(group.rows) == len(items))
