"""Keyword arguments, checked and put as the native module takes them."""

import datetime
import json
import operator
import secrets
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Final, TypeAlias, TypedDict

from . import _engine
from ._paths import StrPath

LEVELS: Final = tuple(_engine.levels())
"""The levels, easiest first."""

TECHNIQUES: Final = tuple(_engine.techniques())
"""The ids of the techniques, easiest first."""

ENGINES: Final = tuple(_engine.engines())
"""The algorithms that can search. The first is the default, and the fastest."""

Values: TypeAlias = Mapping[str, int] | StrPath
"""What some techniques add to a score, or a file for `clew rate --values`."""

Limits = tuple[int | None, float | None]
UNBOUNDED: Limits = (None, None)

_LARGEST = 2**64 - 1


class Rules(TypedDict, total=False):
    """Keyword arguments for what the puzzles do not say themselves."""

    size: int | None
    """The rows of a grid, up to 25."""
    box: tuple[int, int] | None
    """The rows and columns of a box."""
    variants: str | Iterable[str]
    """Any of "diagonal", "windoku", "disjoint", "anti-knight" and "anti-king"."""
    regions: str | None
    """A jigsaw's map, with one symbol for each cell. In a `Wish` it may be "random"."""
    rule: str | Iterable[str] | None
    """More rules, as they follow `#rules=` on a line, such as "cage:10:r1c1-r1c2"."""


def natural(name: str, value: int, least: int = 0, most: int = _LARGEST) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}") from None
    if not least <= number <= most:
        bound = f"at least {least}" if number < least else f"at most {most}"
        raise ValueError(f"{name} must be {bound}, not {number}")
    return number


def seed_or_random(seed: int | None) -> int:
    return secrets.randbits(64) if seed is None else natural("seed", seed)


def thread_count(threads: int | None) -> int | None:
    return None if threads is None else natural("threads", threads, 1, 4096)


def limits(budget: int | None, timeout: float | None) -> Limits:
    if timeout is not None and not timeout >= 0:
        raise ValueError(f"timeout must be at least 0 seconds, not {timeout}")
    return None if budget is None else natural("budget", budget), timeout


def names(some: str | Iterable[str]) -> list[str]:
    return [some] if isinstance(some, str) else list(some)


def allowed(techniques: str | Iterable[str] | None) -> list[str] | None:
    return None if techniques is None else names(techniques)


def moves(remove: int | None, add: int | None, change: int | None) -> dict[str, int]:
    """How a neighbour differs from its puzzle. What is not said of `remove` and `add` is 1."""
    if change is None:
        counts = {"remove": remove, "add": add}
        return {name: 1 if n is None else natural(name, n) for name, n in counts.items()}
    if remove is not None or add is not None:
        raise ValueError("change keeps the pattern, so it cannot go with remove or add")
    return {"change": natural("change", change)}


def request(**fields: Any) -> str:
    """A request of the library, as JSON. What is `None` takes its default."""
    return json.dumps(_given(fields), default=_unexpected)


def task(job: str, **fields: Any) -> _engine.Task:
    return _engine.Task(request(**{job: _given(fields)}))


def _given(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value is not None}


def _unexpected(value: Any) -> Any:
    if hasattr(value, "item"):
        return value.item()
    raise TypeError(f"an option cannot be {value!r}")


def iso_date(date: datetime.date | str) -> str:
    """A date as `2027-01-31`. A time of day is dropped."""
    day = datetime.date.fromisoformat(date) if isinstance(date, str) else date
    return datetime.date.isoformat(day)


def ends(name: str, value: Any) -> list[Any] | None:
    """The two ends of a range that is given as one value, or as a pair with `None` for no bound."""
    match value:
        case None:
            return None
        case str() if name == "level":
            pair = [value, value]
        case (low, high) if not isinstance(value, range):
            pair = [low, high]
        case _ if not isinstance(value, Iterable):
            pair = [value, value]
        case _:
            one = "a level" if name == "level" else "a number"
            raise TypeError(f"{name} must be {one} or a pair (low, high), not {value!r}")
    return [None if end is None else _end(name, end) for end in pair]


def _end(name: str, end: Any) -> int | str:
    if name in ("clues", "depth"):
        return natural(name, end)
    return f"{end:g}" if name in ("se", "ep", "ed") else str(end)


def values_of(values: Values | None) -> dict[str, int] | None:
    if values is None:
        return None
    if isinstance(values, Mapping):
        return {name: natural(name, value, 0, 2**32 - 1) for name, value in values.items()}
    return dict(_engine.values(Path(values).read_text(encoding="utf-8-sig")))


def reading(rules: Rules) -> _engine.Reading:
    return _engine.Reading(request(**stated(**rules))) if rules else DEFAULT_READING


def stated(
    *,
    size: int | None = None,
    box: tuple[int, int] | None = None,
    variants: str | Iterable[str] = (),
    regions: str | None = None,
    rule: str | Iterable[str] | None = None,
    **unknown: object,
) -> dict[str, Any]:
    """`Rules` as a request has them."""
    if unknown:
        raise TypeError(f"unexpected keyword argument {next(iter(unknown))!r}")
    shape = "x".join(map(str, box)) if isinstance(box, tuple | list) else box
    if not isinstance(shape, str | None):
        raise TypeError(f"box must be a pair (rows, columns), not {box!r}")
    return {
        "size": None if size is None else natural("size", size),
        "box": shape,
        "variants": names(variants),
        "regions": regions,
        "text": ",".join(names(rule or ())),
    }


DEFAULT_READING = _engine.Reading("{}")
