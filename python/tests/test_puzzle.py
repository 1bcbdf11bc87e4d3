import copy
import gzip
import io
import itertools
import json
import pickle

import numpy as np
import pytest

import clewdoku
from clewdoku import Puzzle


def test_every_form_gives_the_same_puzzle(lines):
    puzzle = Puzzle(lines.hard)
    rows = [[int(c) for c in lines.hard.replace(".", "0")[i : i + 9]] for i in range(0, 81, 9)]
    array = np.array(rows)
    forms = [
        rows,
        tuple(array.ravel().tolist()),
        [[digit or None for digit in row] for row in rows],
        [[str(digit or ".") for digit in row] for row in rows],
        [lines.hard[i : i + 9] for i in range(0, 81, 9)],
        list(array),
        array,
        array.ravel(),
        *(array.astype(dtype) for dtype in ("i1", "u2", "i4", ">i4", object)),
        tuple(map(tuple, rows)),
        np.asfortranarray(array, np.uint8),
        np.where(array, array, np.nan),
        np.ma.masked_equal(np.where(array, array, 77).astype(np.uint8), 77),
        lines.hard.encode(),
        lines.hard + "\r\n",
        puzzle,
        *(puzzle.to_text(format) for format in ("grid", "sdk", "csv", "json", "url")),
    ]
    assert [Puzzle(form) for form in forms] == [puzzle] * len(forms)
    assert (puzzle.tolist(), str(puzzle), puzzle[0, 1], puzzle.clues) == (rows, lines.hard, 6, 27)
    assert eval(repr(puzzle)) == puzzle
    assert len({puzzle, Puzzle(rows), Puzzle(rows, variants="diagonal")}) == 2


@pytest.mark.filterwarnings("ignore::clewdoku.ReadWarning")
def test_files_are_read_as_the_command_reads_them(root, clew):
    samples = root / "crates/formats/tests/samples"
    for name in json.loads((samples / "expected.json").read_text()):
        if name.startswith("bad-"):
            with pytest.raises(clewdoku.ParseError, match=name):
                list(clewdoku.read(samples / name))
            continue
        puzzles = list(clewdoku.read(samples / name))
        assert [p.to_text("json") for p in puzzles] == clew("convert", "--to=json", samples / name)
        assert pickle.loads(pickle.dumps(puzzles)) == puzzles


def test_reading_goes_on_past_a_bad_line_only_if_asked(lines):
    text = f"{lines.hard} first\n{lines.hard[1:]}\n{lines.extreme} é\n"
    with pytest.raises(clewdoku.ParseError, match="80 cells") as raised:
        list(clewdoku.read(io.StringIO(text)))
    assert pickle.loads(pickle.dumps(raised.value)).line == 2
    with pytest.warns(clewdoku.ReadWarning, match="80 cells"):
        puzzles = list(clewdoku.read(io.BytesIO(gzip.compress(text.encode())), errors="warn"))
    assert [puzzle.annotation for puzzle in puzzles] == ["first", "é"]


def test_a_file_s_own_exception_gets_through():
    class Failing(io.RawIOBase):
        def read(self, count):
            raise ConnectionResetError

    with pytest.raises(ConnectionResetError):
        list(clewdoku.read(Failing()))


@pytest.mark.parametrize(
    ("source", "exception", "words"),
    [
        ("1" * 80, clewdoku.ParseError, "80 cells"),
        ("", clewdoku.ParseError, "no puzzle"),
        (("." * 81 + "\n") * 2, clewdoku.ParseError, "several"),
        ([[0] * 9] * 8, clewdoku.ParseError, "8 rows"),
        ([[0] * 8, [0] * 10] + [[0] * 9] * 7, clewdoku.ParseError, "8"),
        (np.full((9, 9), 257), clewdoku.ParseError, "257"),
        (np.full((9, 9), 256, np.int16), clewdoku.ParseError, "256"),
        ([256] * 81, clewdoku.ParseError, "256"),
        (np.full((9, 9), 10), clewdoku.ParseError, "10"),
        (np.zeros((3, 27), np.uint8), clewdoku.ParseError, None),
        (None, TypeError, "None"),
        (10**80, TypeError, "dtype=str"),
    ],
)
def test_what_is_no_puzzle_is_refused(source, exception, words):
    with pytest.raises(exception, match=words):
        Puzzle(source)


def test_wrong_options_are_named(lines):
    puzzle = Puzzle(lines.hard)
    for call, exception, words in [
        (lambda: Puzzle(lines.hard, variant="diagonal"), TypeError, "variant"),
        (lambda: Puzzle(lines.hard, variants=["killer"]), ValueError, "windoku"),
        (lambda: Puzzle(puzzle.tolist(), size=4), ValueError, "4x4"),
        (lambda: Puzzle(lines.hard, box=3), TypeError, "pair"),
        (lambda: puzzle.count(0), ValueError, "limit"),
        (lambda: puzzle.solve(timeout=float("nan")), ValueError, "timeout"),
        (lambda: puzzle.solve(budget=1.5), TypeError, "budget"),
        (lambda: puzzle.explain(techniques="x-wig"), ValueError, "x-wig"),
        (lambda: puzzle.with_entries("11" + "." * 79), ValueError, "r1c2"),
        (lambda: Puzzle([0] * 16).rate_se(), ValueError, "classic"),
    ]:
        with pytest.raises(exception, match=words):
            call()


