import pickle
import signal
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

import clewdoku
from clewdoku import Puzzle, batch

DTYPES = ["u1", "i1", "u2", "i2", "u4", "i4", "u8", "i8", ">i4", "f2", "f4", "f8"]


@pytest.mark.parametrize("dtype", DTYPES)
def test_any_dtype_shape_and_stride_is_solved(grids, solves, dtype):
    typed = grids.astype(dtype)
    unaligned = np.zeros(len(typed), [("pad", "u1"), ("cells", dtype, (9, 9))])
    unaligned["cells"] = typed
    views = [typed, typed.reshape(-1, 81), typed[::-3, ::-1], typed.swapaxes(1, 2)]
    views += [np.asfortranarray(typed.reshape(-1, 81)), np.broadcast_to(typed[0], (5, 9, 9))]
    for view in [*views, unaligned["cells"], typed[:0]]:
        solved = batch.solve(view)
        assert (solved.status == "solved").all()
        assert solved.solutions.shape == view.shape
        assert solves(solved.solutions, view)


def test_order_holds_for_any_number_of_threads(grids, solves):
    many = np.random.default_rng(0).permutation(np.tile(grids, (30, 1, 1)))
    many[::1000, 0, 0] = 10
    for threads in 1, 2, 7:
        solved = batch.solve(many, threads=threads)
        assert (
            list(solved.errors) == np.flatnonzero(~solved.ok).tolist() == [*range(0, 18000, 1000)]
        )
        assert solves(solved.solutions[solved.ok], many[solved.ok])


@pytest.mark.parametrize("value", [10, 256, 257, -1, -255, 2**32 + 1, 2.5, np.nan, np.inf])
def test_a_wrong_value_names_its_row_and_cell(grids, value):
    puzzles = grids[:4].astype(type(value))
    puzzles[2, 1, 3] = value
    solved = batch.solve(puzzles)
    assert solved.status.tolist() == ["solved", "solved", "error", "solved"]
    assert not solved.solutions[2].any()
    with pytest.raises(clewdoku.ParseError, match=r"row 2: r2c4 is "):
        solved.raise_for_status()


def test_other_blanks_are_read(grids):
    for puzzles in (
        np.where(grids, grids.astype(int), -1),
        np.where(grids, grids, np.nan),
        np.ma.masked_equal(np.where(grids, grids, 77), 77),
        pd.DataFrame(grids.reshape(-1, 81)),
        pd.DataFrame(grids.reshape(-1, 81), dtype="Int64").replace(0, pd.NA),
        grids.tolist(),
    ):
        assert (batch.to_array(puzzles).puzzles == grids).all()


@pytest.mark.parametrize("shape", [(81,), (9, 9), (5, 80), (5, 9, 8), (5, 3, 27), (5, 1, 9, 9), ()])
def test_a_wrong_shape_is_named(shape):
    with pytest.raises(ValueError, match="shape") as raised:
        batch.solve(np.zeros(shape, int))
    assert str(shape) in str(raised.value)


def test_a_ragged_row_is_named(grids, solves):
    puzzles = grids[:3].tolist()
    puzzles[0].pop()
    solved = batch.solve(puzzles)
    assert solved.errors[0].startswith("row 0: ")
    assert solves(solved.solutions[1:], grids[1:3])


def test_a_row_of_another_size_is_named(grids):
    small = [0] * 16
    assert batch.solve([small, *grids[:2]], unique=False).errors == {
        0: "row 0: the grid is 4x4, need 9x9"
    }
    solved = batch.solve([grids[0], small, small], unique=False)
    assert (list(solved.errors), solved.solutions.shape) == ([0], (3, 16))


def test_text_is_answered_as_the_command_answers_it(lines, clew):
    texts = [lines.hard, lines.multiple, lines.none, lines.hard[1:], f"{lines.extreme} a note"]
    texts.append(f"{clewdoku.generate(seed=1, variants='diagonal')}")
    printed = clew("solve", stdin="\n".join(texts))
    solved = batch.solve(texts)
    assert solved.status.tolist() == ["solved", "multiple", "none", "error", "solved", "solved"]
    ours = [line or status for line, status in zip(solved.solutions, solved.status, strict=True)]
    assert ours == [line.removesuffix(" multiple") for line in printed]
    assert batch.count(texts, 50).counts.tolist() == [
        1,
        Puzzle(lines.multiple).count(50),
        0,
        -1,
        1,
        1,
    ]


