"""Finding the puzzles that repeat an earlier one, in any partition.

Dask shuffles the fingerprints so that equal ones meet, and then shuffles the repeats back to their
partitions. The puzzles themselves stay where they are.
"""

from collections.abc import Callable, Sequence
from functools import partial

import dask.dataframe as dd
import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from .. import batch
from ._jobs import puzzle_lines
from ._run import Run
from ._store import WORK, Store, Target

Load = Callable[[str], pa.Table]

_FINGERPRINT, _PLACE = ["high", "low"], ["partition", "row"]


def find_repeats(run: Run, partitions: list[str], load: Load) -> None:
    """Store the rows that are repeats, for `is_fresh`."""
    if not partitions:
        return
    meta = pd.DataFrame(columns=_FINGERPRINT + _PLACE, dtype=np.int64)
    with run.client.as_current():
        read = partial(_fingerprints, run.store, load)
        marks = dd.from_map(
            read, range(len(partitions)), partitions, meta=meta, label="fingerprint"
        )
        repeats = marks.shuffle(_FINGERPRINT).map_partitions(_repeats, meta=meta[_PLACE])
        keep = partial(_store_repeats, run.store, partitions)
        stored = repeats.shuffle("partition").map_partitions(keep, meta=meta[_PLACE])
        run.gather(run.own([run.client.compute(stored, retries=run.retries)]))


def is_fresh(store: Store, partition: str, rows: int) -> NDArray[np.bool_]:
    fresh = np.ones(rows, np.bool_)
    if store.has(_repeats_file(partition)):
        fresh[store.read_table(_repeats_file(partition))["row"].to_numpy()] = False
    return fresh


def publish_fresh(
    run: Run, partitions: list[str], load: Load, limits: Sequence[int] | None = None
) -> int:
    """Write the partitions less their repeats, and no longer than their limits. Count the rows."""
    task = partial(_publish_fresh, run.store, run.target, load)
    return sum(run.map("write", task, partitions, limits or [run.rows] * len(partitions)))


def _publish_fresh(store: Store, target: Target, load: Load, partition: str, limit: int) -> int:
    table = load(partition)
    table = table.filter(is_fresh(store, partition, len(table))).slice(0, limit)
    if not store.has(target.file(partition)):
        target.publish(store, partition, table, puzzle_lines)
    return len(table)


def _fingerprints(store: Store, load: Load, number: int, partition: str) -> pd.DataFrame:
    name = f"{WORK}/fingerprints/{partition}"
    if not store.has(name):
        puzzles = load(partition)["puzzle"]
        rows = pc.indices_nonzero(puzzles.is_valid()).cast(pa.int64())
        found = batch.fingerprint(puzzles.drop_null().to_pylist(), threads=1)
        found.raise_for_status()
        high, low = found.fingerprints.view("<i8").T
        columns = [high, low, np.full(len(rows), number, np.int64), rows]
        store.write_table(name, pa.table(columns, names=_FINGERPRINT + _PLACE))
    marks: pd.DataFrame = store.read_table(name).to_pandas()
    return marks


def _repeats(marks: pd.DataFrame) -> pd.DataFrame:
    in_order = marks.sort_values(_PLACE)
    return in_order.loc[in_order.duplicated(_FINGERPRINT), _PLACE]


def _store_repeats(store: Store, partitions: list[str], repeats: pd.DataFrame) -> pd.DataFrame:
    for _, own in repeats.groupby("partition"):
        name = _repeats_file(partitions[own["partition"].iloc[0]])
        store.write_table(name, pa.table({"row": own["row"].to_numpy()}))
    return repeats.iloc[:0]


def _repeats_file(partition: str) -> str:
    return f"{WORK}/repeats/{partition}"
