"""Books of puzzles."""

import json
import os
import tomllib
from collections.abc import Iterable, Mapping
from itertools import chain
from pathlib import Path
from typing import Any, Literal, Required, TypedDict, Unpack, cast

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


class Section(TypedDict, total=False):
    """Puzzles under a title of their own. The keys are those of a design's `[[section]]`."""

    title: Required[str]
    introduction: str
    """Text before the puzzles, written like the `body` of a `TextPage`."""
    puzzles: Required[Puzzles | Mapping[str, Any]]
    """The puzzles themselves, or the keys of a source, as in `{"count": 20, "grade": 3}`."""
    example: bool
    """Whether it opens with a worked example. By default a variant does."""
    per_page: int
    answers_per_page: int
    keep_order: bool


class TextPage(TypedDict, total=False):
    """The publisher's own text. The keys are those of a design's `[[text]]`."""

    title: Required[str]
    body: str
    """Paragraphs with an empty line between them. "# " starts a heading, and "- " an item."""
    place: Literal["front", "back"]


class Cover(TypedDict, total=False):
    """A book's wrap-around cover. The keys are those of a design's `[cover]`."""

    background: str
    """A colour such as "#14375a"."""
    accent: str
    ink: str
    back: str
    """The text on the back."""
    badge: str
    """A few words on the front: by default the number of puzzles."""
    picture: StrPath
    """A JPEG or PNG file for the front, of at least 300 pixels an inch."""
    lettering: bool
    """Whether the front has the title. If not, the picture fills it."""


class Design(Rules, total=False):
    """Keyword arguments for a book. They are the keys of a design's file."""

    title: str
    subtitle: str
    author: str
    imprint: str
    """Small print for the back of the title page."""
    language: str
    """A tag. Wording is built in for "en", and model-translated for de, es, fr, it, nl and pt."""
    wording: Mapping[str, str]
    """Phrases in the place of the built-in ones, by the keys that `clew book --wording` prints."""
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
    """Whether hints come before the answers, with the techniques that they name."""
    techniques: Iterable[str]
    """Further techniques to explain."""
    labels: Literal["grades", "levels"]
    """The scale by which puzzles are labelled and ordered. By default that of the mix."""
    large_print: bool
    """Whether all type is black and at least 16 points."""
    annotations: bool
    """Whether each puzzle's annotation is printed under its grid."""
    keep_order: bool
    """Whether the puzzles of a section stay in the order given, and do not rise in difficulty."""
    printer: bool | Literal["kdp"]
    """Whether the rules of print on demand must hold, as they do by default, or whose."""
    paper: Literal["white", "cream"]
    fonts: Iterable[StrPath]
    """TrueType or OpenType files, for characters that the built-in font lacks."""
    cover: Cover
    sections: Iterable[Section]
    """Sections of your own, after any that the design's file has."""
    texts: Iterable[TextPage]
    """Pages of your own text, likewise."""
    mix: Mapping[str, int] | Mapping[int, int]
    """How many puzzles of each level, or of each grade, to generate."""
    seed: int
    """Their seed."""
    symmetry: str
    """That of their clues: "rotate-180" by default."""


@public()
class Book:
    """Puzzles with an answer key, from `book`. Jupyter shows its title page."""

    __slots__ = ("_binding", "_can_be_bound", "_filled", "_inputs", "_page_count")

    def __init__(self, filled: _engine.Book, inputs: Iterable[StrPath] = ()) -> None:
        self._inputs = [os.path.abspath(path) for path in inputs]
        self._filled = filled
        self._page_count, self._can_be_bound, self._binding = filled.binding()

    @property
    def puzzles(self) -> list[Puzzle]:
        """Its puzzles in order, for a later volume to exclude."""
        return [Puzzle(line) for line in self._filled.list().splitlines()]

    @property
    def page_count(self) -> int:
        """The number of pages."""
        return self._page_count

    @property
    def can_be_bound(self) -> bool:
        """Whether the printer takes so many pages of this size."""
        return self._can_be_bound

    @property
    def binding(self) -> str:
        """A sentence with the number of pages, and why they cannot be bound if that is so."""
        return self._binding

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

    def cover_pdf(self) -> bytes:
        """The PDF file of its wrap-around cover."""
        return self._filled.cover_pdf()

    def save_cover(self, path: StrPath) -> None:
        """Write its cover to a file whose name ends in `.pdf`."""
        suffix_of(path, ".pdf")
        write_whole(path, self.cover_pdf(), self._inputs)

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
    """Check, rate and lay out some puzzles, a `mix` and `sections`, as `clew book` does.

    `design` is a TOML file, on top of which the options go. A puzzle that does not have exactly one
    solution raises, and so does an isomorph of an earlier one or of one in `exclude`.
    """
    rule = options.pop("rule", None)
    fields, given = _fields(design, options)
    own, bounds = fields["puzzles"], limits(budget, timeout)
    sources = [own, *(section["puzzles"] for section in fields["section"])]
    seed, is_generated = own.pop("seed", None), any(map(_is_generated, sources))
    if (seed is not None and not is_generated) or ("symmetry" in own and not _is_generated(own)):
        raise ValueError("a seed and a symmetry are for the puzzles of a mix")
    if rule and _is_generated(own):
        raise ValueError("rule is for the puzzles that are given, and a mix takes variants")
    has_own = _is_generated(own) or own["files"] or not isinstance(puzzles, tuple) or puzzles
    if fields["section"] and not has_own and (rule or own.keys() - {"files", "exclude"}):
        raise ValueError("sections share only the seed and exclude; state the rest in each one")
    files = [source.pop("files") for source in sources]
    lists = [path for source in sources for path in source.pop("exclude")]
    picture = fields.get("cover", {}).pop("picture", None)
    inputs = [*chain(*files), *lists, *fields["fonts"], *filter(None, [design, picture])]
    fonts = font_files(fields.pop("fonts"))
    filled = _engine.Book(json.dumps(fields, default=plain), fonts, thread_count(threads))
    if "cover" in fields:
        filled.prepare_cover(None if picture is None else Path(picture).read_bytes())

    for puzzle in chain(iterable(exclude), *map(read, lists)):
        filled.exclude(_puzzle(puzzle, _rules(own, rule))._record)
    given[None], row = puzzles, 0
    for section, source, paths in zip([None, *range(len(files) - 1)], sources, files, strict=True):
        rules = _rules(source, rule if section is None else None)
        listed = iterable(given.get(section, ()))
        for puzzle in chain(listed, *(read(path, **rules) for path in paths)):
            try:
                filled.add(_puzzle(puzzle, rules)._record, section, bounds)
            except (Error, TypeError, ValueError) as error:
                error.args = (f"row {row}: {error}",)
                raise
            row += 1
    if is_generated:
        filled.generate(seed_or_random(seed), bounds)
    return Book(filled, inputs)


