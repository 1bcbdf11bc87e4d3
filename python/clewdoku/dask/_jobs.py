"""What each job does with the rows of a partition, and how it words them as text."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, fields
from typing import Any, ClassVar

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from .. import batch
from .._options import Limits
from .._ratings import SERatings
from .._wish import Wish, generator
from ..batch._rows import Answers

PENDING = "pending"
_RULES = " #rules="
_LINE_COLUMNS = ("puzzle", "annotation", "annotation_bytes")

Columns = dict[str, pa.Array]


def text(column: NDArray[Any]) -> pa.Array:
    return pa.array(column, pa.string())


def messages(results: batch.Results) -> pa.Array:
    column = np.full(len(results), None)
    for row, message in results.errors.items():
        column[row] = message.removeprefix(f"row {row}: ")
    return text(column)


def _numbers(results: batch.Results, column: NDArray[Any]) -> pa.Array:
    return pa.array(column, mask=~results.ok)


def _rows(table: pa.Table, *names: str) -> Iterator[tuple[Any, ...]]:
    return zip(*(table[name].to_pylist() for name in names), strict=True)


@dataclass(frozen=True)
class Job(ABC):
    """Something that is done with each row on its own."""

    name: ClassVar[str]
    limits: Limits

    def describe(self) -> dict[str, Any]:
        return {"job": self.name} | {own.name: getattr(self, own.name) for own in fields(self)}

    def answer(self, table: pa.Table, patience: float | None) -> pa.Table:
        """The table with its answers. A row that needs more than `patience` is left pending."""
        budget, timeout = self.limits
        is_hurried = patience is not None and (timeout is None or patience < timeout)
        results, columns = self.work(table, budget, patience if is_hurried else timeout)
        is_late = results._ran_out_of_time() & is_hurried
        errors = pc.if_else(is_late, None, messages(results))
        if "error" in table.column_names:
            errors, table = pc.coalesce(table["error"], errors), table.drop_columns("error")
        status = pc.if_else(is_late, PENDING, text(results.status))
        for name, column in {"status": status, **columns, "error": errors}.items():
            table = table.append_column(name, column)
        return table

    @abstractmethod
    def work(
        self, table: pa.Table, budget: int | None, timeout: float | None
    ) -> tuple[batch.Results, Columns]:
        """The results, on one thread: Dask has the others."""

    @abstractmethod
    def lines(self, table: pa.Table) -> Iterator[str]:
        """What `clew` prints for each row."""


def _puzzles(table: pa.Table) -> list[str | None]:
    return list(table["puzzle"].to_pylist())


def _before_rules(line: str, words: str) -> str:
    cells, tag, rules = line.partition(_RULES)
    return f"{cells} {words}{tag}{rules}"


@dataclass(frozen=True)
class Solve(Job):
    name = "solve"
    unique: bool
    engine: str | None = None

    def work(
        self, table: pa.Table, budget: int | None, timeout: float | None
    ) -> tuple[batch.Results, Columns]:
        puzzles = _puzzles(table)
        solved = batch.solve(
            puzzles,
            unique=self.unique,
            engine=self.engine,
            threads=1,
            budget=budget,
            timeout=timeout,
        )
        return solved, {"solution": text(solved.solutions)}

    def lines(self, table: pa.Table) -> Iterator[str]:
        for status, solution in _rows(table, "status", "solution"):
            yield _before_rules(solution, status) if status == "multiple" else solution or status


@dataclass(frozen=True)
class Rate(Job):
    name = "rate"
    values: dict[str, int] | None = None

    def work(
        self, table: pa.Table, budget: int | None, timeout: float | None
    ) -> tuple[batch.Results, Columns]:
        rated = batch.rate(
            _puzzles(table), values=self.values, threads=1, budget=budget, timeout=timeout
        )
        return rated, {
            "level": text(rated.level),
            "score": _numbers(rated, rated.score),
            "effort": _numbers(rated, rated.effort),
            "hardest": text(rated.hardest),
        }

    def lines(self, table: pa.Table) -> Iterator[str]:
        rows = _rows(table, "puzzle", "status", "level", "score", "hardest")
        for puzzle, status, level, score, hardest in rows:
            words = f"{level} {score} {hardest or '-'}" if level else status
            yield status if status == "error" else _before_rules(puzzle, words)


@dataclass(frozen=True)
class RateSE(Job):
    name = "rate-se"

    def work(
        self, table: pa.Table, budget: int | None, timeout: float | None
    ) -> tuple[batch.Results, Columns]:
        rated = batch.rate_se(_puzzles(table), threads=1, budget=budget, timeout=timeout)
        return rated, {name: _numbers(rated, getattr(rated, name)) for name in ("er", "ep", "ed")}

    def lines(self, table: pa.Table) -> Iterator[str]:
        for puzzle, status, *ratings in _rows(table, "puzzle", "status", "er", "ep", "ed"):
            words = str(SERatings(*ratings)) if status == "valid" else status
            yield status if status == "error" else _before_rules(puzzle, words)


@dataclass(frozen=True)
class Generate(Job):
    """Its rows are consecutive numbers, and each gets the seed's puzzle of that number."""

    name = "generate"
    seed: int
    wish: Wish

    def work(
        self, table: pa.Table, budget: int | None, timeout: float | None
    ) -> tuple[batch.Results, Columns]:
        start, maker = table["number"][0].as_py(), generator(self.seed, self.wish)
        made = Answers.of(maker.numbered(start, start + len(table), (budget, timeout)))
        return batch.Results(*made.head), {"puzzle": text(made.lines())}

    def lines(self, table: pa.Table) -> Iterator[str]:
        return puzzle_lines(table)


def puzzle_lines(table: pa.Table) -> Iterator[str]:
    """Each puzzle with its annotation."""
    names = [name for name in _LINE_COLUMNS if name in table.column_names]
    for puzzle, *notes in _rows(table, *names):
        if notes and isinstance(notes[-1], bytes):
            notes = [notes[-1].decode(errors="surrogateescape")]
        yield " ".join([puzzle, *filter(None, notes)]) if puzzle else "error"
