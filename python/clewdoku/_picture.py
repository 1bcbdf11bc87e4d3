"""Drawings, and the files that they go into."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path

from . import _engine
from ._options import natural
from ._public import public

StrPath = str | os.PathLike[str]


@public()
class Picture:
    """A drawing of a grid or a step, from a `render` method. Jupyter shows it.

    `fonts` are TrueType or OpenType files, for characters that the built-in font lacks.
    """

    __slots__ = ("_drawn",)

    def __init__(self, drawn: _engine.Picture) -> None:
        self._drawn = drawn

    def svg(self) -> str:
        """An `<svg>` element, which is also a whole file."""
        return self._drawn.svg()

    def png(self, *, width: int | None = None, fonts: Iterable[StrPath] = ()) -> bytes:
        """A PNG file, `width` pixels wide."""
        pixels = None if width is None else natural("width", width, 1, 2**32 - 1)
        return self._drawn.png(pixels, font_files(fonts))

    def pdf(self, *, fonts: Iterable[StrPath] = ()) -> bytes:
        """A PDF file of one page."""
        return self._drawn.pdf(font_files(fonts))

    def save(self, path: StrPath, *, fonts: Iterable[StrPath] = ()) -> None:
        """Write a file whose name ends in `.svg`, `.png` or `.pdf`."""
        match suffix_of(path, ".svg", ".png", ".pdf"):
            case ".svg":
                content = self.svg().encode()
            case ".png":
                content = self.png(fonts=fonts)
            case _:
                content = self.pdf(fonts=fonts)
        Path(path).write_bytes(content)

    def _repr_svg_(self) -> str:
        return self.svg()


def paths_of(some: StrPath | Iterable[StrPath]) -> list[str]:
    return [os.fspath(path) for path in ([some] if isinstance(some, str | os.PathLike) else some)]


def font_files(fonts: Iterable[StrPath]) -> list[tuple[str, bytes]]:
    return [(path, Path(path).read_bytes()) for path in paths_of(fonts)]


def suffix_of(path: StrPath, *known: str) -> str:
    suffix = Path(path).suffix.lower()
    if suffix not in known:
        raise ValueError(f"the name {os.fspath(path)!r} must end in one of {', '.join(known)}")
    return suffix
