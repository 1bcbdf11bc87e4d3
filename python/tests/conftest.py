import os
import subprocess
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from clewdoku import batch

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def clew_path():
    """The command that `cargo test` has built, or the one in $CLEW."""
    return os.environ.get("CLEW", ROOT / "target/debug/clew")


@pytest.fixture(scope="session")
def clew(clew_path):
    """Run the command, and give its lines."""

    def run(*args, stdin=""):
        command = [clew_path, *map(str, args)]
        done = subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8")
        assert done.stdout, done.stderr
        return done.stdout.splitlines()

    return run


@pytest.fixture(scope="session")
def lines():
    return SimpleNamespace(
        hard=".6.54........7.4...52....91......34.7.4.8.6.9.85......94....27...3.2........34.1.",
        extreme="9..1.73...61........5..9.8.1.......4.58..2.......3....6...9...8.2......7...7.8.93",
        multiple="...54........7.4...52....91......34.7.4.8.6.9.85......94....27...3.2........34.1.",
        none="55" + "." * 79,
        empty="." * 81,
        slow=(ROOT / "crates/se/tests/data/nested.txt").read_text().split()[2],
    )


@pytest.fixture(scope="session")
def grids():
    made = batch.generate(600, seed=1)
    made.flags.writeable = False
    return made


@pytest.fixture(scope="session")
def solves():
    """Whether each grid solves its classic puzzle, by the rules alone."""

    def check(solutions, puzzles):
        full, given = (np.asarray(each).reshape(-1, 9, 9) for each in (solutions, puzzles))
        boxes = full.reshape(-1, 3, 3, 3, 3).swapaxes(2, 3).reshape(-1, 9, 9)
        houses = np.concatenate([full, full.swapaxes(1, 2), boxes], axis=1)
        is_kept = (given == 0) | (given == full)
        return (np.sort(houses) == np.arange(1, 10)).all() and is_kept.all()

    return check