def test_a_pandas_column_keeps_its_index(lines):
    for dtype in object, "str", "string", "category":
        column = pd.Series([lines.hard, None, lines.none], list("xyz"), dtype)
        frame = batch.rate(column).to_pandas()
        assert frame["status"].to_dict() == {"x": "valid", "y": "error", "z": "none"}
        assert frame.loc["x", "level"] == "hard"
        assert frame.loc["y", "error"].startswith("row 1: ")


def test_odd_rows_fail_alone(lines):
    solved = batch.solve(iter([7, "\udc80", "", {}, Puzzle(lines.hard), lines.hard.encode()]))
    assert solved.status.tolist() == ["error"] * 4 + ["solved"] * 2
    assert len(batch.solve([])) == len(batch.rate([])) == len(batch.dedupe([])) == 0
    with pytest.raises(TypeError, match="many puzzles"):
        batch.solve(lines.hard)


def test_batches_agree_with_single_calls(grids):
    some = grids[:20]
    rated, se, explained = batch.rate(some), batch.rate_se(some), batch.explain(some)
    forms, prints = batch.canonical(some).puzzles, batch.fingerprint(some).fingerprints
    assert batch.level(some).level.tolist() == rated.level.tolist()
    for row, puzzle in enumerate(map(Puzzle, some)):
        own = rated.level[row], rated.score[row], rated.effort[row], rated.hardest[row]
        assert own == tuple(vars(puzzle.rate()).values())[:4]
        assert (se.er[row], se.ep[row], se.ed[row]) == tuple(vars(puzzle.rate_se()).values())
        assert explained.explanations[row] == puzzle.explain()
        assert Puzzle(forms[row]) == puzzle.canonical()
        assert bytes(prints[row]).hex() == puzzle.fingerprint
    assert pickle.loads(pickle.dumps(rated)).to_pandas().equals(rated.to_pandas())


def test_dedupe_keeps_the_first_of_each_kind(grids):
    puzzles = ["junk", *grids[:3], *np.rot90(grids[1:5], axes=(1, 2))]
    assert batch.dedupe(puzzles).keep.tolist() == [0, 1, 1, 1, 0, 0, 1, 1]


def test_other_grids_take_their_rules():
    blank = np.zeros((2, 16), np.int32)
    assert batch.count(blank).counts.tolist() == [288, 288]
    assert batch.count(blank, variants=["diagonal"]).counts.tolist() == [48, 48]
    assert "4x4, need 9x9" in batch.to_array(blank).errors[0]


def test_a_row_that_gives_up_does_so_alone(lines):
    counted = batch.count([lines.hard, lines.empty, lines.none], budget=10_000)
    assert counted.status.tolist() == ["solved", "gave-up", "none"]
    with pytest.raises(clewdoku.GaveUpError, match="row 1"):
        counted.raise_for_status()


ENDLESS = """
import signal, sys, threading, time
import numpy as np
from clewdoku import Puzzle, batch, generate

signal.signal(signal.SIGINT, signal.default_int_handler)
for call in [
    lambda: batch.count(np.zeros((1000, 81), int), 2**60),
    lambda: batch.canonical(np.broadcast_to(np.zeros(81, int), (10**8, 81))),
    lambda: Puzzle([0] * 81).count(2**60),
    lambda: generate(10**12),
    lambda: generate(clues=17, timeout=1e6),
]:
    # This thread can speak only if the call lets go of the GIL.
    threading.Timer(0.2, print, ["working"], {"flush": True}).start()
    try:
        call()
    except KeyboardInterrupt:
        print("interrupted", flush=True)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a POSIX signal")
def test_endless_calls_release_the_gil_and_answer_ctrl_c():
    command = [sys.executable, "-c", f"import signal; signal.alarm(120)\n{ENDLESS}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as child:
        for _ in range(5):
            assert child.stdout.readline() == "working\n"
            child.send_signal(signal.SIGINT)
            assert child.stdout.readline() == "interrupted\n"
    assert child.returncode == 0
