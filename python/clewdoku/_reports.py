"""What checking a puzzle finds, and how the engines compare on it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ._grid import Solution
from ._public import public
from ._steps import Candidate, Mistake


@public()
@dataclass(frozen=True)
class Clash:
    """Two givens that break a rule."""

    cells: tuple[str, str]
    digit: int


@public()
@dataclass(frozen=True)
class Verdict:
    """Whether a puzzle is valid, and all that is wrong with it. It is true if the puzzle is."""

    status: str
    """One of "valid", "multiple" and "none"; or "rejected" if only its stated solution is wrong."""
    reason: str
    """All of the below, in words."""
    solutions: tuple[Solution, ...]
    """The only solution, two of several, or none."""
    differences: tuple[str, ...]
    """The cells in which those two differ."""
    clashes: tuple[Clash, ...]
    """The givens that break a rule."""
    wrong_solution: tuple[str, ...]
    """The cells at fault in the solution that came with it."""
    mistakes: tuple[Mistake, ...]
    """The player's entries that are in no solution."""
    minimal: bool | None
    """Whether every clue is needed, if that was asked of a puzzle with one solution."""
    redundant: tuple[Candidate, ...]
    """The clues that are not. Each can go on its own."""

    def __bool__(self) -> bool:
        return self.status == "valid"


def verdict_of(fields: Mapping[str, Any], solutions: Sequence[Solution]) -> Verdict:
    return Verdict(
        fields["status"],
        fields["reason"],
        tuple(solutions),
        tuple(fields.get("differences", ())),
        tuple(Clash(tuple(each["cells"]), each["digit"]) for each in fields.get("clashes", ())),
        tuple(fields.get("wrong_solution", ())),
        tuple(Mistake(**each) for each in fields.get("mistakes", ())),
        fields.get("minimal"),
        tuple(Candidate(**each) for each in fields.get("redundant", ())),
    )


@public()
@dataclass(frozen=True)
class EngineRun:
    """One engine's search. Each engine counts its own kind of step."""

    engine: str
    status: str
    seconds: float
    nodes: int
    guesses: int
    propagations: int


@public()
@dataclass(frozen=True)
class Comparison:
    """The engines on one puzzle."""

    status: str
    """That of the first engine which did not give up."""
    agree: bool
    """Whether each solution holds, and no answer contradicts another."""
    engines: tuple[EngineRun, ...]
