import json
import pickle

import numpy as np
import pytest

import clewdoku
from clewdoku import Mistake, Puzzle


@pytest.mark.parametrize("name", ["puzzles.txt", "stuck.txt"])
def test_a_path_is_the_command_s_and_passes_its_check(root, clew, name):
    file = root / "examples" / name
    for puzzle, line in zip(clewdoku.read(file), clew("explain", "--json", file), strict=True):
        path, theirs = puzzle.explain(), json.loads(line)
        assert path.to_dict() == {key: theirs[key] for key in theirs.keys() - {"line"}}
        assert clew("verify", stdin=path.to_json())[0].startswith("valid")
        clewdoku.verify(path)
        clewdoku.verify(line)


def test_a_forged_path_is_rejected(lines):
    forged = Puzzle(lines.hard).explain().to_dict()
    with pytest.raises(clewdoku.RejectedError, match="do not fill") as raised:
        clewdoku.verify({**forged, "steps": forged["steps"][:-1]})
    assert raised.value.step is None
    forged["steps"][2]["placements"][0]["cell"] = "r9c9"
    with pytest.raises(clewdoku.RejectedError) as raised:
        clewdoku.verify(forged)
    assert raised.value.step == 3
    with pytest.raises(clewdoku.ParseError):
        clewdoku.verify("{}")


def test_the_arrays_of_a_path_follow_its_steps(lines):
    path = Puzzle(lines.extreme).explain()
    grids, candidates = path.grids(), path.candidates()
    assert candidates.shape == (len(path) + 1, 9, 9, 9)
    assert (grids[0] == np.asarray(path.puzzle)).all()
    assert (candidates[-1] == np.eye(9, dtype=bool)[np.asarray(path.puzzle.solve()) - 1]).all()
    assert (candidates[1:] <= candidates[:-1]).all()
    for number, step in enumerate(path):
        for placed in step.placements:
            assert grids[number : number + 2, *placed.index].tolist() == [0, placed.digit]
        for gone in step.eliminations:
            marks = candidates[number : number + 2, *gone.index, gone.digit - 1]
            assert marks.tolist() == [True, False]
    assert path[20].before.explain()[0] == path[20]
    assert path[20].before.givens == path.puzzle


def test_few_techniques_get_stuck(lines):
    path = Puzzle(lines.hard).explain(techniques="easy")
    assert (path.solution, path.to_dict()["status"]) == (None, "stuck")
    assert path[-1].after.hint(techniques=["easy"]).step is None
    assert "x-wing" not in {step.technique for step in path[-1].after.steps(techniques="medium")}
    clewdoku.verify(path)


def test_a_hint_puts_mistakes_first(lines):
    entries = np.zeros((9, 9), int)
    entries[0, 0], entries[2, 0] = 8, 4
    game = Puzzle(lines.hard).with_entries(entries)
    hint = game.hint()
    assert hint.mistakes == (Mistake("r1c1", 8, "wrong-entry"),)
    assert (hint.step.before[0, 0], hint.step.before[2, 0]) == (0, 4)
    assert all(game.solve()[c.index] == c.digit for c in hint.step.placements)
    with pytest.raises(clewdoku.MistakesError, match="8 in r1c1"):
        game.explain()


@pytest.mark.parametrize(
    ("method", "marks"), [("place-finding", "dots"), ("paper", "subscript"), ("paper", "negative")]
)
def test_a_pencil_method_is_the_command_s(clew, lines, method, marks):
    path = Puzzle(lines.hard).follow(method, marks=marks)
    [line] = clew("explain", "--json", "--method", method, "--marks", marks, lines.hard)
    assert {**path.to_dict(), "line": 1} == json.loads(line)
    assert (path.tally is None, path.solution is None) == (method != "paper",) * 2
    assert pickle.loads(pickle.dumps(path)).tally_if_all_marked == path.tally_if_all_marked
    clewdoku.verify(path)
    with pytest.raises(clewdoku.MultipleSolutionsError):
        Puzzle(lines.multiple).follow(method)
