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
) -> NDArray[np.uint8]:
    excluded = Rows(exclude, maker.reading).fingerprints(threads, "exclusion")
    excluded.raise_for_status()
    known = excluded.fingerprints.tobytes()
    digits, shortfall = maker.take(natural("count", count), known, thread_count(threads), bounds)
    grids = digits.reshape(-1, maker.size, maker.size)
    if shortfall is not None:
        message = f"made {len(grids)} of {count} puzzles: {shortfall}"
        raise ShortfallError(message, puzzles_of(maker, grids))
    return grids


def puzzles_of(maker: _engine.Generator, grids: NDArray[np.uint8]) -> list[Puzzle]:
    return [Puzzle._of(record) for record in _engine.records(grids, maker.reading) if record]
