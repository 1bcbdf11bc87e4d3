"""Many puzzles at a time, on all cores.

`puzzles` is an array of shape `(n, 9, 9)` or `(n, 81)` with 0 for a blank, a pandas column, or any
iterable of what `Puzzle` takes. No row makes a call fail: each gets a status. The calls release the
GIL and answer Ctrl-C. `budget` and `timeout` are for each row, and `threads` is by default all.

>>> results = solve(["1" + "." * 80, "11" + "." * 79, "1"])
>>> results.status.tolist()
['multiple', 'none', 'error']
"""

from collections.abc import Iterable
from typing import TypeAlias, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._explanation import Explanation
from .._judgement import Claims, as_json, judgement_of
from .._options import (
    LEVELS,
    TECHNIQUES,
    UNBOUNDED,
    Rules,
    Values,
    allowed,
    ends,
    limits,
    names,
    natural,
    reading,
    seed_or_random,
    task,
    values_of,
)
from .._source import PuzzleLike
from .._wish import Wish, generator
from ._results import (
    Converted,
    Counted,
    Deduped,
    Explained,
    Filtered,
    Fingerprinted,
    Graded,
    Judged,
    Levelled,
    Rated,
    SERated,
    Solved,
    Sorted,
)
from ._rows import Rows, integers, named
from ._status import Results
from ._take import take

__all__ = [
    "Converted",
    "Counted",
    "Deduped",
    "Explained",
    "Filtered",
    "Fingerprinted",
    "Graded",
    "Judged",
    "Levelled",
    "Puzzles",
    "Rated",
    "Results",
    "SERated",
    "Solved",
    "Sorted",
    "canonical",
    "count",
    "dedupe",
    "explain",
    "filter",
    "fingerprint",
    "generate",
    "grade",
    "judge",
    "level",
    "rate",
    "rate_se",
    "solve",
    "sort",
    "to_array",
    "to_lines",
]

Puzzles: TypeAlias = Iterable[PuzzleLike | None] | ArrayLike


def solve(
    puzzles: Puzzles,
    *,
    unique: bool = True,
    engine: str | None = None,
    threads: int | None = None,
    budget: int | None = None,
    timeout: float | None = None,
    **rules: Unpack[Rules],
) -> Solved:
    """Solve each puzzle. `unique=False` takes any solution, without proving it the only one."""
    rows = Rows(puzzles, reading(rules))
    job = task("solve", any=not unique, engine=engine)
    answers, solutions = rows.grids(job, threads, limits(budget, timeout))
    return Solved(*answers.head, solutions)


def count(
    puzzles: Puzzles,
    limit: int = 1_000_000,
    *,
    engine: str | None = None,
    threads: int | None = None,
    budget: int | None = None,
    timeout: float | None = None,
    **rules: Unpack[Rules],
) -> Counted:
    """Count the solutions of each puzzle, up to `limit`."""
    job = task("count", limit=natural("limit", limit, 1), engine=engine)
    answers = Rows(puzzles, reading(rules)).run(job, threads, limits(budget, timeout))
    return Counted(*answers.head, integers(answers.numbers))


def explain(
    puzzles: Puzzles,
    *,
    brief: bool = False,
    draft: bool = False,
    techniques: str | Iterable[str] | None = None,
    threads: int | None = None,
    budget: int | None = None,
    timeout: float | None = None,
    **rules: Unpack[Rules],
) -> Explained:
    """Find each puzzle's `Puzzle.explain`."""
    rows = Rows(puzzles, reading(rules))
    job = task("explain", brief=bool(brief), draft=bool(draft), techniques=allowed(techniques))
    answers = rows.run(job, threads, limits(budget, timeout))
    lines = [line and line.split("\t") for line in answers.lines()]
    explanations = [
        Explanation(puzzle, parts[1:], (), parts[0]) if puzzle and parts else None
        for puzzle, parts in zip(rows.puzzles(), lines, strict=True)
    ]
    return Explained(*answers.head, explanations)


def judge(
    puzzles: Puzzles,
    claims: Iterable[Claims] | None = None,
    *,
    techniques: str | Iterable[str] | None = None,
    threads: int | None = None,
    budget: int | None = None,
    timeout: float | None = None,
    **rules: Unpack[Rules],
) -> Judged:
    """Find each puzzle's `Puzzle.judge`. `claims` has an item for each row."""
    rows = Rows(puzzles, reading(rules))
    by_row = None if claims is None else [as_json(each) for each in claims]
    if isinstance(claims, str) or (by_row is not None and len(by_row) != len(rows.items)):
        raise ValueError(f"claims must have an item for each of the {len(rows.items)} rows")
    job = task("judge", claims=by_row, techniques=allowed(techniques))
    answers = rows.run(job, threads, limits(budget, timeout))
    return Judged(*answers.head, [line and judgement_of(line) for line in answers.lines()])


def level(
    puzzles: Puzzles,
    *,
    threads: int | None = None,
    budget: int | None = None,
    timeout: float | None = None,
    **rules: Unpack[Rules],
) -> Levelled:
    """Find each puzzle's level alone, which is several times quicker than `rate`."""
    job = task("rate", scale="level")
    answers = Rows(puzzles, reading(rules)).run(job, threads, limits(budget, timeout))
    return Levelled(*answers.head, named(answers.numbers, LEVELS))


def grade(
    puzzles: Puzzles,
    *,
    threads: int | None = None,
    budget: int | None = None,
    timeout: float | None = None,
    **rules: Unpack[Rules],
) -> Graded:
    """Find each puzzle's grade."""
    job = task("rate", scale="grade")
    answers = Rows(puzzles, reading(rules)).run(job, threads, limits(budget, timeout))
    return Graded(*answers.head, integers(answers.numbers))


