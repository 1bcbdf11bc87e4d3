"""A rule from its parts."""

from collections.abc import Iterable


def rule(kind: str, *parts: int | Iterable[tuple[int, int]]) -> str:
    """The text of a rule, for `rule=`: its kind, its numbers, then its cells.

    A cell is a row and a column from 0, as in an array. The puzzle that takes the rule checks it.

    >>> rule("cage", 10, [(0, 0), (0, 1)])
    'cage:10:r1c1-r1c2'
    """
    return ":".join([kind, *map(_field, parts)])


def _field(part: int | Iterable[tuple[int, int]]) -> str:
    if isinstance(part, Iterable):
        return "-".join(f"r{row + 1}c{column + 1}" for row, column in part)
    return str(part)
