"""Sharing a seed among machines.

A seed's puzzles are numbered, and one machine gives them in order less any repeats. Here each
partition makes a range of numbers, the repeats and the excluded are struck out, and more ranges
make up for them.
"""

from functools import partial

import numpy as np
import pyarrow as pa

from .._errors import ParseError, ShortfallError
from .._options import Rules
from ._answer import Stage, answer_all
from ._intake import Source, cut_all, cut_partition
from ._jobs import Generate
from ._repeats import find_repeats, is_fresh, is_repeat, publish_fresh
from ._run import Run
from ._store import WORK, Store, Target

_MADE = Target("arrow", f"{WORK}/made")

# As on one machine, so many repeats in a row mean that next to none is left.
_MOST_REPEATS = 1000
_EXCLUDED_ROWS = 250_000


def cut_excluded(run: Run, sources: list[Source], rules: Rules) -> list[str]:
    """The partitions of the puzzles to exclude. One that cannot be read might be made again."""
    cut = cut_all(run, sources, rules, _EXCLUDED_ROWS)
    for name in cut.names if cut.unreadable else ():
        table = cut_partition(run.store, name)
        for row in table.filter(table["puzzle"].is_null()).slice(0, 1).to_pylist():
            raise ParseError(f"{row['file']}:{row['line']}: {row['error']}", row["line"])
    return cut.names


def generate_all(run: Run, job: Generate, count: int, excluded: list[str]) -> None:
    stage = Stage(run.store, job, partial(_numbers, run.rows), _MADE, run.patience)
    load = partial(_made_puzzles, run.store)
    partitions: list[str] = []
    kept: list[int] = []
    missing, repeats_in_a_row, shortfall, least = count, 0, None, 1
    while missing and not shortfall:
        wanted = max(-(-missing // run.rows), least)
        more = [f"{len(partitions) + index:08}" for index in range(wanted)]
        partitions, least = partitions + more, 2 * least
        answer_all(run, stage, more)
        find_repeats(run, partitions, load, excluded)
        for fresh, all_repeat, failure in run.map("count", partial(_count_fresh, run.store), more):
            kept.append(min(fresh, missing))
            missing -= kept[-1]
            repeats_in_a_row = repeats_in_a_row + run.rows if all_repeat else 0
            if repeats_in_a_row >= _MOST_REPEATS:
                failure = failure or "there seem to be no more distinct puzzles of this kind"
            shortfall = failure if missing else None
            if shortfall or not missing:
                break

    limits = {partition: rows for partition, rows in zip(partitions, kept, strict=False) if rows}
    made = publish_fresh(run, list(limits), load, list(limits.values()))
    if shortfall:
        raise ShortfallError(f"made {made} of {count} puzzles, in {run.store.root}: {shortfall}")
    run.finish(list(limits), made, 0)


def _numbers(rows: int, partition: str) -> pa.Table:
    return pa.table({"number": int(partition) * rows + np.arange(rows)})


def _made_puzzles(store: Store, partition: str) -> pa.Table:
    return store.read_table(_MADE.file(partition)).select(["puzzle"])


def _count_fresh(store: Store, partition: str) -> tuple[int, bool, str | None]:
    """How many fresh puzzles come before the first failure, whether all repeat, and the failure."""
    errors = store.read_table(_MADE.file(partition))["error"].to_pylist()
    end = next((row for row, error in enumerate(errors) if error), len(errors))
    fresh = int(is_fresh(store, partition, len(errors))[:end].sum())
    all_repeat = bool(is_repeat(store, partition, len(errors)).all())
    return fresh, all_repeat, errors[end] if end < len(errors) else None
