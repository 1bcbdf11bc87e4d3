"""The files that a caller names."""

import os
import secrets
import shutil
from collections.abc import Iterable
from pathlib import Path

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


def write_whole(path: StrPath, content: bytes) -> None:
    """Write a file so that a failure leaves what was there before, and never a part."""
    target = Path(os.path.realpath(path))
    if target.exists() and not target.is_file():
        target.write_bytes(content)
        return
    scratch = target.with_name(f".{secrets.token_hex(8)}.partial")
    try:
        scratch.write_bytes(content)
        if target.exists():
            shutil.copymode(target, scratch)
        scratch.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        scratch.unlink(missing_ok=True)
