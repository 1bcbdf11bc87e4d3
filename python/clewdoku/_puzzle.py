"""One puzzle, and all that can be done with it."""

from __future__ import annotations

import datetime
import json
import warnings
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Unpack

import numpy as np
from numpy.typing import NDArray

from . import _engine
from ._errors import ReadWarning
from ._explanation import Explanation, Tally
from ._grid import Grid, Solution
from ._judgement import Claims, Judgement, as_json, judgement_of
from ._options import (
    DEFAULT_READING,
    UNBOUNDED,
    Rules,
    Values,
    allowed,
    iso_date,
    limits,
    moves,
    names,
    natural,
    reading,
    request,
    seed_or_random,
    values_of,
)
from ._picture import Picture
from ._public import public
from ._ratings import Analysis, Difficulty, SERatings
from ._reports import Comparison, EngineRun, Verdict, verdict_of
from ._source import PuzzleLike, json_of, record_of
from ._steps import Hint, Mistake, Step, Suggestion, suggestion_of


@public()
class Puzzle(Grid):
    """A puzzle, with a player's entries and notes if it is a saved game.

    It is made from text in any format that `clew` reads, from the bytes of a photograph, from
    nested or flat lists, or from an array. What is not a puzzle raises `ParseError`.

    A method that needs exactly one solution raises `NoSolutionError` or `MultipleSolutionsError`.
    `budget` bounds its counted work and `timeout` its seconds; past either it raises `GaveUpError`.
    `techniques` names those that are allowed, and there a level stands for all up to it.
    `engine` is one of `ENGINES`.
    """

    __slots__ = ()

    def __init__(self, source: PuzzleLike, **rules: Unpack[Rules]) -> None:
        self._record = record_of(source, reading(rules))
        for warning in self._record.warnings:
            warnings.warn(warning, ReadWarning, stacklevel=2)

    @property
    def givens(self) -> Puzzle:
        """The puzzle without a player's work."""
        return Puzzle._of(self._record.with_entries(self._record.givens))

    @property
    def clues(self) -> int:
        """The number of givens."""
        return len(self._record.givens.replace(b"\0", b""))

    @property
    def annotation(self) -> str:
        """The other text on its line, such as a name."""
        return self._record.annotation

    @property
    def fields(self) -> dict[str, Any]:
        """The other keys of its JSON object, or the other columns of its row."""
        return dict(json.loads(self._record.fields or "{}"))

    @property
    def doubts(self) -> tuple[str, ...]:
        """The cells of a photograph that could be read otherwise, such as "r1c2"."""
        return tuple(self._record.doubts)

    @property
    def stated_solution(self) -> Solution | None:
        """The solution that came with it, right or wrong. It moves with the puzzle."""
        digits = self._record.solution
        return None if digits is None else Solution(self, digits)

    @property
    def fingerprint(self) -> str:
        """32 hex digits that it shares with its isomorphs alone, the same in every release."""
        return _engine.fingerprint(self._record)

    def candidates(self) -> NDArray[np.bool_]:
        """An array in which `[row, column, digit - 1]` says whether a cell may take a digit."""
        return self._as_flags(self._record.candidates)

    def true_candidates(
        self, *, engine: str | None = None, budget: int | None = None, timeout: float | None = None
    ) -> NDArray[np.bool_]:
        """Like `candidates`, but only the digits that a cell has in some solution."""
        bounds = limits(budget, timeout)
        return self._as_flags(_engine.true_candidates(self._record, engine, bounds))

    def _as_flags(self, bits: Sequence[int]) -> NDArray[np.bool_]:
        sets = np.array(bits).reshape(self.size, self.size, 1)
        return np.array((sets >> np.arange(self.size)) & 1, np.bool_)

    def with_entries(self, grid: PuzzleLike) -> Puzzle:
        """The game in which a player has entered the digits of `grid`, right or wrong."""
        entries = record_of(grid, reading({"size": self.size})).placed
        for index, (given, entry) in enumerate(zip(self._record.givens, entries, strict=True)):
            if given and entry and given != entry:
                cell = f"r{index // self.size + 1}c{index % self.size + 1}"
                raise ValueError(f"{cell} is given as {given}, so {entry} cannot be entered there")
        return Puzzle._of(self._record.with_entries(entries))

    def to_text(self, format: str = "line") -> str:
        """Write it as `clew convert --to` does: "line", "grid", "pencil", "json" and so on.

        Bytes of an annotation that are not UTF-8 are kept as by `errors="surrogateescape"`.
        """
        return self._record.write(format).decode(errors="surrogateescape").rstrip("\n")

    def solve(
        self,
        *,
        unique: bool = True,
        engine: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> Solution:
        """The only solution of the givens, or with `unique=False` any solution."""
        return Solution(self, _engine.solve(self._record, unique, engine, limits(budget, timeout)))

    def count(
        self,
        limit: int = 1_000_000,
        *,
        engine: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> int:
        """The number of solutions, or `limit` if there are at least so many."""
        return _engine.count(
            self._record, natural("limit", limit, 1), engine, limits(budget, timeout)
        )

    def solutions(
        self, *, engine: str | None = None, budget: int | None = None, timeout: float | None = None
    ) -> Iterator[Solution]:
        """Every solution, each found when it is asked for. The bounds are for them all."""
        search = _engine.solutions(self._record, engine, limits(budget, timeout))
        return (Solution(self, digits) for digits in iter(search.find, None))

    def check(
        self,
        *,
        minimal: bool = False,
        engine: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> Verdict:
        """All that `clew check` says of it. `minimal` also asks which clues it does not need."""
        job = request(minimal=bool(minimal), engine=engine)
        fields, grids = _engine.check(self._record, job, limits(budget, timeout))
        return verdict_of(json.loads(fields), [Solution(self, digits) for digits in grids])

    def compare(
        self,
        engines: str | Iterable[str] = (),
        *,
        unique: bool = True,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> Comparison:
        """Solve it with each of some engines, or with all. With no bound, each has ten seconds."""
        job = request(engines=names(engines), any=not unique)
        fields = json.loads(_engine.compare(self._record, job, limits(budget, timeout)))
        runs = tuple(EngineRun(**run) for run in fields["engines"])
        return Comparison(fields["status"], fields["agree"], runs)

    def explain(
        self,
        *,
        brief: bool = False,
        draft: bool = False,
        techniques: str | Iterable[str] | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> Explanation:
        """The whole path, easiest step first, or with `brief` as few steps as can be found.

        A `draft` may have several solutions, and then gets the steps that hold in all of them.
        """
        job = request(brief=bool(brief), draft=bool(draft), techniques=allowed(techniques))
        return self._explanation(job, budget, timeout)

    def _explanation(self, job: str, budget: int | None, timeout: float | None) -> Explanation:
        path, tallies, ending = _engine.explain(self._record, job, limits(budget, timeout))
        return Explanation(self, path, [Tally(**fields) for fields in json.loads(tallies)], ending)

    def follow(
        self,
        method: str,
        *,
        marks: str = "subscript",
        budget: int | None = None,
        timeout: float | None = None,
    ) -> Explanation:
        """The path of a pencil method, as `clew explain --method` gives it.

        "candidate-checking", "place-finding" and "alternating" may get stuck. "paper" never does,
        and has a `tally` of its work when it writes `marks` as "subscript", "dots" or "negative".
        """
        return self._explanation(request(method=method, marks=marks), budget, timeout)

    def hint(
        self,
        *,
        techniques: str | Iterable[str] | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> Hint:
        """A player's mistakes, and the steps that lead to the next digit."""
        job = request(techniques=allowed(techniques))
        mistakes, corrected, where, told = _engine.hint(self._record, job, limits(budget, timeout))
        start, path = Puzzle._of(corrected), tuple(told)
        steps = tuple(Step(start, path, index) for index in range(len(path)))
        return Hint(
            tuple(Mistake(**fields) for fields in json.loads(mistakes)),
            where,
            steps[0] if steps else None,
            steps if steps and steps[-1].placements else (),
        )

    def steps(
        self,
        *,
        techniques: str | Iterable[str] | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> list[Step]:
        """Each conclusion that is available now, with its simplest evidence."""
        job = request(techniques=allowed(techniques))
        steps = _engine.steps(self._record, job, limits(budget, timeout))
        return [Step(self, (step,), 0) for step in steps]

    def judge(
        self,
        claims: Claims | None = None,
        *,
        techniques: str | Iterable[str] | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> Judgement:
        """Which of some placements and eliminations are true, and by what technique.

        By default they are its own: those in its field "claims", or else in its annotation.
        """
        listed = None if claims is None else as_json(claims)
        job = request(claims=listed, techniques=allowed(techniques))
        return judgement_of(_engine.judge(self._record, job, limits(budget, timeout)))

    def rate(
        self,
        *,
        values: Values | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> Difficulty:
        """Its level, grade, score and effort. `values` replace what techniques add to the score."""
        job = request(values=values_of(values))
        return Difficulty(**json.loads(_engine.rate(self._record, job, limits(budget, timeout))))

    def rate_se(self, *, budget: int | None = None, timeout: float | None = None) -> SERatings:
        """Its ratings on the scale of Sudoku Explainer, which is for classic 9x9 puzzles."""
        fields = _engine.rate(self._record, request(scale="se"), limits(budget, timeout))
        return SERatings(**json.loads(fields)["se"])

    def analyze(self, *, budget: int | None = None, timeout: float | None = None) -> Analysis:
        """Its minimality, symmetry, backdoor and so on."""
        return Analysis(**json.loads(_engine.analyze(self._record, limits(budget, timeout))))

    def canonical(self) -> Puzzle:
        """The one form that it shares with all its isomorphs."""
        return Puzzle._of(_engine.canonical(self._record))

    def shuffle(self, seed: int | None = None) -> Puzzle:
        """A random isomorph: the same puzzle with other looks."""
        return Puzzle._of(_engine.shuffle(self._record, seed_or_random(seed)))

    def minimize(
        self,
        *,
        seed: int | None = None,
        symmetry: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> Puzzle:
        """The puzzle less each clue and rule that it can spare, in an order `seed` may pick."""
        job = request(seed=None if seed is None else natural("seed", seed), symmetry=symmetry)
        return Puzzle._of(_engine.minimize(self._record, job, limits(budget, timeout)))

    def suggest(
        self,
        *,
        level: str | None = None,
        limit: int = 10,
        symmetry: str | None = None,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> list[Suggestion]:
        """The best single changes to a draft: first those that make it valid, near `level`."""
        job = request(level=level, limit=natural("limit", limit, 1), symmetry=symmetry)
        changes = _engine.suggest(self._record, job, limits(budget, timeout))
        return [suggestion_of(json.loads(fields), Puzzle._of(draft)) for fields, draft in changes]

    def near(
        self,
        *,
        remove: int = 1,
        add: int = 1,
        change: int | None = None,
        limit: int = 1_000_000,
        budget: int | None = None,
        timeout: float | None = None,
    ) -> list[Puzzle]:
        """The valid puzzles that lack `remove` of its clues and have `add` others.

        With `change` instead, those that have its pattern, with other digits in so many cells.
        """
        is_unsaid = (remove, add) == (1, 1)
        counts = moves(None, None, change) if is_unsaid else moves(remove, add, change)
        job = request(**counts, limit=natural("limit", limit, 1))
        found = _engine.near(self._record, job, limits(budget, timeout))
        return [Puzzle._of(record) for record in found]

    def render(
        self, *, marks: str | None = None, title: str | None = None, caption: str | None = None
    ) -> Picture:
        """Draw it. `marks` adds all candidates, as "subscript", "dots" or "negative"."""
        return Picture(_engine.Picture.game(self._record).styled(title, caption, marks))

    def label(
        self,
        template: str,
        *,
        n: int = 1,
        date: datetime.date | str | None = None,
        file_name: bool = False,
    ) -> str:
        """Fill the fields that `clew render` knows, such as `{n:03}`, `{date}` and `{annotation}`.

        In a `file_name` the annotation is cut down to words, so it cannot name another folder.
        """
        place = natural("n", n), None if date is None else iso_date(date)
        return _engine.label(self._record, template, place, file_name, UNBOUNDED)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Puzzle):
            return NotImplemented
        return self._record.text == other._record.text

    def __hash__(self) -> int:
        return hash(self._record.text)

    def __repr__(self) -> str:
        return f"Puzzle({self._record.text!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return Puzzle, (json_of(self),)

    def _repr_svg_(self) -> str:
        return self.render().svg()

    @staticmethod
    def _of(record: _engine.Record) -> Puzzle:
        puzzle = object.__new__(Puzzle)
        puzzle._record = record
        return puzzle

    def _along(self, path: Sequence[str]) -> list[Puzzle]:
        """This game, and the one after each step."""
        return [self, *map(Puzzle._of, _engine.after(self._record, path))]


def solve(
    puzzle: PuzzleLike,
    *,
    unique: bool = True,
    budget: int | None = None,
    timeout: float | None = None,
) -> Solution:
    """Short for `Puzzle(puzzle).solve()`. For many puzzles, `batch.solve` is much faster."""
    # Calling a class would take about as long as solving.
    solution = object.__new__(Solution)
    if isinstance(puzzle, Puzzle):
        record = puzzle._record
    else:
        record = record_of(puzzle, DEFAULT_READING)
        for warning in record.warnings:
            warnings.warn(warning, ReadWarning, stacklevel=2)
    bounds = UNBOUNDED if budget is None and timeout is None else limits(budget, timeout)
    solution._record, solution._values = record, _engine.solve(record, unique, None, bounds)
    return solution
