"""The answers of a batch: a status for each row, and columns."""

from __future__ import annotations

from dataclasses import dataclass, fields
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from .._errors import GaveUpError, MultipleSolutionsError, NoSolutionError, ParseError
from .._public import public
from .._steps import Explanation

if TYPE_CHECKING:
    import pandas as pd

# After the code 0, for a row that is fine. `answers.rs` has the same list.
_SETBACKS = (
    ("multiple", MultipleSolutionsError, "the puzzle has several solutions"),
    ("none", NoSolutionError, "the puzzle has no solution"),
    ("gave-up", GaveUpError, ""),
    ("gave-up", GaveUpError, ""),
    ("error", ParseError, ""),
)
_OUT_OF_TIME = 4

_exported = public("clewdoku.batch")


@_exported
@dataclass(frozen=True, eq=False, repr=False)
class Results:
    """What all results have. Every column has an item for each row, in the order of the rows.

    Where a row has no answer, a column has `None`, NaN, -1 or a grid of zeros.
    """

    _FINE: ClassVar[str] = "valid"

    _codes: NDArray[np.uint8]
    _index: Any
    errors: dict[int, str]
    """What went wrong, by the number of each row that is an "error" or "gave-up"."""

    @cached_property
    def status(self) -> NDArray[np.str_]:
        """For each row: "solved" or "valid", "multiple", "none", "gave-up" or "error"."""
        return np.array([self._FINE, *(name for name, _, _ in _SETBACKS)]).take(self._codes)

    @property
    def ok(self) -> NDArray[np.bool_]:
        """For each row, whether it is "solved" or "valid"."""
        return np.equal(self._codes, 0)

    def raise_for_status(self) -> None:
        """Raise the exception of the first row that is not `ok`, if there is one."""
        for row in map(int, np.flatnonzero(self._codes)[:1]):
            _, exception, message = _SETBACKS[self._codes[row] - 1]
            raise exception(self.errors.get(row, f"row {row}: {message}"))

    def to_pandas(self) -> pd.DataFrame:
        """The status, the columns and the errors, with the index of a pandas input."""
        import pandas as pd

        columns: dict[str, Any] = {"status": self.status}
        for name, column in self._columns().items():
            is_flat = isinstance(column, np.ndarray) and column.ndim == 1
            columns[name] = column if is_flat else objects(column)
        columns["error"] = objects([self.errors.get(row) for row in range(len(self))])
        return pd.DataFrame(columns, index=self._index)

    def __len__(self) -> int:
        return len(self._codes)

    def __repr__(self) -> str:
        tally = zip(*np.unique(self.status, return_counts=True), strict=True)
        counts = ", ".join(f"{count} {status}" for status, count in tally)
        return f"<{type(self).__name__}: {counts or 'no rows'}>"

    def _ran_out_of_time(self) -> NDArray[np.bool_]:
        return np.equal(self._codes, _OUT_OF_TIME)

    def _columns(self) -> dict[str, Any]:
        own = fields(self)[len(fields(Results)) :]
        return {column.name: getattr(self, column.name) for column in own}


@_exported
@dataclass(frozen=True, eq=False, repr=False)
class Solved(Results):
    """The results of `solve`."""

    _FINE = "solved"

    solutions: NDArray[Any]
    """Grids in the shape of the input, or lines for text. A "multiple" row has one of its own."""


@_exported
@dataclass(frozen=True, eq=False, repr=False)
class Counted(Results):
    """The results of `count`."""

    _FINE = "solved"

    counts: NDArray[np.int64]
    """The number of solutions, or the limit if there are at least so many."""


@_exported
@dataclass(frozen=True, eq=False, repr=False)
class Explained(Results):
    """The results of `explain`."""

    explanations: list[Explanation | None]
    """The paths. One that got stuck has no `solution`."""


@_exported
@dataclass(frozen=True, eq=False, repr=False)
class Levelled(Results):
    """The results of `level`."""

    level: NDArray[np.object_]
    """The name of each level."""


@_exported
@dataclass(frozen=True, eq=False, repr=False)
class Rated(Levelled):
    """The results of `rate`. The columns are the fields of a `Rating`."""

    score: NDArray[np.int64]
    effort: NDArray[np.float64]
    hardest: NDArray[np.object_]


@_exported
@dataclass(frozen=True, eq=False, repr=False)
class SERated(Results):
    """The results of `rate_se`. The columns are the fields of an `SERating`."""

    er: NDArray[np.float64]
    ep: NDArray[np.float64]
    ed: NDArray[np.float64]


@_exported
@dataclass(frozen=True, eq=False, repr=False)
class Converted(Results):
    """The results of `canonical`, `to_array` and `to_lines`."""

    puzzles: NDArray[Any]
    """Grids, or lines."""


@_exported
@dataclass(frozen=True, eq=False, repr=False)
class Fingerprinted(Results):
    """The results of `fingerprint`."""

    fingerprints: NDArray[np.uint8]
    """Sixteen bytes for each row, which in hex are its `Puzzle.fingerprint`."""


@_exported
@dataclass(frozen=True, eq=False, repr=False)
class Deduped(Results):
    """The results of `dedupe`."""

    keep: NDArray[np.bool_]
    """For each row, whether it is a puzzle to which no earlier one is isomorphic."""


def objects(items: Any) -> NDArray[np.object_]:
    """A flat array, whatever the items are."""
    return np.fromiter(items, object, len(items))
