"""The files that a caller names."""

import os
from collections.abc import Iterable
from pathlib import Path

from . import _engine

StrPath = str | os.PathLike[str]


def paths_of(some: StrPath | Iterable[StrPath]) -> list[str]:
    return [os.fspath(path) for path in ([some] if isinstance(some, str | os.PathLike) else some)]


def font_files(fonts: Iterable[StrPath]) -> list[tuple[str, bytes]]:
    return [(path, Path(path).read_bytes()) for path in paths_of(fonts)]


def suffix_of(path: StrPath, *known: str) -> str:
    suffix = Path(path).suffix.lower()
    if suffix not in known:
        raise ValueError(f"the name {os.fspath(path)!r} must end in one of {', '.join(known)}")
    return suffix


def write_whole(path: StrPath, content: bytes, inputs: Iterable[StrPath]) -> None:
    """Write a file whole or not at all, unless it is one of the `inputs` or another run has it."""
    target = Path(path)
    if target.exists() and not target.is_file():
        target.write_bytes(content)
    else:
        _engine.Output(os.fspath(path), paths_of(inputs)).write(content)
