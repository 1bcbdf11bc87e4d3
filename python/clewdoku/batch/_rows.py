"""From whatever holds many puzzles to the native module's rows, and from its columns back."""

import math
import os
import sys
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .. import _engine
from .._grid import Grid
from .._options import Limits, reading, thread_count
from .._puzzle import Puzzle
from .._source import record_of
from ._results import Fingerprinted, objects

UNBOUNDED: Limits = (None, None)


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
        require_many(puzzles)
        pandas = sys.modules.get("pandas")
        is_pandas = pandas is not None and isinstance(puzzles, pandas.Series | pandas.DataFrame)
        self.options, self.index = options, puzzles.index if is_pandas else None
        if hasattr(puzzles, "__array__"):
            array = puzzles.filled(0) if np.ma.isMaskedArray(puzzles) else np.asarray(puzzles)
            if array.dtype.kind not in "OSTU" and array.shape != (0,):
                self.items, self.shape = _squares(array), array.shape[1:]
                return
            puzzles = array.tolist()
        self.shape = None
        self.items = [item if type(item) is str else self._record(item) for item in puzzles]

    def run(
        self, task: _engine.Task, threads: int | None, bounds: Limits, size: int | None = None
    ) -> Answers:
        columns = _engine.run(task, self.items, self.options, size, thread_count(threads), bounds)
        return Answers.of(columns, self.index)

    def grids(
        self, task: _engine.Task, threads: int | None, bounds: Limits
    ) -> tuple[Answers, NDArray[Any]]:
        """Do a task that gives a grid for each row, in the form that the rows have."""
        size = None if self.shape is None else math.isqrt(math.prod(self.shape))
        answers = self.run(task, threads, bounds, size)
        if self.shape is None:
            return answers, answers.lines()
        return answers, answers.data.reshape(-1, *self.shape)

    def fingerprints(self, threads: int | None) -> Fingerprinted:
        answers = self.run(_engine.Task("fingerprint"), threads, UNBOUNDED)
        return Fingerprinted(*answers.head, answers.data.reshape(-1, 16))

    def puzzles(self) -> list[Puzzle | None]:
        records = _engine.records(self.items, self.options)
        return [None if record is None else Puzzle._of(record) for record in records]

    def _record(self, item: Any) -> _engine.Record | Exception:
        if isinstance(item, Puzzle) and self.options is reading({}):
            return item._record
        try:
            record = record_of(item, self.options)
        except (TypeError, ValueError) as error:
            return ValueError(str(error).partition("\n")[0])
        if self.shape is None and not isinstance(item, str | bytes | Grid):
            cells = len(record.givens)
            self.shape = (cells,) if len(item) == cells else (math.isqrt(cells),) * 2
        return record


def require_many(puzzles: Any) -> Any:
    """Refuse one puzzle or a file's name, which could be iterated over by mistake."""
    if isinstance(puzzles, str | bytes | os.PathLike | Grid):
        raise TypeError(
            f"need many puzzles, not one {type(puzzles).__name__}; "
            "clewdoku.Puzzle takes one, and clewdoku.read a file"
        )
    return puzzles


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
