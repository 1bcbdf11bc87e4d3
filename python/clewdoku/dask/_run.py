"""One call of a job: its options, its claim on the output directory, and its report."""

import contextlib
import json
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self, TypedDict, TypeVar

import distributed
import fsspec

from .. import _engine
from .._options import names, natural
from .._paths import StrPath
from .._public import public
from ._store import LOCK, MANIFEST, SUCCESS, WORK, Store, Target

Result = TypeVar("Result")

_VERSION = 1


class Options(TypedDict, total=False):
    """Keyword arguments that every job takes."""

    format: Literal["parquet", "text"]
    """Parquet by default. Text has the lines that `clew` prints."""
    client: distributed.Client | None
    """By default the current one."""
    patience: float
    """The seconds after which a puzzle is put off to a task of its own: 10 by default."""
    retries: int
    """How often Dask tries a task that raised again: 3 by default."""
    storage_options: Mapping[str, Any] | None
    """What fsspec needs to reach the inputs and the output."""


@public("clewdoku.dask")
@dataclass(frozen=True)
class Report:
    """What a job wrote."""

    files: list[str]
    """The partitions, in order."""
    rows: int
    """The rows in them all."""
    unreadable: int
    """How many of those are records that could not be read."""
    skipped: int
    """How many partitions an earlier call had finished."""


def split_options(options: Mapping[str, Any]) -> tuple[Any, Any]:
    """The `Options`, and the rest as plain data that can be sent and stored."""
    own = {key: value for key, value in options.items() if key in Options.__annotations__}
    rest = {key: value for key, value in options.items() if key not in own and value is not None}
    for key in rest.keys() & {"variants", "with_"}:
        rest[key] = sorted(names(rest[key]))
    if "rule" in rest:
        rest["rule"] = names(rest["rule"])
    return own, json.loads(json.dumps(rest, default=lambda number: number.item()))


class Run:
    """While it is entered, it has the output directory. Leaving it cancels what is unfinished."""

    def __init__(self, output: StrPath, task: dict[str, Any], rows: int, options: Options) -> None:
        self.target = Target(options.get("format", "parquet"))
        if self.target.format not in ("parquet", "text"):
            raise ValueError(f'format must be "parquet" or "text", not {self.target.format!r}')
        self.patience = options.get("patience", 10.0)
        if not self.patience > 0:
            raise ValueError(f"patience must be above 0 seconds, not {self.patience}")
        self.rows = natural("partition_rows", rows, 1)
        self.retries = natural("retries", options.get("retries", 3))
        self.client = options.get("client") or _current_client()
        storage = options.get("storage_options") or {}
        self.store = Store(*fsspec.url_to_fs(os.fspath(output), **storage))
        layout = {"version": _VERSION, "format": self.target.format, "partition_rows": self.rows}
        self._manifest = json.loads(json.dumps(layout | task))
        self._futures: list[distributed.Future[Any]] = []
        self.report: Report | None = None

    def __enter__(self) -> Self:
        with contextlib.ExitStack() as entered:
            if self.store.is_local:
                os.makedirs(self.store.root, exist_ok=True)
                entered.callback(self._lock().release)
            self._claim()
            self._found = self.store.names()
            if SUCCESS in self._found:
                summary = self.store.read_json(SUCCESS)
                if self._found.issuperset(map(self.target.file, summary["partitions"])):
                    self._conclude(**summary)
                else:
                    self.store.remove(SUCCESS)
            self._held = entered.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        with self._held:
            if self._futures and self.client.status == "running":
                self.client.cancel(self._futures)

    def _lock(self) -> _engine.Output:
        try:
            return _engine.Output(self.store.path(LOCK), [])
        except BlockingIOError:
            raise BlockingIOError(f"another job is writing {self.store.root}") from None

    def start(self, name: str, task: Callable[..., Any], *items: Sequence[Any]) -> list[Any]:
        """Give Dask a task for each item, under a name for its dashboard. These are the futures."""
        if not items[0]:
            return []
        return self.own(self.client.map(task, *items, key=name, pure=False, retries=self.retries))

    def own(self, futures: list[Any]) -> list[Any]:
        """Have these cancelled if the job ends before the next `gather` has."""
        self._futures += futures
        return futures

    def gather(self, futures: list[Any]) -> list[Any]:
        """Wait for the last tasks of all that were started."""
        results = list(self.client.gather(futures))
        self._futures = []
        return results

    def map(self, name: str, task: Callable[..., Result], *items: Sequence[Any]) -> list[Result]:
        return self.gather(self.start(name, task, *items))

    def reopen(self, files: Iterable[str]) -> None:
        """Note that some files, though they were there, were not finished."""
        self._found.difference_update(files)

    def finish(self, partitions: list[str], rows: int, unreadable: int) -> None:
        summary = {"partitions": partitions, "rows": rows, "unreadable": unreadable}
        self.store.write_json(SUCCESS, summary)
        self._conclude(partitions, rows, unreadable)

    def result(self) -> Report:
        assert self.report is not None
        return self.report

    def _conclude(self, partitions: list[str], rows: int, unreadable: int) -> None:
        self.store.remove(WORK)
        files = [self.target.file(partition) for partition in partitions]
        paths = [self.store.path(file) for file in files]
        if not self.store.is_local:
            paths = [self.store.files.unstrip_protocol(path) for path in paths]
        self.report = Report(paths, rows, unreadable, len(self._found.intersection(files)))

    def _claim(self) -> None:
        root, found = self.store.root, self.store.names()
        if MANIFEST in found:
            earlier, keys = self.store.read_json(MANIFEST), self._manifest.keys()
            if changed := [key for key in keys if earlier.get(key) != self._manifest[key]]:
                raise FileExistsError(
                    f"{root} holds a job that differs in its {', '.join(changed)}; "
                    "use another directory, or delete that one"
                )
        elif found - {WORK, f"{LOCK}.partial"} or not all(
            name.endswith(".partial") for name in self.store.names(WORK)
        ):
            raise FileExistsError(f"{root} has other files in it; use a new or empty directory")
        else:
            self.store.write_json(MANIFEST, self._manifest)


def _current_client() -> distributed.Client:
    try:
        return distributed.get_client()
    except ValueError:
        raise ValueError(
            "there is no Dask client; start one with distributed.Client(), or pass client="
        ) from None
