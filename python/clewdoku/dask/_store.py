"""The output directory, which is all the state that a job has.

    _job.json        what the job is, so that another is not mistaken for it
    part-*           the results
    _work/           what a rerun can go on from; it goes when the job is finished
    _SUCCESS         the report

A file appears whole or not at all, and writing it twice does no harm. So any task can be run again.
"""

import json
import posixpath
import uuid
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

WORK = "_work"
MANIFEST = "_job.json"
SUCCESS = "_SUCCESS"

Lines = Callable[[pa.Table], Iterable[str]]


@dataclass(frozen=True)
class Store:
    """Files by their names within a directory, on any file system of fsspec."""

    files: Any
    root: str

    def path(self, name: str) -> str:
        return posixpath.join(self.root, name)

    def has(self, name: str) -> bool:
        # Other machines write here too.
        self.files.invalidate_cache()
        return bool(self.files.exists(self.path(name)))

    def names(self, folder: str = "") -> set[str]:
        paths = self.files.ls(self.path(folder), detail=False) if self.has(folder) else []
        return {posixpath.join(folder, posixpath.basename(path)) for path in paths}

    def write(self, name: str, content: bytes) -> None:
        scratch = self.path(f"{WORK}/{uuid.uuid4().hex}.partial")
        for path in scratch, self.path(name):
            self.files.makedirs(posixpath.dirname(path), exist_ok=True)
        self.files.pipe_file(scratch, content)
        self.files.mv(scratch, self.path(name))

    def remove(self, name: str) -> None:
        if self.has(name):
            self.files.rm(self.path(name), recursive=True)

    def read_json(self, name: str) -> Any:
        return json.loads(self.files.cat_file(self.path(name)))

    def write_json(self, name: str, value: Any) -> None:
        self.write(name, json.dumps(value, indent=1).encode())

    def read_table(self, name: str) -> pa.Table:
        return pa.ipc.open_file(self.files.cat_file(self.path(name))).read_all()

    def write_table(self, name: str, table: pa.Table) -> None:
        sink = pa.BufferOutputStream()
        with pa.ipc.new_file(sink, table.schema) as writer:
            writer.write_table(table)
        self.write(name, sink.getvalue().to_pybytes())


@dataclass(frozen=True)
class Target:
    """Where partitions go, and in what format: "parquet", "text", or "arrow" for our own use."""

    format: str
    folder: str = ""

    def file(self, partition: str) -> str:
        suffix = "txt" if self.format == "text" else self.format
        return posixpath.join(self.folder, f"part-{partition}.{suffix}")

    def publish(self, store: Store, partition: str, table: pa.Table, lines: Lines) -> None:
        name = self.file(partition)
        if self.format == "text":
            text = "".join(f"{line}\n" for line in lines(table))
            store.write(name, text.encode(errors="surrogateescape"))
        elif self.format == "parquet":
            sink = pa.BufferOutputStream()
            pq.write_table(table, sink, compression="zstd")
            store.write(name, sink.getvalue().to_pybytes())
        else:
            store.write_table(name, table)
