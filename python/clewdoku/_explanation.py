"""Whole paths, and their verification."""

from __future__ import annotations

import html
import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, overload

import numpy as np
from numpy.typing import NDArray

from . import _engine
from ._errors import GaveUpError, RejectedError
from ._grid import Solution
from ._options import limits
from ._paths import StrPath, font_files, paths_of, suffix_of, write_whole
from ._public import public
from ._steps import Step

if TYPE_CHECKING:
    from ._puzzle import Puzzle

# Its pickles do not say which techniques got stuck, and only a path of version 1 need not.
_ENDING_OF_RELEASE_0_1 = '{"status":"stuck","version":1}'


@public()
@dataclass(frozen=True)
class Tally:
    """The work of the paper method."""

    houses_counted: int
    cells_counted: int
    cells_marked: int
    marks_written: int
    marks_rubbed_out: int
    trial_entries: int
    """The digits that were entered within a what-if."""


@public()
class Explanation(Sequence[Step]):
    """The steps that solve a puzzle, in order."""

    def __init__(
        self,
        puzzle: Puzzle,
        path: Sequence[str],
        tallies: Sequence[Tally] = (),
        ending: str = _ENDING_OF_RELEASE_0_1,
    ) -> None:
        self._puzzle, self._path, self._tallies = puzzle, tuple(path), tuple(tallies)
        self._ending = ending

    @property
    def puzzle(self) -> Puzzle:
        """Where it starts."""
        return self._puzzle

    @cached_property
    def solution(self) -> Solution | None:
        """The grid that the steps fill, or `None` if they got stuck or it is one of several."""
        digits = self._puzzle._along(self._path)[-1]._digits()
        is_draft = json.loads(self._ending)["status"] == "multiple"
        return None if 0 in digits or is_draft else Solution(self._puzzle, digits)

    @property
    def tally(self) -> Tally | None:
        """For the paper method, its work."""
        return self._tallies[0] if self._tallies else None

    @property
    def tally_if_all_marked(self) -> Tally | None:
        """For the paper method, the work of the same routine with every cell marked first."""
        return self._tallies[1] if self._tallies else None

    def grids(self) -> NDArray[np.uint8]:
        """The digits at the start and after each step: an array of `(steps + 1, 9, 9)`."""
        return np.stack([np.asarray(game) for game in self._puzzle._along(self._path)])

    def candidates(self) -> NDArray[np.bool_]:
        """`Puzzle.candidates` at the start and after each step: `(steps + 1, 9, 9, 9)`."""
        return np.stack([game.candidates() for game in self._puzzle._along(self._path)])

    def to_dict(self) -> dict[str, Any]:
        """All of it, as `clew explain --json` writes it and `verify` reads it."""
        fields = {"status": "stuck", **json.loads(_engine.heading(self._puzzle._record))}
        fields.update(json.loads(self._ending))
        if self._puzzle.annotation:
            fields["annotation"] = self._puzzle.annotation
        if self.solution is not None:
            fields.update(status="solved", solution=str(self.solution).partition(" #")[0])
        fields.update(
            zip(("tally", "tally_if_all_marked"), map(asdict, self._tallies), strict=False)
        )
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
        fonts = paths_of(fonts)
        size = page if suffix_of(path, ".html", ".pdf") == ".pdf" else None
        file = _engine.walkthrough(self._puzzle._record, self._path, title, size, font_files(fonts))
        write_whole(path, file, fonts)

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
        status = "solved" if self.solution else json.loads(self._ending)["status"]
        return f"<Explanation of {len(self)} steps, {status}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Explanation, (self._puzzle, self._path, self._tallies, self._ending)

    def _repr_html_(self) -> str:
        items = (f"<li><b>{step.technique}</b>: {html.escape(step.text)}</li>" for step in self)
        return f"{self._puzzle.render().svg()}<ol>{''.join(items)}</ol>"


@public()
@dataclass(frozen=True)
class Audit:
    """Whether a path holds, and how far it got in any case. It is true if the path holds."""

    status: str
    """One of "valid", "rejected" and "gave-up"."""
    reason: str
    """The same in words."""
    steps_held: int
    """How many of its steps hold, up to the first that does not."""
    placed: int
    """The digits that those place."""
    blanks: int
    """The blanks that they leave."""
    rejected_step: int | None = None
    """The number of the step that does not hold, from 1."""

    def __bool__(self) -> bool:
        return self.status == "valid"


def audit(
    explanation: Explanation | Mapping[str, Any] | str,
    *,
    budget: int | None = None,
    timeout: float | None = None,
) -> Audit:
    """Like `verify`, but return the verdict with the path's progress, whatever the verdict is."""
    if isinstance(explanation, Explanation):
        explanation = explanation.to_json()
    text = explanation if isinstance(explanation, str) else json.dumps(dict(explanation))
    return Audit(**json.loads(_engine.verify(text, limits(budget, timeout))))


def verify(
    explanation: Explanation | Mapping[str, Any] | str,
    *,
    budget: int | None = None,
    timeout: float | None = None,
) -> None:
    """Check each step from its evidence alone, and raise `RejectedError` unless all hold.

    It takes an `Explanation`, or one as a dictionary or as JSON, such as a model has written.
    A path that says it is stuck must be so.
    """
    verdict = audit(explanation, budget=budget, timeout=timeout)
    if verdict.status == "gave-up":
        raise GaveUpError(verdict.reason)
    if not verdict:
        raise RejectedError(verdict.reason, verdict.rejected_step)