def _is_generated(source: Mapping[str, Any]) -> bool:
    return "mix" in source or "count" in source


def _rules(source: Mapping[str, Any], rule: str | Iterable[str] | None) -> Rules:
    """How to read the puzzles of a source."""
    rules: Any = {key: source[key] for key in Rules.__annotations__ if key in source}
    rules["rule"] = [*source.get("rules", []), *names(rule or [])]
    return cast(Rules, rules)


def _puzzle(source: Any, rules: Rules) -> Puzzle:
    return source if isinstance(source, Puzzle) else Puzzle(source, **rules)


def _fields(
    design: StrPath | None, options: Design
) -> tuple[dict[str, Any], dict[int | None, Puzzles]]:
    """What the design's file would hold with the options in it, and the puzzles of any sections."""
    fields, folder = ({}, Path()) if design is None else (_load(design), Path(design).parent)
    sections, own = fields.setdefault("section", []), fields.setdefault("puzzles", {})
    fields["fonts"] = [folder / name for name in fields.get("fonts", [])]
    if "picture" in fields.get("cover", {}):
        fields["cover"]["picture"] = folder / fields["cover"]["picture"]
    for source in [own, *(section.setdefault("puzzles", {}) for section in sections)]:
        for key in "files", "exclude":
            source[key] = [folder / name for name in source.get(key, [])]
    given: dict[int | None, Puzzles] = {}
    stated: dict[str, Any] = dict(options)
    for key, value in stated.items():
        match key, value:
            case _ if key not in Design.__annotations__:
                raise TypeError(f"unexpected keyword argument {key!r}")
            case _, None:
                pass
            case "fonts", _:
                fields[key] = paths_of(value) + fields[key]
            case "wording" | "cover", _:
                fields[key] = {**fields.get(key, {}), **value}
            case "techniques", _:
                fields[key] = fields.get(key, []) + names(value)
            case "texts", _:
                fields["text"] = [*fields.get("text", []), *map(_table, value)]
            case "sections", _:
                for section in map(_table, value):
                    if not isinstance(section.setdefault("puzzles", {}), Mapping):
                        given[len(sections)], section["puzzles"] = section["puzzles"], {}
                    source = _source({"files": [], "exclude": []}, section["puzzles"])
                    sections.append({**section, "puzzles": source})
            case "mix" | "seed" | "symmetry" | "size" | "box" | "regions" | "variants", _:
                _source(own, {key: value})
            case _:
                fields[key.replace("_", "-")] = value
    return fields, given


def _table(keys: Mapping[str, Any]) -> dict[str, Any]:
    return {key.replace("_", "-"): value for key, value in keys.items() if value is not None}


def _source(source: dict[str, Any], keys: Mapping[str, Any]) -> dict[str, Any]:
    """Write some keys into a table of `puzzles`, as its file would have them."""
    for key, value in _table(keys).items():
        match key, value:
            case "mix", Mapping():
                source[key] = ",".join(f"{rank}={count}" for rank, count in value.items())
            case "box", (rows, columns):
                source[key] = f"{rows}x{columns}"
            case "clues" | "se", (least, most):
                source[key] = f"{least}..{most}"
            case "files" | "exclude", _:
                source[key] = paths_of(value)
            case "variants" | "with" | "rules", _:
                source[key] = source.get(key, []) + names(value)
            case _:
                source[key] = value
    return source


def _load(design: StrPath) -> dict[str, Any]:
    try:
        text = Path(design).read_text(encoding="utf-8-sig")
        _engine.check_design(text)
        return tomllib.loads(text)
    except ValueError as error:
        raise ValueError(f"cannot use {os.fspath(design)}: {error}") from None
