"""Puzzles to order."""

from typing import Unpack, overload

from ._options import limits, seed_or_random
from ._puzzle import Puzzle
from ._wish import Wish, generator
from .batch import Puzzles
from .batch._take import puzzles_of, take


@overload
def generate(
    count: None = None,
    *,
    seed: int | None = None,
    exclude: Puzzles = (),
    threads: int | None = None,
    budget: int | None = None,
    timeout: float | None = None,
    **wish: Unpack[Wish],
) -> Puzzle: ...
@overload
def generate(
    count: int,
    *,
    seed: int | None = None,
    exclude: Puzzles = (),
    threads: int | None = None,
    budget: int | None = None,
    timeout: float | None = None,
    **wish: Unpack[Wish],
) -> list[Puzzle]: ...
def generate(
    count: int | None = None,
    *,
    seed: int | None = None,
    exclude: Puzzles = (),
    threads: int | None = None,
    budget: int | None = None,
    timeout: float | None = None,
    **wish: Unpack[Wish],
) -> Puzzle | list[Puzzle]:
    """Make a puzzle, or a list of `count`, as a `Wish` says. By default they are minimal.

    Each has one solution. None is isomorphic to another, or to one in `exclude`. A seed gives the
    same puzzles as it gives `clew generate`. If one takes more than `budget` or `timeout`, or by
    default a few minutes, `ShortfallError` is raised.
    """
    maker = generator(seed_or_random(seed), wish)
    taken = take(maker, 1 if count is None else count, exclude, threads, limits(budget, timeout))
    puzzles = puzzles_of(maker, *taken)
    return puzzles[0] if count is None else puzzles
