"""Cutting the inputs into partitions.

A file cannot be cut at an offset: it may be compressed, a record may take many lines, and a header
or a tag bears on all that follows. So one task streams each file through the reader.
"""

import contextlib
import glob
import json
import os
import posixpath
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, TypeAlias

import fsspec
import pyarrow as pa
import pyarrow.parquet as pq

from .. import _engine, batch
from .._errors import ParseError, ReadWarning
from .._options import Rules, reading
from .._paths import StrPath, paths_of
from ._jobs import messages, text
from ._run import Options, Run
from ._store import MANIFEST, SUCCESS, WORK, Store

Inputs: TypeAlias = StrPath | Sequence[StrPath]

_COLUMNS = pa.schema(
    {
        "line": pa.int64(),
        "puzzle": pa.string(),
        "annotation": pa.string(),
        "annotation_bytes": pa.binary(),
        "error": pa.string(),
    }
)


@dataclass(frozen=True)
class Source:
    """An input file."""

    files: Any
    path: str

    @property
    def identity(self) -> list[Any]:
        """What tells a rerun that it has changed."""
        modified = None
        with contextlib.suppress(NotImplementedError):
            modified = self.files.modified(self.path).isoformat()
        return [self.path, self.files.size(self.path), modified]


class Cut(NamedTuple):
    names: list[str]
    rows: int
    unreadable: int


def sources_of(inputs: Inputs, output: StrPath, rules: Rules, options: Options) -> list[Source]:
    """The files that some names, patterns and directories stand for, but for the job's `output`."""
    reading(rules)
    storage, sources = options.get("storage_options") or {}, []
    written = Store(*fsspec.url_to_fs(os.fspath(output), **storage))
    for url in paths_of(inputs):
        files, path = fsspec.url_to_fs(url, **storage)
        files.invalidate_cache()
        is_pattern = glob.has_magic(path) and not files.exists(path)
        matches = sorted(files.glob(path)) if is_pattern else filter(files.exists, [path])
        paths = [found for match in matches for found in _files_at(Store(files, match), written)]
        if not paths:
            raise FileNotFoundError(f"there is no file at {url}")
        sources += [Source(files, path) for path in paths]
    return sources


def _files_at(place: Store, output: Store) -> list[str]:
    """A file itself, or those in a folder and its subfolders, in the order of their names."""
    if not place.files.isdir(place.root):
        return [place.root]
    if place.is_same_folder(output):
        return []
    names = place.names()
    if MANIFEST in names and SUCCESS not in names:
        raise ValueError(f"the job that writes {place.root} is not finished")
    inside = (place.path(name) for name in sorted(names) if not name.startswith(("_", ".")))
    return [found for path in inside for found in _files_at(Store(place.files, path), output)]


def cut_all(run: Run, sources: list[Source], rules: Rules, rows: int) -> Cut:
    task = partial(_cut, run.store, rows, rules)
    cuts = run.map("read", task, range(len(sources)), sources)
    for source, cut in zip(sources, cuts, strict=True):
        for warning in cut["warnings"]:
            warnings.warn(f"{source.path}: {warning}", ReadWarning, stacklevel=4)
    return Cut(
        [name for cut in cuts for name in cut["partitions"]],
        sum(cut["rows"] for cut in cuts),
        sum(cut["unreadable"] for cut in cuts),
    )


def cut_partition(store: Store, name: str) -> pa.Table:
    return store.read_table(f"{WORK}/input/{name}")


def _cut(store: Store, size: int, rules: Rules, number: int, source: Source) -> Any:
    receipt = f"{WORK}/input/{number:06}.json"
    if store.has(receipt):
        return store.read_json(receipt)
    cut: dict[str, Any] = {"partitions": [], "rows": 0, "unreadable": 0, "warnings": []}
    with source.files.open(source.path, "rb") as file:
        if posixpath.splitext(source.path)[1] in (".parquet", ".pq"):
            tables = _parquet_tables(file, source.path, rules)
        else:
            tables = _text_tables(file, source.path, rules, cut["warnings"])
        for index, table in enumerate(_in_pieces(tables, size)):
            name = f"{number:06}-{index:08}"
            origin = pa.repeat(source.path, len(table)).dictionary_encode()
            store.write_table(f"{WORK}/input/{name}", table.add_column(0, "file", origin))
            cut["partitions"].append(name)
            cut["rows"] += len(table)
            cut["unreadable"] += table["puzzle"].null_count
    store.write_json(receipt, cut)
    return cut


def _text_tables(file: Any, path: str, rules: Rules, warned: list[str]) -> Iterator[pa.Table]:
    reader = _engine.Reader(path, file.read, reading(rules))
    for rows in iter(reader.rows, []):
        yield pa.table(list(zip(*rows, strict=True)), schema=_COLUMNS)
    warned += reader.warnings


def _parquet_tables(file: Any, path: str, rules: Rules) -> Iterator[pa.Table]:
    parquet, line = pq.ParquetFile(file), 1
    names = parquet.schema_arrow.names
    if "puzzle" not in names:
        raise ParseError(f"{path} has no column named puzzle, only {', '.join(names)}")
    own = [name for name in ("puzzle", "annotation", "annotation_bytes") if name in names]
    # The other columns of our own output are answers, which the next job has no use for.
    others = [] if {"file", "line"} <= set(names) else [name for name in names if name not in own]
    for piece in parquet.iter_batches(columns=own + others):
        puzzles, count = piece["puzzle"].to_pylist(), len(piece)
        notes = piece["annotation"].cast(pa.string()) if "annotation" in own else pa.nulls(count)
        raw = piece["annotation_bytes"] if "annotation_bytes" in own else pa.nulls(count)
        if others:
            fields_of = piece.select(others).to_pylist()
            rows = list(zip(puzzles, notes.to_pylist(), fields_of, strict=True))
            puzzles = [_with_fields(puzzle, fields) for puzzle, _, fields in rows]
            notes = pa.array([f"{note or ''} {_json(fields)}".lstrip() for _, note, fields in rows])
        lines = batch.to_lines(puzzles, threads=1, **rules)
        numbers = pa.array(range(line, line + count))
        columns = [numbers, text(lines.puzzles), notes, raw, messages(lines)]
        yield pa.table(columns, schema=_COLUMNS)
        line += count


def _with_fields(puzzle: Any, fields: dict[str, Any]) -> Any:
    """A row as text, so that the reader finds the rules in its other columns."""
    if isinstance(puzzle, str) and puzzle.startswith("{"):
        return f'{{"record":{puzzle},{_json(fields)[1:]}'
    if isinstance(puzzle, str) and "\n" not in puzzle:
        return f"{puzzle}\t{_json(fields)}"
    return puzzle and _json({"puzzle": puzzle, **fields})


def _json(fields: dict[str, Any]) -> str:
    return json.dumps(fields, default=str, ensure_ascii=False, separators=(",", ":"))


def _in_pieces(tables: Iterator[pa.Table], size: int) -> Iterator[pa.Table]:
    held = _COLUMNS.empty_table()
    for table in tables:
        held = pa.concat_tables([held, table])
        while len(held) >= size:
            yield held.slice(0, size).combine_chunks()
            held = held.slice(size)
    if len(held):
        yield held.combine_chunks()
