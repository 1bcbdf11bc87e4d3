"""The columns that each function of a batch gives."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._explanation import Explanation
from .._judgement import Judgement
from ._status import Results, results


@results
class Solved(Results):
    """The results of `solve`."""

    _FINE = "solved"

    solutions: NDArray[Any]
    """Grids in the shape of the input, or lines for text. A "multiple" row has one of its own."""


@results
class Counted(Results):
    """The results of `count`."""

    _FINE = "solved"

    counts: NDArray[np.int64]
    """The number of solutions, or the limit if there are at least so many."""


@results
class Explained(Results):
    """The results of `explain`."""

    explanations: list[Explanation | None]
    """The paths. One that got stuck has no `solution`."""


@results
class Judged(Results):
    """The results of `judge`. A row is "valid" if it could be judged, whatever its claims."""

    judgements: list[Judgement | None]


@results
class Levelled(Results):
    """The results of `level`."""

    level: NDArray[np.object_]
    """The name of each level."""


@results
class Graded(Results):
    """The results of `grade`."""

    grade: NDArray[np.int64]
    """From 1 to 9."""


@results
class Rated(Levelled):
    """The results of `rate`. The columns are the fields of a `Difficulty`."""

    score: NDArray[np.int64]
    effort: NDArray[np.float64]
    hardest: NDArray[np.object_]


@results
class SERated(Results):
    """The results of `rate_se`. The columns are the fields of `SERatings`."""

    er: NDArray[np.float64]
    ep: NDArray[np.float64]
    ed: NDArray[np.float64]


@results
class Converted(Results):
    """The results of `canonical`, `to_array` and `to_lines`."""

    puzzles: NDArray[Any]
    """Grids, or lines."""


@results
class Fingerprinted(Results):
    """The results of `fingerprint`."""

    fingerprints: NDArray[np.uint8]
    """Sixteen bytes for each row, which in hex are its `Puzzle.fingerprint`."""


@results
class Deduped(Results):
    """The results of `dedupe`."""

    keep: NDArray[np.bool_]
    """For each row, whether it is a puzzle to which no earlier one is isomorphic."""


@results
class Filtered(Results):
    """The results of `filter`."""

    keep: NDArray[np.bool_]
    """For each row, whether it is a puzzle that meets the conditions."""


@results
class Sorted(Results):
    """The results of `sort`."""

    rank: NDArray[np.intp]
    """Each row's place in the order, from 0."""

    @property
    def order(self) -> NDArray[np.intp]:
        """The numbers of the rows in that order, to index an array or `iloc` with."""
        return self.rank.argsort()
