"""Taking puzzles from a generator."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import _engine
from .._errors import ShortfallError
from .._options import Limits, natural, thread_count
from .._puzzle import Puzzle
from ._rows import Rows


def take(
    maker: _engine.Generator, count: int, exclude: Any, threads: int | None, bounds: Limits
) -> tuple[NDArray[np.uint8], list[_engine.Record]]:
    """The givens of new puzzles, and their records if each has rules of its own."""
    excluded = Rows(exclude, maker.reading).fingerprints(threads, "exclusion")
    excluded.raise_for_status()
    known = excluded.fingerprints.tobytes()
    count = natural("count", count)
    digits, records, shortfall = maker.take(count, known, thread_count(threads), bounds)
    grids = digits.reshape(-1, maker.size, maker.size)
    if shortfall is not None:
        message = f"made {len(grids)} of {count} puzzles: {shortfall}"
        raise ShortfallError(message, puzzles_of(maker, grids, records))
    return grids, records


def puzzles_of(
    maker: _engine.Generator, grids: NDArray[np.uint8], records: list[_engine.Record]
) -> list[Puzzle]:
    made = records if maker.draws_rules else _engine.records(grids, maker.reading)
    return [Puzzle._of(record) for record in made if record]
