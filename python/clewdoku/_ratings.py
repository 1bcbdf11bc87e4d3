"""What is found out about one puzzle."""

from dataclasses import dataclass, field

from ._public import public


@public()
@dataclass(frozen=True)
class Difficulty:
    """How hard a puzzle is for a person."""

    level: str
    """The easiest tier of techniques that solves it. Isomorphic puzzles have the same."""
    score: int
    """The sum of the values of the steps on its path."""
    effort: float
    """A typical solver's time, as a multiple of their time on a typical easy puzzle."""
    hardest: str | None
    """The hardest technique on its path. A full grid has none."""
    techniques: dict[str, int] = field(hash=False)
    """How often its path uses each technique."""
    grade: int = field(default=0, compare=False)
    """From 1 to 9, where newspapers print 1 to 5. It is 0 in a pickle of release 0.1."""


@public()
@dataclass(frozen=True, order=True)
class SERatings:
    """The ratings of Sudoku Explainer 1.2.1. `str` gives them as that program prints them."""

    er: float
    """The hardest step."""
    ep: float
    """The hardest step up to the first digit placed."""
    ed: float
    """The first step."""

    def __str__(self) -> str:
        return f"ED={self.er:.1f}/{self.ep:.1f}/{self.ed:.1f}"


@public()
@dataclass(frozen=True)
class Analysis:
    """The structure of a puzzle."""

    clues: int
    """The number of givens."""
    minimal: bool
    """Whether every one of them is needed."""
    symmetry: str
    """That of their pattern."""
    backdoor: int
    """The fewest digits of the solution that one must be told for singles to do the rest."""
    backdoor_exact: bool
    """If not, the search stopped at its limit, and `backdoor` is a lower bound."""
    depth: int
    """How deeply trial and error with singles must nest."""
    depth_exact: bool
    """If not, the search stopped at its limit, and `depth` is a lower bound."""
    automorphisms: int
    """The ways to move its cells that only relabel its digits."""
