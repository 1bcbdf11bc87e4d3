"""Steps, and the paths and hints that they make."""

from __future__ import annotations

import html
import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, overload

import numpy as np
from numpy.typing import NDArray

from . import _engine
from ._grid import Solution
from ._options import limits
from ._picture import Picture, StrPath, font_files, suffix_of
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
class Explanation(Sequence[Step]):
    """The steps that solve a puzzle, in order."""

    def __init__(self, puzzle: Puzzle, path: Sequence[str]) -> None:
        self._puzzle, self._path = puzzle, tuple(path)

    @property
    def puzzle(self) -> Puzzle:
        """Where it starts."""
        return self._puzzle

    @cached_property
    def solution(self) -> Solution | None:
        """The grid that the steps fill, or `None` if the techniques allowed got stuck."""
        digits = self._puzzle._along(self._path)[-1]._digits()
        return None if 0 in digits else Solution(self._puzzle, digits)

    def grids(self) -> NDArray[np.uint8]:
        """The digits at the start and after each step: an array of `(steps + 1, 9, 9)`."""
        return np.stack([np.asarray(game) for game in self._puzzle._along(self._path)])

    def candidates(self) -> NDArray[np.bool_]:
        """`Puzzle.candidates` at the start and after each step: `(steps + 1, 9, 9, 9)`."""
        return np.stack([game.candidates() for game in self._puzzle._along(self._path)])

    def to_dict(self) -> dict[str, Any]:
        """All of it, as `clew explain --json` writes it and `verify` reads it."""
        fields = {"status": "stuck", **json.loads(_engine.heading(self._puzzle._record))}
        if self._puzzle.annotation:
            fields["annotation"] = self._puzzle.annotation
        if self.solution is not None:
            fields.update(status="solved", solution=str(self.solution).partition(" #")[0])
        return {**fields, "steps": [step.to_dict() for step in self]}

    def to_json(self) -> str:
        """`to_dict` as one line of JSON."""
        return json.dumps(self.to_dict(), ensure_ascii=False, separators=(",", ":"))

    def save(
        self,
        path: StrPath,
        *,
        title: str | None = None,
        page: str = "a4",
        fonts: Iterable[StrPath] = (),
    ) -> None:
        """Write an illustrated walkthrough, to a file whose name ends in `.html` or `.pdf`."""
        size = page if suffix_of(path, ".html", ".pdf") == ".pdf" else None
        file = _engine.walkthrough(self._puzzle._record, self._path, title, size, font_files(fonts))
        Path(path).write_bytes(file)

    @overload
    def __getitem__(self, index: int) -> Step: ...
    @overload
    def __getitem__(self, index: slice) -> list[Step]: ...
    def __getitem__(self, index: int | slice) -> Step | list[Step]:
        chosen = range(len(self))[index]
        if isinstance(chosen, range):
            return [self[each] for each in chosen]
        return Step(self._puzzle, self._path, chosen)

    def __len__(self) -> int:
        return len(self._path)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Explanation):
            return NotImplemented
        return (self._puzzle, self._path) == (other._puzzle, other._path)

    def __hash__(self) -> int:
        return hash((self._puzzle, self._path))

    def __str__(self) -> str:
        return "\n".join(f"{n}. {step.technique}: {step}" for n, step in enumerate(self, 1))

    def __repr__(self) -> str:
        return f"<Explanation of {len(self)} steps, {'solved' if self.solution else 'stuck'}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Explanation, (self._puzzle, self._path)

    def _repr_html_(self) -> str:
        items = (f"<li><b>{step.technique}</b>: {html.escape(step.text)}</li>" for step in self)
        return f"{self._puzzle.render().svg()}<ol>{''.join(items)}</ol>"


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

    def _repr_svg_(self) -> str | None:
        # The picture has the mistakes taken back, and would hide them.
        return self.step.render().svg() if self.step and not self.mistakes else None


def verify(
    explanation: Explanation | Mapping[str, Any] | str,
    *,
    budget: int | None = None,
    timeout: float | None = None,
) -> None:
    """Check each step from its evidence alone, and raise `RejectedError` unless all hold.

    It takes an `Explanation`, or one as a dictionary or as JSON, such as a model has written.
    """
    if isinstance(explanation, Explanation):
        explanation = explanation.to_json()
    text = explanation if isinstance(explanation, str) else json.dumps(dict(explanation))
    _engine.verify(text, limits(budget, timeout))
