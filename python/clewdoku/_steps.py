"""Single moves: the steps of a solver, hints at them, and the changes of a setter."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from . import _engine
from ._picture import Picture
from ._public import public

if TYPE_CHECKING:
    from ._puzzle import Puzzle


@public()
@dataclass(frozen=True)
class Candidate:
    """A digit in a cell, whose name is such as "r1c2"."""

    cell: str
    digit: int

    @property
    def index(self) -> tuple[int, int]:
        """The cell's row and column from 0, to index a grid or an array."""
        row, column = self.cell[1:].split("c")
        return int(row) - 1, int(column) - 1


@public()
@dataclass(frozen=True)
class Mistake(Candidate):
    """A player's mistake. Its `kind` is "wrong-entry" or "wrongly-struck"."""

    kind: str


@public()
class Step:
    """One deduction, with the pattern that forces it. Jupyter draws it."""

    def __init__(self, start: Puzzle, path: Sequence[str], index: int) -> None:
        self._start, self._path, self._index = start, path, index

    @property
    def technique(self) -> str:
        """One of `TECHNIQUES`."""
        return str(self._fields["technique"])

    @property
    def text(self) -> str:
        """The reason, in words."""
        return str(self._fields["text"])

    @property
    def placements(self) -> list[Candidate]:
        """The digits that it places."""
        return [Candidate(**fields) for fields in self._fields["placements"]]

    @property
    def eliminations(self) -> list[Candidate]:
        """The candidates that it removes, but for those that its placements clear."""
        return [Candidate(**fields) for fields in self._fields["eliminations"]]

    @property
    def before(self) -> Puzzle:
        """The game in which it is made."""
        return self._start._along(self._path[: self._index])[-1]

    @property
    def after(self) -> Puzzle:
        """The game once it is made."""
        return self._start._along(self._path[: self._index + 1])[-1]

    def to_dict(self) -> dict[str, Any]:
        """All of it, with its "evidence", as in the command's JSON."""
        return dict(json.loads(self._path[self._index]))

    def render(
        self, *, marks: str | None = None, title: str | None = None, caption: str | None = None
    ) -> Picture:
        """Draw its pattern on the grid. The caption is its text unless another is given."""
        drawn = _engine.Picture.step(self.before._record, self._path[self._index])
        return Picture(drawn.styled(title, self.text if caption is None else caption, marks))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Step):
            return NotImplemented
        return self._path[self._index] == other._path[other._index]

    def __hash__(self) -> int:
        return hash(self._path[self._index])

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Step {self.technique}: {self.text}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Step, (self._start, self._path, self._index)

    def _repr_svg_(self) -> str:
        return self.render().svg()

    @cached_property
    def _fields(self) -> dict[str, Any]:
        return self.to_dict()


@public()
@dataclass(frozen=True)
class Hint:
    """What to tell a player who is stuck. Jupyter draws its step."""

    mistakes: tuple[Mistake, ...]
    """What to put right first."""
    where: str | None
    """Where to look, in a sentence that gives no more away."""
    step: Step | None
    """The next step once the mistakes are taken back, unless the grid is full or stuck."""
    steps: tuple[Step, ...] = ()
    """The steps that the next digit needs, from `step` to the one that places it."""

    def _repr_svg_(self) -> str | None:
        # The picture has the mistakes taken back, and would hide them.
        return self.step.render().svg() if self.step and not self.mistakes else None


@public()
@dataclass(frozen=True)
class Suggestion:
    """A draft after one change."""

    change: str
    """What is done: "add", "drop" or "change"."""
    changed: tuple[Candidate, ...]
    """The clues that are dropped, or else the new ones."""
    puzzle: Puzzle
    """The changed draft."""
    count: int
    """How many solutions it has."""
    exact: bool
    """If not, counting stopped at its limit, and `count` is a lower bound."""
    level: str | None
    """Its level, if it has one solution."""
    dropped_rules: tuple[str, ...] = ()
    """The rules that go, such as "cage:10:r1c1-r1c2"."""
    added_rules: tuple[str, ...] = ()
    """The rules that come."""


def suggestion_of(fields: dict[str, Any], puzzle: Puzzle) -> Suggestion:
    changed = tuple(Candidate(**each) for each in fields["changed"])
    count, exact = fields.get("count", 1), fields.get("exact", True)
    rules = (tuple(fields.get(key, ())) for key in ("dropped_rules", "added_rules"))
    return Suggestion(fields["change"], changed, puzzle, count, exact, fields.get("level"), *rules)
