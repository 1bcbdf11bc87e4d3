"""What the results of every batch have: a status for each row."""

from __future__ import annotations

from dataclasses import dataclass, fields
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, dataclass_transform

import numpy as np
from numpy.typing import NDArray

from .. import _engine
from .._errors import GaveUpError, MultipleSolutionsError, NoSolutionError, ParseError
from .._public import public

if TYPE_CHECKING:
    import pandas as pd

# For each code after 0, which is that of a row that is fine.
_EXCEPTIONS = (
    (MultipleSolutionsError, "the puzzle has several solutions"),
    (NoSolutionError, "the puzzle has no solution"),
    (GaveUpError, ""),
    (GaveUpError, ""),
    (ParseError, ""),
)
_OUT_OF_TIME = 4

Class = TypeVar("Class", bound=type)


@dataclass_transform(frozen_default=True, eq_default=False)
def results(cls: Class) -> Class:
    """Declare a kind of results, whose fields are its columns."""
    dataclass(frozen=True, eq=False, repr=False)(cls)
    return public("clewdoku.batch")(cls)


@results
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
        return np.array([self._FINE, *_engine.failure_statuses()]).take(self._codes)

    @property
    def ok(self) -> NDArray[np.bool_]:
        """For each row, whether it is "solved" or "valid"."""
        return np.equal(self._codes, 0)

    def raise_for_status(self) -> None:
        """Raise the exception of the first row that is not `ok`, if there is one."""
        for row in map(int, np.flatnonzero(self._codes)[:1]):
            exception, message = _EXCEPTIONS[self._codes[row] - 1]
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


def objects(items: Any) -> NDArray[np.object_]:
    """A flat array, whatever the items are."""
    return np.fromiter(items, object, len(items))
