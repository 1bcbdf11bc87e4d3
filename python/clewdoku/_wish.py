"""What is asked of new puzzles."""

from collections.abc import Iterable
from typing import Any

from . import _engine
from ._options import Rules, ends, names, request, stated


class Wish(Rules, total=False):
    """Keyword arguments for the puzzles that are wanted. Ranges include both ends."""

    with_: str | Iterable[str] | None
    """The kinds of rule that each puzzle gets anew, such as "cage" for killers."""
    level: str | None
    """One of `LEVELS`."""
    grade: int | None
    """From 1 to 9. Newspapers print 1 to 5."""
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
    minimal: bool
    """Every clue is needed on its own, even in a pattern or under a symmetry."""
    generator: int | None
    """The version of the generator, which fixes the meaning of a seed. By default 1."""


def wish_request(wish: Wish) -> str:
    rest: Any = dict(wish)
    named = ("level", "grade", "requires", "symmetry", "pattern", "generator")
    wanted = {key: rest.pop(key, None) for key in named}
    wanted |= {key: ends(key, rest.pop(key, None)) for key in ("se", "clues")}
    wanted["minimal"] = bool(rest.pop("minimal", False)) or None
    wanted["with"] = names(rest.pop("with_", None) or ())
    return request(**wanted, rules=stated(**rest))


def generator(seed: int, wish: Wish) -> _engine.Generator:
    return _engine.Generator(wish_request(wish), seed)
