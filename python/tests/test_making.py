import numpy as np
import pytest

import clewdoku
from clewdoku import Puzzle, batch, training


@pytest.mark.parametrize(
    ("wish", "options"),
    [
        ({}, ""),
        ({"level": "hard", "symmetry": "rotate-180"}, "--level hard --symmetry rotate-180"),
        ({"se": (2.0, 3.4), "clues": (24, 30)}, "--se 2.0..3.4 --clues 24..30"),
        ({"grade": 4}, "--grade 4"),
        ({"requires": "naked-pair"}, "--requires naked-pair"),
        ({"size": 6, "variants": ["diagonal"]}, "--size 6 --variant diagonal"),
    ],
)
def test_a_seed_gives_the_command_s_puzzles(clew, wish, options):
    puzzles = clewdoku.generate(3, seed=5, **wish)
    assert list(map(str, puzzles)) == clew("generate", "-n3", "--seed=5", *options.split())
    assert clewdoku.generate(seed=5, **wish) == puzzles[0]
    assert batch.generate(3, seed=5, threads=1, **wish).tolist() == [p.tolist() for p in puzzles]


@pytest.mark.parametrize(
    ("wish", "options"),
    [
        ({"with_": "cage", "size": 6}, "--with cage --size 6"),
        ({"with_": ["xv", "thermo"]}, "--with thermo --with xv"),
        ({"regions": "random", "size": 7}, "--regions random --size 7"),
    ],
)
def test_each_variant_keeps_its_own_rules(clew, wish, options):
    puzzles = clewdoku.generate(3, seed=5, **wish)
    assert list(map(str, puzzles)) == clew("generate", "-n3", "--seed=5", *options.split())
    assert clewdoku.generate(2, seed=5, exclude=puzzles[:1], **wish) == puzzles[1:]
    with pytest.raises(ValueError, match="own rules"):
        batch.generate(3, seed=5, **wish)


def test_isomorphs_of_the_excluded_are_passed_over(grids):
    assert (batch.generate(5, seed=1, exclude=grids[:3].swapaxes(1, 2)) == grids[3:8]).all()


def test_a_shortfall_keeps_what_was_made():
    with pytest.raises(clewdoku.ShortfallError, match="made 5 of 9") as raised:
        clewdoku.generate(9, seed=1, size=4, clues=16)
    assert len(raised.value.puzzles) == 5
    with pytest.raises(ValueError, match="17 clues"):
        clewdoku.generate(clues=16)
    with pytest.raises(ValueError, match="extreme"):
        clewdoku.generate(level="fiendish")
    with pytest.raises(TypeError, match="difficulty"):
        clewdoku.generate(difficulty="hard")


def test_a_dataset_has_true_traces_at_its_level(solves):
    data = training.dataset(train=8, test=3, seed=2, level="medium")
    traces = data.train + data.test
    assert (len(data.train), len(data.test)) == (8, 3)
    assert len({trace.puzzle.canonical() for trace in traces}) == 11
    for trace in traces:
        clewdoku.verify(trace)
        assert trace.puzzle.rate().level == "medium"
        assert solves(trace.grids()[-1], trace.puzzle)
    assert training.dataset(train=1, test=3, seed=2, level="medium").test == data.test


def test_isomorphs_fall_on_one_side_of_a_split(grids):
    twins = [Puzzle(grid).shuffle(seed) for seed, grid in enumerate(grids)]
    train, test = training.split([*grids, *twins], test=0.25)
    assert sorted([*train, *test]) == list(range(1200))
    assert not {*train % 600} & {*test % 600}
    assert 0.2 < len(test) / 1200 < 0.3
    assert not np.array_equal(test, training.split([*grids, *twins], test=0.25, seed=1)[1])
    with pytest.raises(clewdoku.ParseError, match="row 1"):
        training.split([twins[0], "junk"])


def test_a_split_is_the_same_in_every_release(grids):
    assert training.split(grids[:40], test=0.2, seed=3)[1].tolist() == [6, 10, 32, 35]


def test_pencil_marks_exclude_their_puzzle_and_keep_it_minimal():
    first, second = clewdoku.generate(2, seed=1)
    marks = clewdoku.Puzzle(first.to_text("pencil"))
    assert clewdoku.generate(seed=1, exclude=[marks]) == second
    assert marks.analyze().minimal
    assert marks.minimize() == first
