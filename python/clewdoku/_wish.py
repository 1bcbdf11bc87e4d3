"""What is asked of new puzzles."""

from collections.abc import Iterable
from typing import Any

from . import _engine
from ._options import Rules, natural, reading


class Wish(Rules, total=False):
    """Keyword arguments for the puzzles that are wanted. Ranges include both ends."""

    level: str | None
    """One of `LEVELS`."""
    se: float | tuple[float, float] | None
    """A rating on the scale of Sudoku Explainer, or a range of them."""
    requires: str | None
    """One of `TECHNIQUES`, without which the puzzle cannot be solved."""
    clues: int | tuple[int, int] | None
    """A number of clues, or a range."""
    symmetry: str
    """That of the clues' pattern, such as "rotate-180"."""
    pattern: str | None
    """The cells that hold the clues: an "x" for each, and a "." for a blank."""
    generator: int | None
    """The version of the generator, which fixes the meaning of a seed. By default 1."""


def generator(seed: int, wish: Wish) -> _engine.Generator:
    rest: Any = dict(wish)
    wanted = {key: rest.pop(key, None) for key in ("level", "requires", "pattern", "generator")}
    wanted["symmetry"] = rest.pop("symmetry", None) or "none"
    se, clues = rest.pop("se", None), rest.pop("clues", None)
    wanted["se"] = None if se is None else tuple(f"{end:g}" for end in _ends("se", se))
    wanted["clues"] = (
        None if clues is None else tuple(natural("clues", end) for end in _ends("clues", clues))
    )
    return _engine.Generator(wanted, reading(rest), seed)


def _ends(name: str, value: Any) -> tuple[Any, Any]:
    match value:
        case str() | range():
            pass
        case (low, high):
            return low, high
        case _ if not isinstance(value, Iterable):
            return value, value
    raise TypeError(f"{name} must be a number or a pair (low, high), not {value!r}")