def test_solving_tells_the_outcomes_apart(lines, solves):
    assert solves(clewdoku.solve(lines.extreme), Puzzle(lines.extreme))
    assert solves(clewdoku.solve(lines.multiple, unique=False), Puzzle(lines.multiple))
    with pytest.raises(clewdoku.MultipleSolutionsError, match="differ in r"):
        clewdoku.solve(lines.multiple)
    with pytest.raises(clewdoku.NoSolutionError, match="row 1 has 5 twice"):
        clewdoku.solve(lines.none)
    with pytest.raises(clewdoku.GaveUpError, match="budget"):
        Puzzle(lines.empty).count(budget=100)
    with pytest.raises(clewdoku.GaveUpError, match="time"):
        Puzzle(lines.empty).count(2**60, timeout=0.01)


def test_solutions_match_the_published_counts(lines, solves):
    assert Puzzle([0] * 16).count() == len(set(Puzzle([0] * 16).solutions())) == 288
    assert Puzzle([0] * 16, variants="diagonal").count() == 48
    assert Puzzle(lines.empty).count(5000) == 5000
    some = list(itertools.islice(Puzzle(lines.empty).solutions(), 50))
    assert len(set(some)) == 50
    assert solves(some, [Puzzle(lines.empty)] * 50)


def test_ratings_are_the_command_s(lines, clew):
    puzzle = Puzzle(lines.hard)
    for found, command in (puzzle.rate(), "rate"), (puzzle.analyze(), "analyze"):
        assert vars(found).items() <= json.loads(clew(command, "--json", lines.hard)[0]).items()
    assert [f"{puzzle} {puzzle.rate_se()}"] == clew("rate", "--scale=se", lines.hard)


def test_isomorphs_share_a_form_and_a_fingerprint(lines, clew):
    puzzle, other = Puzzle(lines.hard), Puzzle(lines.hard).shuffle(7)
    turned = Puzzle(np.rot90(puzzle))
    assert other != puzzle
    assert other.canonical() == turned.canonical() == Puzzle(clew("canon", lines.hard)[0])
    assert other.fingerprint == turned.fingerprint != Puzzle(lines.extreme).fingerprint


def test_a_setter_s_tools_give_valid_puzzles(lines):
    minimal = Puzzle(lines.hard).minimize()
    assert minimal.analyze().minimal
    assert minimal.solve() == clewdoku.solve(lines.hard)
    best = Puzzle(lines.multiple).suggest(symmetry="none")[0]
    assert (best.puzzle.count(), best.count, best.exact) == (1, 1, True)
    assert best.level == best.puzzle.rate().level
    [clue] = best.changed
    assert (best.change, best.puzzle[clue.index]) == ("add", clue.digit)
    assert [p.count() for p in Puzzle(lines.multiple).near(remove=0, add=1, limit=2)] == [1, 1]


@pytest.mark.parametrize(("size", "exact"), [(4, True), (6, False)])
def test_a_suggestion_is_the_command_s(clew, size, exact):
    draft = Puzzle("1".ljust(size * size, "."), size=size)
    [ours] = draft.suggest(limit=1)
    [theirs] = json.loads(clew("suggest", "--json", "--limit=1", str(draft))[0])["suggestions"]
    assert theirs["changed"] == [{"cell": c.cell, "digit": c.digit} for c in ours.changed]
    assert (ours.count, ours.exact) == (theirs["count"], theirs["exact"])
    assert ours.exact is exact


def test_values_survive_pickling_and_copying(lines):
    puzzle = Puzzle(f"{lines.hard} a name")
    values = [puzzle, puzzle.solve(), puzzle.explain(), puzzle.hint(), puzzle.rate()]
    values += [puzzle.rate_se(), puzzle.explain()[3].after, Puzzle([0] * 36, box=(3, 2))]
    for twins in pickle.loads(pickle.dumps(values)), copy.deepcopy(values):
        assert twins == values
        assert twins[0].annotation == "a name"
    assert b"clewdoku._" not in pickle.dumps(values)


def test_the_pickles_of_the_first_release_still_load(root, lines):
    stored = (root / "python/tests/release-0.1.pickle").read_bytes()
    puzzle, solution, hint, rating = pickle.loads(stored)
    assert (str(puzzle), solution) == (lines.hard, clewdoku.solve(lines.hard))
    assert (hint.step.after[2, 0], rating.level) == (4, "hard")


@pytest.mark.parametrize("array", [np.zeros((3, 3), int), np.zeros((9, 9), bool)])
def test_an_array_that_is_no_grid_is_described(array):
    with pytest.raises(clewdoku.ParseError, match=rf"{array.dtype} in the shape \({len(array)},"):
        Puzzle(array)


def test_a_record_s_solution_and_fields_follow_its_puzzle():
    solution = "4321213434121243"
    puzzle = Puzzle(f'{{"id": 7, "puzzle": "4..1.1.43..2.2.3", "solution": "{solution}"}}', size=4)
    assert (puzzle.fields, str(puzzle.stated_solution)) == ({"id": 7}, solution)
    for moved in (puzzle.shuffle(1), puzzle.canonical(), pickle.loads(pickle.dumps(puzzle))):
        assert moved.stated_solution in list(moved.solutions())
        assert moved.fields == {"id": 7}
