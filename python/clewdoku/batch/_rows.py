"""From whatever holds many puzzles to the native module's rows, and from its columns back."""

import math
import os
import sys
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .. import _engine
from .._grid import Grid
from .._options import DEFAULT_READING, UNBOUNDED, Limits, task, thread_count
from .._puzzle import Puzzle
from .._source import record_of
from ._results import Fingerprinted
from ._status import objects

# The native module finds NumPy when it first meets an array, and would panic at a Ctrl-C just then.
_engine.records(np.zeros((0, 9, 9), np.uint8), DEFAULT_READING)


class Answers(NamedTuple):
    head: tuple[NDArray[np.uint8], Any, dict[int, str]]
    """The fields that all `Results` have."""
    numbers: NDArray[np.float64]
    data: NDArray[np.uint8]

    @classmethod
    def of(cls, columns: tuple[Any, ...], index: Any = None) -> "Answers":
        codes, numbers, data, messages = columns
        errors = {row: f"row {row}: {message}" for row, message in messages}
        return cls((codes, index, errors), numbers, data)

    def lines(self) -> NDArray[np.object_]:
        return objects([line or None for line in str(self.data.data, "utf-8").split("\n")[:-1]])

    def columns(self, count: int) -> list[NDArray[np.float64]]:
        return list(self.numbers.reshape(-1, count).T)


class Rows:
    """Many puzzles. An array is not copied, unless the native module cannot read it as it is."""

    items: NDArray[Any] | list[Any]
    shape: tuple[int, ...] | None
    """That of one row, if the rows are digits and not text."""

    def __init__(self, puzzles: Any, options: _engine.Reading) -> None:
        self.options, self.index = options, puzzles.index if _is_pandas(puzzles) else None
        puzzles = iterable(puzzles)
        if isinstance(puzzles, np.ndarray):
            if puzzles.dtype.kind not in "OSTU" and puzzles.shape != (0,):
                self.items, self.shape = _squares(puzzles), puzzles.shape[1:]
                return
            puzzles = puzzles.tolist()
        self._shapes: Counter[tuple[int, ...]] = Counter()
        self.items = [item if type(item) is str else self._record(item) for item in puzzles]
        # The most common shape wins, so that an odd row gets the error even if it comes first.
        self.shape = max(self._shapes, key=self._shapes.__getitem__, default=None)

    def run(
        self, job: _engine.Task, threads: int | None, bounds: Limits, size: int | None = None
    ) -> Answers:
        columns = _engine.run(job, self.items, self.options, size, thread_count(threads), bounds)
        return Answers.of(columns, self.index)

    def grids(
        self, job: _engine.Task, threads: int | None, bounds: Limits
    ) -> tuple[Answers, NDArray[Any]]:
        """Do a task that gives a grid for each row, in the form that the rows have."""
        size = None if self.shape is None else math.isqrt(math.prod(self.shape))
        answers = self.run(job, threads, bounds, size)
        if self.shape is None:
            return answers, answers.lines()
        return answers, answers.data.reshape(-1, *self.shape)

    def fingerprints(self, threads: int | None, job: str = "fingerprint") -> Fingerprinted:
        answers = self.run(task(job), threads, UNBOUNDED)
        return Fingerprinted(*answers.head, answers.data.reshape(-1, 16))

    def puzzles(self) -> list[Puzzle | None]:
        records = _engine.records(self.items, self.options)
        return [None if record is None else Puzzle._of(record) for record in records]

    def _record(self, item: Any) -> _engine.Record | Exception:
        if isinstance(item, Puzzle) and self.options is DEFAULT_READING:
            return item._record
        try:
            record = record_of(item, self.options)
        except (TypeError, ValueError) as error:
            return ValueError(str(error).partition("\n")[0])
        if not isinstance(item, str | bytes | Grid) and getattr(item, "shape", None) != ():
            cells = len(record.givens)
            self._shapes[(cells,) if len(item) == cells else (math.isqrt(cells),) * 2] += 1
        return record


def iterable(puzzles: Any) -> Any:
    """What gives one puzzle at a time: a plain array, if they can be one."""
    if isinstance(puzzles, str | bytes | os.PathLike | Grid):
        raise TypeError(
            f"need many puzzles, not one {type(puzzles).__name__}; "
            "clewdoku.Puzzle takes one, and clewdoku.read a file"
        )
    if not hasattr(puzzles, "__array__"):
        return puzzles
    array = puzzles.filled(0) if np.ma.isMaskedArray(puzzles) else np.asarray(puzzles)
    is_table = _is_pandas(puzzles) and array.ndim == 2
    if is_table and array.dtype == object and all(own.kind in "iuf" for own in puzzles.dtypes):
        # Its columns are nullable numbers.
        return puzzles.to_numpy(np.float64, na_value=np.nan)
    return array


def _is_pandas(value: object) -> bool:
    pandas = sys.modules.get("pandas")
    return pandas is not None and isinstance(value, pandas.Series | pandas.DataFrame)


def _squares(array: NDArray[Any]) -> NDArray[Any]:
    if array.dtype.kind not in "iuf":
        raise TypeError(f"need an array of integers or of strings, not of {array.dtype}")
    size = math.isqrt(math.prod(array.shape[1:]))
    if size < 4 or array.shape[1:] not in ((size, size), (size * size,)):
        advice = "; for one puzzle use clewdoku.Puzzle, and read a column of text with dtype=str"
        raise ValueError(
            f"need an array of shape (n, 9, 9) or (n, 81), or the like for another size, "
            f"not {array.shape}{advice if size < 4 else ''}"
        )
    is_odd_float = array.dtype.kind == "f" and array.dtype.itemsize not in (4, 8)
    dtype = np.dtype(np.float32) if is_odd_float else array.dtype.newbyteorder("=")
    return np.require(array, dtype, "A").reshape(-1, size, size)


def named(places: NDArray[np.float64], names: Sequence[str]) -> NDArray[np.object_]:
    return objects([*names, None])[integers(places)]


def integers(numbers: NDArray[np.float64]) -> NDArray[np.int64]:
    return np.nan_to_num(numbers, nan=-1).astype(np.int64)
