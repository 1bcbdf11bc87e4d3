"""The exceptions. The native module raises these too."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ._public import public

if TYPE_CHECKING:
    from ._puzzle import Puzzle


@public()
class Error(Exception):
    """The base of this package's exceptions. A wrong option is a `ValueError` or a `TypeError`."""


@public()
class ParseError(Error, ValueError):
    """Something is not a puzzle. `line` counts from 1, and is `None` if no line is at fault."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


@public()
class NoSolutionError(Error):
    """The puzzle has no solution. The message says why."""


@public()
class MultipleSolutionsError(Error):
    """The puzzle has several solutions. The message says where two of them differ."""


@public()
class MistakesError(Error):
    """The puzzle is fine, but the player has gone wrong. `Puzzle.hint` lists the mistakes."""


@public()
class GaveUpError(Error):
    """The budget or the time ran out. That says nothing about the puzzle."""


@public()
class ShortfallError(GaveUpError):
    """The generator stopped short. `puzzles` has those that it made, unless they are in files."""

    def __init__(self, message: str, puzzles: Sequence[Puzzle] = ()) -> None:
        super().__init__(message)
        self.puzzles = list(puzzles)


@public()
class RejectedError(Error):
    """An explanation does not hold. `step` counts from 1, and is `None` if its ending is false."""

    def __init__(self, message: str, step: int | None = None) -> None:
        super().__init__(message)
        self.step = step


@public()
class ReadWarning(UserWarning):
    """The reader had to make a choice, or passed over something."""
