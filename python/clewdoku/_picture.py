"""Drawings."""

from __future__ import annotations

from collections.abc import Iterable

from . import _engine
from ._options import natural
from ._paths import StrPath, font_files, paths_of, suffix_of, write_whole
from ._public import public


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
        fonts = paths_of(fonts)
        match suffix_of(path, ".svg", ".png", ".pdf"):
            case ".svg":
                content = self.svg().encode()
            case ".png":
                content = self.png(fonts=fonts)
            case _:
                content = self.pdf(fonts=fonts)
        write_whole(path, content, fonts)

    def _repr_svg_(self) -> str:
        return self.svg()
