"""Keyword arguments, checked and put as the native module takes them."""

import operator
import secrets
from collections.abc import Iterable
from typing import Final, TypedDict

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
