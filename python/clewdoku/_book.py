"""Books of puzzles."""

import json
import os
import tomllib
from collections.abc import Iterable, Mapping
from itertools import chain
from pathlib import Path
from typing import Any, Unpack

from . import _engine
from ._errors import Error
from ._files import read
from ._options import Rules, limits, names, natural, seed_or_random, thread_count
from ._paths import StrPath, font_files, paths_of, suffix_of, write_whole
from ._public import public
from ._puzzle import Puzzle
from ._source import plain
from .batch import Puzzles
from .batch._rows import iterable


class Design(Rules, total=False):
    """Keyword arguments for a book. They are the keys of a design's file."""

    title: str
    subtitle: str
    author: str
    imprint: str
    """Small print for the back of the title page."""
    language: str
    """That of the wording, as a tag such as "de"."""
    wording: Mapping[str, str]
    """Phrases in the place of the English ones, by the keys that `clew book --wording` prints."""
    page: str
    """A size such as "a4", "letter", "6x9" in inches, or "148x210mm"."""
    per_page: int
    """1, 2, 4 or 6."""
    answers_per_page: int
    """1, 2, 4, 6, 9 or 12."""
    margin: str
    """A length such as "0.5in" or "12mm"."""
    gutter: str
    """The margin at the spine."""
    rules: bool
    """Whether a page teaches the rules."""
    hints: bool
    """Whether a first hint for each puzzle comes before the answers."""
    large_print: bool
    """Whether all type is black and at least 16 points."""
    annotations: bool
    """Whether each puzzle's annotation is printed under its grid."""
    keep_order: bool
    """Whether the puzzles of a level stay in the order given, and are not sorted by score."""
    printer: bool
    """Whether the rules of print on demand must hold, as they do by default."""
    fonts: Iterable[StrPath]
    """TrueType or OpenType files, for characters that the built-in font lacks."""
    mix: Mapping[str, int]
    """How many puzzles of each level to generate."""
    seed: int
    """Their seed."""
    symmetry: str
    """That of their clues: "rotate-180" by default."""


@public()
class Book:
    """Puzzles with an answer key, from `book`. Jupyter shows its title page."""

    __slots__ = ("_filled", "_inputs", "_page_count")

    def __init__(self, filled: _engine.Book, inputs: Iterable[StrPath] = ()) -> None:
        self._inputs = [os.path.abspath(path) for path in inputs]
        self._filled, self._page_count = filled, filled.page_count()

    @property
    def puzzles(self) -> list[Puzzle]:
        """Its puzzles in order, for a later volume to exclude."""
        return [Puzzle(line) for line in self._filled.list().splitlines()]

    @property
    def page_count(self) -> int:
        """The number of pages."""
        return self._page_count

    def preview(self, page: int) -> str:
        """The page with that number, from 1, as SVG."""
        return self._filled.page_svg(natural("page", page, 1, self._page_count))

    def pdf(self) -> bytes:
        """The PDF file."""
        return self._filled.pdf()

    def save(self, path: StrPath) -> None:
        """Write a file whose name ends in `.pdf`."""
        suffix_of(path, ".pdf")
        write_whole(path, self.pdf(), self._inputs)

    def __repr__(self) -> str:
        return f"<Book of {self._page_count} pages>"

    def _repr_svg_(self) -> str:
        return self.preview(1)


def book(
    puzzles: Puzzles = (),
    *,
    design: StrPath | None = None,
    exclude: Puzzles = (),
    threads: int | None = None,
    budget: int | None = None,
    timeout: float | None = None,
    **options: Unpack[Design],
) -> Book:
    """Check, rate and lay out some puzzles and those of a `mix`, as `clew book` does.

    `design` is a TOML file, on top of which the options go. A puzzle that does not have exactly one
    solution raises, and so does an isomorph of an earlier one or of one in `exclude`.
    """
    rule = options.pop("rule", None)
    fields, bounds = _fields(design, options), limits(budget, timeout)
    sources = fields["puzzles"]
    files, lists, seed = sources.pop("files"), sources.pop("exclude"), sources.pop("seed", None)
    if "mix" not in sources and (seed is not None or "symmetry" in sources):
        raise ValueError("a seed and a symmetry are for the puzzles of a mix")
    rules: Any = {key: sources[key] for key in Rules.__annotations__ if key in sources}
    if rule and "mix" in sources:
        raise ValueError("rule is for the puzzles that are given, and a mix takes variants")
    rules["rule"] = rule
    inputs = [*files, *lists, *fields["fonts"], *filter(None, [design])]
    fonts = font_files(fields.pop("fonts"))
    filled = _engine.Book(json.dumps(fields, default=plain), fonts, thread_count(threads))

    for puzzle in chain(iterable(exclude), *map(read, lists)):
        filled.exclude(_puzzle(puzzle, rules)._record)
    given = chain(iterable(puzzles), *(read(file, **rules) for file in files))
    for row, puzzle in enumerate(given):
        try:
            filled.add(_puzzle(puzzle, rules)._record, bounds)
        except (Error, TypeError, ValueError) as error:
            error.args = (f"row {row}: {error}",)
            raise
    if "mix" in sources:
        filled.generate(seed_or_random(seed), bounds)
    return Book(filled, inputs)


def _puzzle(source: Any, rules: Rules) -> Puzzle:
    return source if isinstance(source, Puzzle) else Puzzle(source, **rules)


def _fields(design: StrPath | None, options: Design) -> dict[str, Any]:
    """What the design's file would hold, if the options were written into it."""
    fields, folder = ({}, Path()) if design is None else (_load(design), Path(design).parent)
    sources = fields.setdefault("puzzles", {})
    for table, key in (fields, "fonts"), (sources, "files"), (sources, "exclude"):
        table[key] = [folder / name for name in table.get(key, [])]
    given: dict[str, Any] = dict(options)
    for key, value in given.items():
        match key, value:
            case _ if key not in Design.__annotations__:
                raise TypeError(f"unexpected keyword argument {key!r}")
            case _, None:
                pass
            case "fonts", _:
                fields[key] = paths_of(value) + fields[key]
            case "wording", _:
                fields[key] = {**fields.get(key, {}), **value}
            case "mix", Mapping():
                sources[key] = ",".join(f"{level}={count}" for level, count in value.items())
            case "box", (rows, columns):
                sources[key] = f"{rows}x{columns}"
            case "variants", _:
                sources[key] = sources.get(key, []) + names(value)
            case "mix" | "seed" | "symmetry" | "size" | "box" | "regions", _:
                sources[key] = value
            case _:
                fields[key.replace("_", "-")] = value
    return fields


def _load(design: StrPath) -> dict[str, Any]:
    try:
        text = Path(design).read_text(encoding="utf-8-sig")
        _engine.check_design(text)
        return tomllib.loads(text)
    except ValueError as error:
        raise ValueError(f"cannot use {os.fspath(design)}: {error}") from None
