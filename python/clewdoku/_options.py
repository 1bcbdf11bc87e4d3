"""Keyword arguments, checked and put as the native module takes them."""

import operator
import secrets
from collections.abc import Iterable
from typing import Any, Final, TypedDict

from . import _engine

LEVELS: Final = tuple(_engine.levels())
"""The levels, easiest first."""

TECHNIQUES: Final = tuple(_engine.techniques())
"""The ids of the techniques, easiest first."""

Limits = tuple[int | None, float | None]
UNBOUNDED: Limits = (None, None)

_LARGEST = 2**64 - 1


class Rules(TypedDict, total=False):
    """Keyword arguments for what the puzzles do not say themselves."""

    size: int | None
    """The rows of a grid, up to 25."""
    box: tuple[int, int] | None
    """The rows and columns of a box."""
    variants: str | Iterable[str]
    """Any of "diagonal", "windoku", "disjoint", "anti-knight" and "anti-king"."""
    regions: str | None
    """A jigsaw's map, with one symbol for each cell."""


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
    """The version of the generator, which fixes the meaning of a seed. By default the latest."""


def natural(name: str, value: int, least: int = 0, most: int = _LARGEST) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}") from None
    if not least <= number <= most:
        bound = f"at least {least}" if number < least else f"at most {most}"
        raise ValueError(f"{name} must be {bound}, not {number}")
    return number


def seed_or_random(seed: int | None) -> int:
    return secrets.randbits(64) if seed is None else natural("seed", seed)


def thread_count(threads: int | None) -> int | None:
    return None if threads is None else natural("threads", threads, 1, 4096)


def limits(budget: int | None, timeout: float | None) -> Limits:
    if timeout is not None and not timeout >= 0:
        raise ValueError(f"timeout must be at least 0 seconds, not {timeout}")
    return None if budget is None else natural("budget", budget), timeout


def names(some: str | Iterable[str]) -> list[str]:
    return [some] if isinstance(some, str) else list(some)


def allowed(techniques: str | Iterable[str] | None) -> list[str] | None:
    return None if techniques is None else names(techniques)


def reading(rules: Rules) -> _engine.Reading:
    return _reading(**rules) if rules else DEFAULT_READING


def _reading(
    *,
    size: int | None = None,
    box: tuple[int, int] | None = None,
    variants: str | Iterable[str] = (),
    regions: str | None = None,
    **unknown: object,
) -> _engine.Reading:
    if unknown:
        raise TypeError(f"unexpected keyword argument {next(iter(unknown))!r}")
    shape = "x".join(map(str, box)) if isinstance(box, tuple | list) else box
    if not isinstance(shape, str | None):
        raise TypeError(f"box must be a pair (rows, columns), not {box!r}")
    rows = None if size is None else natural("size", size)
    return _engine.Reading(rows, shape, names(variants), regions)


DEFAULT_READING = _reading()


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
