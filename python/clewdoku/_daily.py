"""A puzzle for each day, as a newspaper prints them."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Unpack

from . import _engine
from ._errors import ShortfallError
from ._options import iso_date, limits, natural
from ._picture import Picture
from ._public import public
from ._puzzle import Puzzle
from ._wish import Wish, wish_request


@public()
@dataclass(frozen=True)
class Issue:
    """What a paper prints on one day."""

    date: datetime.date
    """Its day."""
    grade: int
    """That of its weekday."""
    puzzle: Puzzle
    """The new puzzle."""
    previous: Puzzle | None
    """That of the last day before with a grade, whose solution is due."""
    picture: Picture = field(compare=False, repr=False)
    """The puzzle with its stars, date and rules, and the previous solution."""


def daily(
    first: datetime.date | str,
    last: datetime.date | str | None = None,
    *,
    seed: int,
    grades: Iterable[int | None] | None = None,
    budget: int | None = None,
    timeout: float | None = None,
    **wish: Unpack[Wish],
) -> list[Issue]:
    """Make the issues from `first` to `last`, both included, as `clew daily` does.

    `grades` go from Monday to Sunday, with `None` for a day with no puzzle. With the same seed,
    grades and wish, a date always has the same puzzle. The symmetry is "rotate-180" by default.
    """
    if grades is not None and wish.get("grade") is not None:
        raise TypeError("give grades for the week or one grade for all days, not both")
    dates = iso_date(first), iso_date(first if last is None else last)
    if dates[1] < dates[0]:
        raise ValueError(f"the last day, {dates[1]}, comes before the first, {dates[0]}")
    week = None if grades is None else ",".join("-" if g is None else str(g) for g in grades)
    wish.setdefault("symmetry", "rotate-180")
    job, bounds = wish_request(wish), limits(budget, timeout)
    made, shortfall = _engine.daily(job, week, natural("seed", seed), dates, bounds)
    issues = [
        Issue(
            datetime.date.fromisoformat(date),
            grade,
            Puzzle._of(record),
            None if previous is None else Puzzle._of(previous[2]),
            Picture(drawn),
        )
        for (date, grade, record), previous, drawn in made
    ]
    if shortfall is not None:
        puzzles = [issue.puzzle for issue in issues]
        raise ShortfallError(f"made {len(issues)} days: {shortfall}", puzzles)
    return issues
