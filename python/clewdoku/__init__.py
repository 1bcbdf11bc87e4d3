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

Only `Puzzle`, `Candidate`, `Mistake` and the exceptions are made by calling their class. The other
classes are what calls return, and a later release may give them more fields.
"""

from . import _engine, batch, training
from ._book import Book, Cover, Design, Section, TextPage, book
from ._climb import Climbed, climb
from ._daily import Issue, daily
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
from ._explanation import Audit, Explanation, Tally, audit, verify
from ._files import read
from ._generate import generate
from ._grid import Grid, Solution
from ._judgement import Claims, JudgedClaim, Judgement
from ._options import ENGINES, LEVELS, TECHNIQUES, Rules, Values
from ._picture import Picture
from ._puzzle import Puzzle, solve
from ._ratings import Analysis, Difficulty, SERatings
from ._reports import Clash, Comparison, EngineRun, Verdict
from ._rule import rule
from ._source import PuzzleLike
from ._steps import Candidate, Hint, Mistake, Step, Suggestion
from ._wish import Wish

__version__: str = _engine.VERSION

__all__ = [
    "ENGINES",
    "LEVELS",
    "TECHNIQUES",
    "Analysis",
    "Audit",
    "Book",
    "Candidate",
    "Claims",
    "Clash",
    "Climbed",
    "Comparison",
    "Cover",
    "Design",
    "Difficulty",
    "EngineRun",
    "Error",
    "Explanation",
    "GaveUpError",
    "Grid",
    "Hint",
    "Issue",
    "JudgedClaim",
    "Judgement",
    "Mistake",
    "MistakesError",
    "MultipleSolutionsError",
    "NoSolutionError",
    "ParseError",
    "Picture",
    "Puzzle",
    "PuzzleLike",
    "ReadWarning",
    "RejectedError",
    "Rules",
    "SERatings",
    "Section",
    "ShortfallError",
    "Solution",
    "Step",
    "Suggestion",
    "Tally",
    "TextPage",
    "Values",
    "Verdict",
    "Wish",
    "audit",
    "batch",
    "book",
    "climb",
    "daily",
    "generate",
    "read",
    "rule",
    "solve",
    "training",
    "verify",
]