def rate(
    puzzles: Puzzles,
    *,
    values: Values | None = None,
    threads: int | None = None,
    budget: int | None = None,
    timeout: float | None = None,
    **rules: Unpack[Rules],
) -> Rated:
    """Find each puzzle's level, score, effort and hardest technique."""
    job = task("rate", values=values_of(values))
    answers = Rows(puzzles, reading(rules)).run(job, threads, limits(budget, timeout))
    tier, score, effort, hardest = answers.columns(4)
    levels, techniques = named(tier, LEVELS), named(hardest, TECHNIQUES)
    return Rated(*answers.head, levels, integers(score), effort, techniques)


def rate_se(
    puzzles: Puzzles,
    *,
    threads: int | None = None,
    budget: int | None = None,
    timeout: float | None = None,
) -> SERated:
    """Rate each puzzle on the scale of Sudoku Explainer."""
    job = task("rate", scale="se")
    answers = Rows(puzzles, reading({})).run(job, threads, limits(budget, timeout))
    return SERated(*answers.head, *answers.columns(3))


def canonical(puzzles: Puzzles, *, threads: int | None = None, **rules: Unpack[Rules]) -> Converted:
    """Find the one form that each puzzle shares with its isomorphs."""
    answers, forms = Rows(puzzles, reading(rules)).grids(task("canonical"), threads, UNBOUNDED)
    return Converted(*answers.head, forms)


def fingerprint(
    puzzles: Puzzles, *, threads: int | None = None, **rules: Unpack[Rules]
) -> Fingerprinted:
    """Find the hash of each puzzle's canonical form."""
    return Rows(puzzles, reading(rules)).fingerprints(threads)


def dedupe(puzzles: Puzzles, *, threads: int | None = None, **rules: Unpack[Rules]) -> Deduped:
    """Pick the first of each set of isomorphic puzzles."""
    found = fingerprint(puzzles, threads=threads, **rules)
    keep = np.zeros(len(found), np.bool_)
    keep[np.unique(found.fingerprints.view("V16"), return_index=True)[1]] = True
    return Deduped(found._codes, found._index, found.errors, keep & found.ok)


def filter(
    puzzles: Puzzles,
    *,
    clues: int | tuple[int | None, int | None] | None = None,
    level: str | tuple[str | None, str | None] | None = None,
    grade: int | tuple[int | None, int | None] | None = None,
    se: float | tuple[float | None, float | None] | None = None,
    ep: float | tuple[float | None, float | None] | None = None,
    ed: float | tuple[float | None, float | None] | None = None,
    minimal: bool | None = None,
    depth: int | tuple[int | None, int | None] | None = None,
    requires: str | Iterable[str] = (),
    threads: int | None = None,
    budget: int | None = None,
    timeout: float | None = None,
    **rules: Unpack[Rules],
) -> Filtered:
    """Pick the puzzles that meet every condition, as `clew filter` does.

    A pair is a range that includes both its ends, and `None` in it is no bound. `requires` are
    techniques that the path must use. A row is checked for solutions only if it has to be rated.
    """
    given = {"clues": clues, "level": level, "grade": grade, "depth": depth}
    ratings = {"se": se, "ep": ep, "ed": ed}
    ranges = {name: ends(name, value) for name, value in (given | ratings).items()}
    job = task("filter", **ranges, minimal=minimal, requires=names(requires))
    answers = Rows(puzzles, reading(rules)).run(job, threads, limits(budget, timeout))
    return Filtered(*answers.head, answers.data.astype(np.bool_))


def sort(
    puzzles: Puzzles,
    by: str | Iterable[str] = "level",
    *,
    reverse: bool = False,
    threads: int | None = None,
    budget: int | None = None,
    timeout: float | None = None,
    **rules: Unpack[Rules],
) -> Sorted:
    """Order puzzles by "clues", "level", "grade", "score", "se" or "hardest", as `clew sort`.

    Each further key breaks ties, and so at last does the order of the rows. Those that are not `ok`
    go last.
    """
    job = task("sort", by=names(by), reverse=bool(reverse))
    answers = Rows(puzzles, reading(rules)).run(job, threads, limits(budget, timeout))
    high, low = answers.data.view(">u8").reshape(-1, 2).T
    return Sorted(*answers.head, np.lexsort((low, high, answers.head[0] != 0)).argsort())


def to_array(puzzles: Puzzles, *, size: int = 9, threads: int | None = None) -> Converted:
    """Put the givens of puzzles that have `size` rows into an array of `(n, size, size)`."""
    rows, size = Rows(puzzles, reading({})), natural("size", size, 4, 25)
    answers = rows.run(task("copy"), threads, UNBOUNDED, size)
    return Converted(*answers.head, answers.data.reshape(-1, size, size))


def to_lines(puzzles: Puzzles, *, threads: int | None = None, **rules: Unpack[Rules]) -> Converted:
    """Write each puzzle as one line, with its rules."""
    answers = Rows(puzzles, reading(rules)).run(task("copy"), threads, UNBOUNDED)
    return Converted(*answers.head, answers.lines())


def generate(
    count: int,
    *,
    seed: int | None = None,
    exclude: Puzzles = (),
    threads: int | None = None,
    budget: int | None = None,
    timeout: float | None = None,
    **wish: Unpack[Wish],
) -> NDArray[np.uint8]:
    """Make the puzzles of `clewdoku.generate` as an array of `(count, 9, 9)`."""
    maker = generator(seed_or_random(seed), wish)
    if maker.draws_rules:
        raise ValueError("an array cannot hold each puzzle's own rules; use clewdoku.generate")
    return take(maker, count, exclude, threads, limits(budget, timeout))[0]
