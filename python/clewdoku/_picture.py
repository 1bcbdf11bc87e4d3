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

    def for_print(
        self,
        *,
        width: str | None = None,
        lines: tuple[str, str] | None = None,
        black: bool = False,
        dpi: int | None = None,
    ) -> Picture:
        """This picture for a press, as the options of `clew render` make it.

        `width` is its size on paper, such as "80mm". `lines` are the weights between cells and
        between boxes, such as ("0.5pt", "1.5pt"). `black` uses black ink alone. `dpi` is for PNG.
        """
        resolution = None if dpi is None else natural("dpi", dpi, 1, 2**32 - 1)
        return Picture(self._drawn.for_print(width, lines, resolution, black))

    def with_text(self, *, title: str | None = None, caption: str | None = None) -> Picture:
        """This picture with another heading, or another paragraph below."""
        return Picture(self._drawn.styled(title, caption, None))

    def with_inset(self, inset: Picture) -> Picture:
        """This picture with a small one beside its caption, such as yesterday's solution."""
        return Picture(self._drawn.with_inset(inset._drawn))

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
