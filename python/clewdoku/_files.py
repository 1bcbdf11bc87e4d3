"""Reading files of puzzles."""

import contextlib
import os
import warnings
from collections.abc import Callable, Iterator
from typing import IO, Any, Literal, Unpack

from . import _engine
from ._errors import ParseError, ReadWarning
from ._options import Rules, reading
from ._paths import StrPath
from ._puzzle import Puzzle


def read(
    file: StrPath | IO[bytes] | IO[str],
    *,
    errors: Literal["raise", "warn"] = "raise",
    **rules: Unpack[Rules],
) -> Iterator[Puzzle]:
    """Stream the puzzles of a file, in any format that `clew` reads, compressed or not.

    A JPEG, PNG or WebP has one puzzle, with its handwriting as entries. See `Puzzle.doubts`.

    A record that cannot be read raises `ParseError`. With `errors="warn"` it is passed over with a
    `ReadWarning` instead.
    """
    if errors not in ("raise", "warn"):
        raise ValueError(f'errors must be "raise" or "warn", not {errors!r}')
    return _puzzles(file, errors == "raise", reading(rules))


def _puzzles(file: Any, is_strict: bool, options: _engine.Reading) -> Iterator[Puzzle]:
    is_path = isinstance(file, str | os.PathLike)
    with open(file, "rb") if is_path else contextlib.nullcontext(file) as source:
        name = str(getattr(source, "name", "<file>"))
        reader, warned, is_empty = _engine.Reader(name, _bytes_of(source), options), 0, True
        while True:
            records = reader.records()
            for warning in reader.warnings[warned:]:
                warnings.warn(f"{name}: {warning}", ReadWarning, stacklevel=2)
                warned += 1
            if not records:
                break
            is_empty = False
            for record in records:
                if not isinstance(record, ParseError):
                    yield Puzzle._of(record)
                elif is_strict:
                    raise record
                else:
                    warnings.warn(str(record), ReadWarning, stacklevel=2)
        if is_empty and is_path:
            raise ParseError(f"{name} has no puzzle")


def _bytes_of(source: Any) -> Callable[[int], bytes]:
    # From a pipe, `read1` gives what has arrived and does not wait for more.
    read_some, held = getattr(source, "read1", source.read), bytearray()

    def read(count: int) -> bytes:
        if not held:
            piece = read_some(count)
            held.extend(piece.encode(errors="surrogateescape") if isinstance(piece, str) else piece)
        taken = bytes(held[:count])
        del held[:count]
        return taken

    return read
