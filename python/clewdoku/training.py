"""Training data: puzzles with step-by-step traces, and splits that leak no puzzle."""

from dataclasses import dataclass
from typing import Unpack

import numpy as np
from numpy.typing import NDArray

from . import batch
from ._explanation import Explanation
from ._generate import generate
from ._options import Rules, natural
from ._wish import Wish

__all__ = ["Dataset", "dataset", "split"]


@dataclass(frozen=True, repr=False)
class Dataset:
    """Traces to train and to test on. No two of all their puzzles are isomorphic."""

    train: list[Explanation]
    test: list[Explanation]

    def __repr__(self) -> str:
        return f"<Dataset: {len(self.train)} to train on, {len(self.test)} to test on>"


def dataset(
    *,
    train: int,
    test: int = 0,
    seed: int,
    brief: bool = False,
    exclude: batch.Puzzles = (),
    threads: int | None = None,
    budget: int | None = None,
    timeout: float | None = None,
    **wish: Unpack[Wish],
) -> Dataset:
    """Generate so many puzzles, and explain each.

    The seed's first puzzles are those of the test, so they stay the same however large `train` is.
    None is isomorphic to one in `exclude`, such as a public benchmark. The bounds are for
    making each puzzle, and again for explaining it.
    """
    count = natural("train", train) + natural("test", test)
    puzzles = generate(
        count, seed=seed, exclude=exclude, threads=threads, budget=budget, timeout=timeout, **wish
    )
    explained = batch.explain(puzzles, brief=brief, threads=threads, budget=budget, timeout=timeout)
    explained.raise_for_status()
    traces = [trace for trace in explained.explanations if trace is not None]
    return Dataset(train=traces[test:], test=traces[:test])


def split(
    puzzles: batch.Puzzles,
    *,
    test: float = 0.1,
    seed: int = 0,
    threads: int | None = None,
    **rules: Unpack[Rules],
) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The numbers of the rows to train on, and of about the share `test` of them to test on.

    A puzzle's side depends on its fingerprint, `test` and `seed` alone. So all its isomorphs are on
    the same side, in this collection and in any other. A row that is no puzzle raises `ParseError`.
    """
    if not 0 <= test <= 1:
        raise ValueError(f"test must be a share from 0 to 1, not {test}")
    salt = _scrambled(np.array([natural("seed", seed)], np.uint64))
    found = batch.fingerprint(puzzles, threads=threads, **rules)
    found.raise_for_status()
    lots = _scrambled(found.fingerprints.view("<u8")[:, 0] ^ salt)
    is_test = (lots >> 11) / 2**53 < test
    return np.flatnonzero(~is_test), np.flatnonzero(is_test)


def _scrambled(words: NDArray[np.uint64]) -> NDArray[np.uint64]:
    """The finaliser of SplitMix64. Stored splits depend on it, so it must never change."""
    for shift, factor in (30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB), (31, 1):
        words = (words ^ (words >> np.uint64(shift))) * np.uint64(factor)
    return words
