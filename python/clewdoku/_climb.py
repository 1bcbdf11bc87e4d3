"""The search from some puzzles for harder ones."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from . import _engine
from ._grid import Grid
from ._options import limits, moves, natural, request, thread_count
from ._public import public
from ._puzzle import Puzzle
from ._ratings import Difficulty, SERatings
from ._source import PuzzleLike


@public()
@dataclass(frozen=True)
class Climbed:
    """A puzzle that a climb has found."""

    puzzle: Puzzle
    seed: Puzzle
    """The one that it descends from."""
    round: int
    """The round that found it, from 1."""
    se: SERatings | None
    """Its ratings, in a climb by "se"."""
    difficulty: Difficulty | None
    """Its rating, in a climb by "score"."""


def climb(
    seeds: str | Puzzle | Iterable[PuzzleLike],
    *,
    by: str = "se",
    rounds: int = 100,
    at_least: float | None = None,
    minimal: bool = False,
    remove: int | None = None,
    add: int | None = None,
    change: int | None = None,
    symmetry: str | None = None,
    threads: int | None = None,
    budget: int | None = None,
    timeout: float | None = None,
) -> Iterator[Climbed]:
    """Yield what `clew climb` prints for one seed or several, a round at a time.

    Those are the puzzles that equal or beat the best so far, `by` "se" or "score", or all that are
    rated `at_least` so high. A seed that has no rating raises at once. Any other puzzle that takes
    more than `budget` or `timeout` is passed over.
    """
    starts = [Puzzle(seed) for seed in ([seeds] if isinstance(seeds, str | Grid) else seeds)]
    wanted = {"by": by, "at_least": at_least, "minimal": bool(minimal), "symmetry": symmetry}
    job, count = request(**wanted, **moves(remove, add, change)), natural("rounds", rounds)
    records = [start._record for start in starts]
    climber = _engine.Climber(job, records, thread_count(threads), limits(budget, timeout))
    return _rounds(climber, count, starts)


def _rounds(climber: _engine.Climber, count: int, seeds: list[Puzzle]) -> Iterator[Climbed]:
    for number, shown in zip(range(1, count + 1), iter(climber.round, None), strict=False):
        for record, details, seed in shown:
            rating = json.loads(details)
            del rating["clues"], rating["round"]
            se = SERatings(**rating["se"]) if "se" in rating else None
            difficulty = None if se else Difficulty(**rating)
            yield Climbed(Puzzle._of(record), seeds[seed], number, se, difficulty)
