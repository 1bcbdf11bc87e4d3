"""Digits in cells."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from . import _engine
from ._picture import Picture
from ._public import public

if TYPE_CHECKING:
    from ._puzzle import Puzzle


@public()
class Grid:
    """What a `Puzzle` and a `Solution` share. It is immutable, and a blank is 0.

    `grid[row, column]` counts from 0. `str` gives one line, and `numpy.asarray` a square array.
    """

    __slots__ = ("_record",)
    _record: _engine.Record

    @property
    def size(self) -> int:
        """The number of rows."""
        return math.isqrt(len(self._digits()))

    def tolist(self) -> list[list[int]]:
        """The digits, row by row."""
        digits, size = self._digits(), self.size
        return [list(digits[start : start + size]) for start in range(0, len(digits), size)]

    def __getitem__(self, cell: tuple[int, int]) -> int:
        if not isinstance(cell, tuple):
            raise TypeError("a cell is named as grid[row, column]")
        row, column = cell
        return self.tolist()[row][column]

    def __iter__(self) -> Iterator[list[int]]:
        return iter(self.tolist())

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        digits = np.frombuffer(self._digits(), np.uint8).reshape(self.size, self.size)
        return np.array(digits, dtype, copy=copy is not False)

    def __str__(self) -> str:
        return self._record.spell(self._digits())

    def _digits(self) -> bytes:
        return self._record.placed


@public()
class Solution(Grid):
    """A full grid that solves `puzzle`. Solutions with the same digits are equal."""

    __slots__ = ("_values",)

    def __init__(self, puzzle: Puzzle, digits: bytes) -> None:
        self._record = puzzle._record
        self._values = digits

    @property
    def puzzle(self) -> Puzzle:
        """The puzzle that it solves."""
        from ._puzzle import Puzzle

        return Puzzle._of(self._record)

    def render(self, *, title: str | None = None, caption: str | None = None) -> Picture:
        """Draw it, with the givens standing out."""
        drawn = _engine.Picture.solution(self._record, self._values)
        return Picture(drawn.styled(title, caption, None))

    def __eq__(self, other: object) -> bool:
        return self._values == other._values if isinstance(other, Solution) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._values)

    def __repr__(self) -> str:
        return f"<Solution {self}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Solution, (self.puzzle, self._values)

    def _repr_svg_(self) -> str:
        return self.render().svg()

    def _digits(self) -> bytes:
        return self._values
