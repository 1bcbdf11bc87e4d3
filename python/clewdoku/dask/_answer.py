"""Answering each row of each partition, so that no slow row holds back the others.

A partition's first task gives each row a few seconds, and publishes the file at once. If that
leaves rows pending, it first keeps a draft. Each of those rows then gets a task of its own, and a
last task publishes the file again and removes the draft. So a partition is finished when it has a
file and no draft.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from distributed import as_completed

from ._jobs import PENDING, Job
from ._run import Run
from ._store import WORK, Store, Target

_DRAFTS = f"{WORK}/drafts"


@dataclass(frozen=True)
class Stage:
    """The tasks. Each looks first at whether it has been done."""

    store: Store
    job: Job
    load: Callable[[str], pa.Table]
    target: Target
    patience: float

    def begin(self, partition: str) -> list[int]:
        """Answer the quick rows, and tell which are left."""
        draft, is_published = _draft(partition), self.store.has(self.target.file(partition))
        if self.store.has(draft):
            table = self.store.read_table(draft)
        elif is_published:
            return []
        else:
            table = self.job.answer(self.load(partition), self.patience)
            if _pending(table):
                self.store.write_table(draft, table)
        if not is_published:
            self.target.publish(self.store, partition, table, self.job.lines)
        return _pending(table)

    def settle(self, partition: str, row: int) -> None:
        """Answer one slow row."""
        if not self.store.has(_settled(partition, row)):
            answer = self.job.answer(self.load(partition).slice(row, 1), None)
            self.store.write_table(_settled(partition, row), answer)

    def complete(self, partition: str, _settling: list[None]) -> None:
        """Put the answers of the slow rows in their places, once Dask has run their tasks."""
        if not self.store.has(_draft(partition)):
            return
        draft = self.store.read_table(_draft(partition))
        rows, order = _pending(draft), np.arange(len(draft))
        order[rows] = len(draft) + np.arange(len(rows))
        settled = [self.store.read_table(_settled(partition, row)) for row in rows]
        table = pa.concat_tables([draft, *settled]).take(order)
        self.target.publish(self.store, partition, table, self.job.lines)
        self.store.remove(_draft(partition))


def answer_all(run: Run, stage: Stage, partitions: list[str]) -> None:
    published, drafts = run.store.names(stage.target.folder), run.store.names(_DRAFTS)
    files = {partition: stage.target.file(partition) for partition in partitions}
    open_ = [p for p, file in files.items() if file not in published or _draft(p) in drafts]
    run.reopen(files[partition] for partition in open_)

    begun = dict(zip(run.start(stage.job.name, stage.begin, open_), open_, strict=True))
    completed = []
    for future in as_completed(begun, loop=run.client.loop):
        if rows := future.result():
            settle = partial(stage.settle, begun[future])
            settled = run.start(f"{stage.job.name}_slow", settle, rows)
            completed += run.start("complete", stage.complete, [begun[future]], [settled])
    run.gather(completed)


def _draft(partition: str) -> str:
    return f"{_DRAFTS}/{partition}"


def _settled(partition: str, row: int) -> str:
    return f"{WORK}/settled/{partition}-{row}"


def _pending(table: pa.Table) -> list[int]:
    return list(pc.indices_nonzero(pc.equal(table["status"], PENDING)).to_pylist())
