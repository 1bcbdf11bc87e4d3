import pickle

import pytest

import clewdoku
from clewdoku import ParseError, Puzzle

PRINT = ".619..2..5.....4..8..........2..1....5.......9745.2......74.8.5....69..44..8..97."


def test_a_photograph_is_read_from_its_path_or_its_bytes(root):
    path = root / "examples/photo.jpg"
    [game] = clewdoku.read(path)
    assert game == Puzzle(path.read_bytes())
    assert game == Puzzle(PRINT).with_entries(str(game))
    assert game.givens == Puzzle(PRINT)
    assert [(mistake.cell, mistake.digit) for mistake in game.hint().mistakes] == [("r1c5", 8)]


def test_doubts_are_kept_with_a_puzzle():
    record = f'{{"format":"clewdoku","version":1,"puzzle":"{PRINT}","doubts":["r1c2"]}}'
    assert pickle.loads(pickle.dumps(Puzzle(record))).doubts == ("r1c2",)
    assert Puzzle(PRINT).doubts == ()


def test_a_damaged_picture_is_refused_with_the_cause():
    with pytest.raises(ParseError, match="cannot be decoded"):
        Puzzle(b"\x89PNG\r\n\x1a\n")
