"""A very fast Sudoku engine: solve, explain, rate, make and print puzzles, one or millions.

>>> puzzle = Puzzle(
...     ".6.54........7.4...52....91......34.7.4.8.6.9.85......94....27...3.2........34.1."
... )
>>> puzzle.solve().tolist()[0]
[1, 6, 7, 5, 4, 9, 8, 3, 2]
>>> puzzle.rate().level
'hard'

`Puzzle` has all that can be done with one puzzle. `clewdoku.batch` takes arrays, lists and pandas
columns, `clewdoku.training` makes training data, and `clewdoku.dask` works on a cluster.
"""

from . import _engine, batch, training
from ._book import Book, Design, book
from ._errors import (
    Error,
    GaveUpError,
    MistakesError,
    MultipleSolutionsError,
    NoSolutionError,
    ParseError,
    ReadWarning,
    RejectedError,
    ShortfallError,
)
from ._files import read
from ._generate import generate
from ._grid import Grid, Solution
from ._options import LEVELS, TECHNIQUES, Rules, Wish
from ._picture import Picture
from ._puzzle import Puzzle, solve
from ._ratings import Analysis, Rating, SERating, Suggestion
from ._source import PuzzleLike
from ._steps import Candidate, Explanation, Hint, Mistake, Step, verify

__version__: str = _engine.VERSION

__all__ = [
    "LEVELS",
    "TECHNIQUES",
    "Analysis",
    "Book",
    "Candidate",
    "Design",
    "Error",
    "Explanation",
    "GaveUpError",
    "Grid",
    "Hint",
    "Mistake",
    "MistakesError",
    "MultipleSolutionsError",
    "NoSolutionError",
    "ParseError",
    "Picture",
    "Puzzle",
    "PuzzleLike",
    "Rating",
    "ReadWarning",
    "RejectedError",
    "Rules",
    "SERating",
    "ShortfallError",
    "Solution",
    "Step",
    "Suggestion",
    "Wish",
    "batch",
    "book",
    "generate",
    "read",
    "solve",
    "training",
    "verify",
]
