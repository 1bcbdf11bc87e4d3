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

from .._options import DEFAULT_READING
from ..batch._rows import Rows
from ._intake import cut_partition
from ._jobs import puzzle_lines
from ._run import Run
from ._store import WORK, Store, Target

Load = Callable[[str], pa.Table]

_FINGERPRINT, _PLACE = ["high", "low"], ["partition", "row"]
# In the place of a partition's number.
_EXCLUDED = -1


def find_repeats(run: Run, partitions: list[str], load: Load, excluded: Sequence[str] = ()) -> None:
    """Store the rows that are repeats, or are in the `excluded` partitions of the input."""
    if not partitions:
        return
    meta = pd.DataFrame(columns=_FINGERPRINT + _PLACE, dtype=np.int64)
    struck = meta[_PLACE].assign(is_repeat=np.zeros(0, np.bool_))
    numbers = [*range(len(partitions)), *[_EXCLUDED] * len(excluded)]
    with run.client.as_current():
        read = partial(_fingerprints, run.store, load)
        marks = dd.from_map(read, numbers, [*partitions, *excluded], meta=meta, label="fingerprint")
        repeats = marks.shuffle(_FINGERPRINT).map_partitions(_struck, meta=struck)
        keep = partial(_store_struck, run.store, partitions)
        stored = repeats.shuffle("partition").map_partitions(keep, meta=struck)
        run.gather(run.own([run.client.compute(stored, retries=run.retries)]))


def is_fresh(store: Store, partition: str, rows: int) -> NDArray[np.bool_]:
    """For each row, whether it is neither a repeat nor excluded."""
    return ~np.isin(np.arange(rows), _load_struck(store, partition)["row"])


def is_repeat(store: Store, partition: str, rows: int) -> NDArray[np.bool_]:
    return np.isin(np.arange(rows), _load_struck(store, partition).query("is_repeat")["row"])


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
        table = cut_partition(store, partition) if number == _EXCLUDED else load(partition)
        puzzles = table["puzzle"]
        rows = pc.indices_nonzero(puzzles.is_valid()).cast(pa.int64())
        task = "exclusion" if number == _EXCLUDED else "fingerprint"
        found = Rows(puzzles.drop_null().to_pylist(), DEFAULT_READING).fingerprints(1, task)
        found.raise_for_status()
        high, low = found.fingerprints.view("<i8").T
        columns = [high, low, np.full(len(rows), number, np.int64), rows]
        store.write_table(name, pa.table(columns, names=_FINGERPRINT + _PLACE))
    marks: pd.DataFrame = store.read_table(name).to_pandas()
    return marks


def _struck(marks: pd.DataFrame) -> pd.DataFrame:
    is_own = marks["partition"] != _EXCLUDED
    own = marks[is_own].sort_values(_PLACE)
    own["is_repeat"] = own.duplicated(_FINGERPRINT)
    known = pd.MultiIndex.from_frame(marks.loc[~is_own, _FINGERPRINT])
    is_excluded = len(known) > 0 and pd.MultiIndex.from_frame(own[_FINGERPRINT]).isin(known)
    return own.loc[own["is_repeat"] | is_excluded, [*_PLACE, "is_repeat"]]


def _store_struck(store: Store, partitions: list[str], struck: pd.DataFrame) -> pd.DataFrame:
    for _, own in struck.groupby("partition"):
        name = _struck_file(partitions[own["partition"].iloc[0]])
        store.write_table(
            name, pa.table({key: own[key].to_numpy() for key in ("row", "is_repeat")})
        )
    return struck.iloc[:0]


def _load_struck(store: Store, partition: str) -> pd.DataFrame:
    if not store.has(_struck_file(partition)):
        return pd.DataFrame({"row": np.zeros(0, np.int64), "is_repeat": np.zeros(0, np.bool_)})
    struck: pd.DataFrame = store.read_table(_struck_file(partition)).to_pandas()
    return struck


def _struck_file(partition: str) -> str:
    return f"{WORK}/struck/{partition}"
