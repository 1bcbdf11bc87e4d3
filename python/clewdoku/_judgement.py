"""What is said of placements and eliminations that come with no evidence."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from ._public import public

Claims: TypeAlias = str | Mapping[str, Any] | Iterable[Any]
"""Text such as "r1c2=5, r3c4<>7", or the lists and dictionaries that `clew judge` takes as JSON."""


@public()
@dataclass(frozen=True)
class JudgedClaim:
    """One placement or elimination. It is true if the claim is."""

    text: str
    """As in "r1c2=5" and "r3c4<>7", or the text that could not be read."""
    verdict: str
    """One of "true", "known" (true, but nothing new), "false", "undecided" and "unreadable"."""
    kind: str | None = None
    """Either "placement" or "elimination"."""
    cell: str | None = None
    digit: int | None = None
    technique: str | None = None
    """If it is "true", the simplest technique that yields it in one step."""
    indirectly: str | None = None
    """If easier techniques reach it in several steps, the hardest of those."""

    def __bool__(self) -> bool:
        return self.verdict in ("true", "known")


@public()
@dataclass(frozen=True)
class Judgement:
    """A list of claims, each judged in the position that the true ones before it leave."""

    status: str
    """If all are true, "solved", "valid", or "stuck" if none is new. Otherwise "rejected"."""
    claims: tuple[JudgedClaim, ...]
    counts: dict[str, int] = field(hash=False)
    """How many have each verdict."""
    placed: int
    """The digits that the true ones place."""
    blanks: int
    """The blanks that they leave."""

    def __bool__(self) -> bool:
        return self.status in ("solved", "valid")


def as_json(claims: object) -> Any:
    """What is missing, as `None` or NaN is in a pandas column, makes no claim."""
    if isinstance(claims, str):
        return claims
    if isinstance(claims, Mapping):
        return dict(claims)
    if hasattr(claims, "tolist"):
        return claims.tolist()
    return list(claims) if isinstance(claims, Iterable) else []


def judgement_of(reply: str) -> Judgement:
    fields = json.loads(reply)
    fields["claims"] = tuple(JudgedClaim(**each) for each in fields["claims"])
    return Judgement(**fields)
