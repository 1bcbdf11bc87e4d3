"""From whatever holds one puzzle to its record."""

import json
import math
import os
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from . import _engine
from ._errors import ParseError
from ._grid import Grid, Solution

PuzzleLike: TypeAlias = str | bytes | Grid | Sequence[Any] | ArrayLike
"""Text in any format, a picture's bytes, a `Puzzle`, nested or flat lists, or an array."""


def record_of(source: Any, reading: _engine.Reading) -> _engine.Record:
    if isinstance(source, str):
        return reading.parse(source)
    if record := reading.of_digits(source):
        return record
    if isinstance(source, Grid):
        return reading.parse(str(source) if isinstance(source, Solution) else json_of(source))
    if isinstance(source, bytes):
        return reading.of_picture(source) or reading.parse(source.decode(errors="replace"))
    if not isinstance(source, list | tuple):
        if not hasattr(source, "__array__") or isinstance(source, np.generic):
            raise TypeError(_refusal(source))
        source = np.asanyarray(source)
        if source.dtype.kind == "b" or (source.dtype.kind in "iuf" and source.size < 16):
            found = f"{source.dtype} in the shape {source.shape}"
            raise ParseError(f"need an array of digits in a shape such as (9, 9), not {found}")
    # The reader knows the other ways to write a blank, and has the words for what is wrong.
    return reading.of_digits(source) or reading.parse(json.dumps(source, default=plain))


def json_of(grid: Grid) -> str:
    return grid._record.write("json").decode().rstrip("\n")


def plain(value: Any) -> Any:
    """What stands for a value that JSON has no form for."""
    return value.tolist() if hasattr(value, "tolist") else str(value)


def _refusal(source: object) -> str:
    found = type(source).__name__
    if isinstance(source, os.PathLike):
        found += "; clewdoku.read takes a file"
    elif source is None or (isinstance(source, float) and math.isnan(source)):
        found = repr(source)
    elif isinstance(source, int | float | np.number):
        found += "; a number loses digits, so read a table with dtype=str"
    return f"need a puzzle as text, lists or an array, not {found}"
