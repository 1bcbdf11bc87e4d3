"""The output directory, which is all the state that a job has.

    _job.json        what the job is, so that another is not mistaken for it
    part-*           the results
    _work/           what a rerun can go on from; it goes when the job is finished
    _SUCCESS         the report
    _job.partial     on a disk, an empty file that is locked while a call has the directory

A file appears whole or not at all, and writing it twice does no harm. So any task can be run again.
"""

import contextlib
import json
import os
import posixpath
import uuid
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
from fsspec import AbstractFileSystem

WORK = "_work"
MANIFEST = "_job.json"
SUCCESS = "_SUCCESS"
LOCK = "_job"

Lines = Callable[[pa.Table], Iterable[str]]


@dataclass(frozen=True)
class Store:
    """Files by their names within a directory, on any file system of fsspec."""

    files: Any
    root: str

    @property
    def is_local(self) -> bool:
        return "file" in self.files.protocol

    def is_same_folder(self, other: "Store") -> bool:
        if self.is_local and other.is_local:
            return os.path.realpath(self.root) == os.path.realpath(other.root)
        return bool(self.files == other.files) and self.root.rstrip("/") == other.root.rstrip("/")

    def path(self, name: str) -> str:
        return posixpath.join(self.root, name)

    def has(self, name: str) -> bool:
        # Other machines write here too.
        self.files.invalidate_cache()
        return bool(self.files.exists(self.path(name)))

    def names(self, folder: str = "") -> set[str]:
        paths = self.files.ls(self.path(folder), detail=False) if self.has(folder) else []
        # An object store may list the folder itself, as a key that ends in a slash.
        own = self.path(folder).rstrip("/")
        names = (posixpath.basename(p.rstrip("/")) for p in paths if p.rstrip("/") != own)
        return {posixpath.join(folder, name) for name in names}

    def write(self, name: str, content: bytes) -> None:
        scratch = self.path(f"{WORK}/{uuid.uuid4().hex}.partial")
        for path in scratch, self.path(name):
            self.files.makedirs(posixpath.dirname(path), exist_ok=True)
        self.files.pipe_file(scratch, content)
        # The general `mv` and `rm` of fsspec take brackets and stars in a name for a pattern.
        if type(self.files).mv is AbstractFileSystem.mv:
            self.files.cp_file(scratch, self.path(name))
            self.files.rm_file(scratch)
        else:
            self.files.mv(scratch, self.path(name))

    def remove(self, name: str) -> None:
        if not self.has(name):
            return
        if self.is_local:
            self.files.rm(self.path(name), recursive=True)
            return
        found = self.files.find(self.path(name), withdirs=True, detail=True)
        for path in sorted(found, reverse=True):
            if found[path]["type"] != "directory":
                self.files.rm_file(path)
            else:
                # In an object store, a folder has gone with its last file.
                with contextlib.suppress(OSError):
                    self.files.rmdir(path)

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
