import json
import pickle

import pandas as pd
import pytest

import clewdoku
from clewdoku import Puzzle, batch


def test_a_climb_is_the_command_s(clew, lines):
    found = list(clewdoku.climb(lines.hard, change=2, rounds=3))
    assert [f"{each.puzzle} {each.se}" for each in found] == clew(
        "climb", "--change", 2, "--rounds", 3, lines.hard
    )
    assert {each.seed for each in found} == {Puzzle(lines.hard)}
    first = next(clewdoku.climb([lines.hard], by="score", change=1, at_least=0))
    assert (first.difficulty, first.round) == (first.puzzle.rate(), 1)
    with pytest.raises(clewdoku.MultipleSolutionsError):
        clewdoku.climb([lines.hard, lines.multiple])
    with pytest.raises(ValueError, match="cannot go with"):
        clewdoku.climb(lines.hard, change=1, add=2)


def test_patterns_are_kept_and_filters_are_the_command_s(clew, lines):
    near = Puzzle(lines.hard).near(change=1)
    assert [str(each) for each in near] == clew("near", "--change", 1, lines.hard)
    assert clewdoku.generate(seed=1, pattern=lines.hard, minimal=True).analyze().minimal
    both = [lines.hard, lines.extreme]
    assert batch.filter(both, minimal=True).keep.tolist() == [False, True]
    assert batch.filter(both, minimal=False, ep=1.2, ed=(1, 2), depth=1).keep.tolist() == [1, 0]


def test_a_draft_s_path_is_the_command_s_and_verifies(clew, lines):
    path = Puzzle(lines.multiple).explain(draft=True)
    [line] = clew("explain", "--draft", "--json", lines.multiple)
    assert {**pickle.loads(pickle.dumps(path)).to_dict(), "line": 1} == json.loads(line)
    assert len(path) > 0
    assert clewdoku.audit(path)
    explained = batch.explain([lines.multiple, lines.none], draft=True)
    assert explained.status.tolist() == ["multiple", "none"]
    assert explained.explanations == [path, None]


def test_a_path_that_only_says_it_is_stuck_is_rejected(lines):
    whole = Puzzle(lines.hard).explain().to_dict()
    lazy = {"puzzle": lines.hard, "status": "stuck", "steps": whole["steps"][:3]}
    verdict = clewdoku.audit(lazy)
    assert (bool(verdict), verdict.steps_held, verdict.placed, verdict.blanks) == (False, 3, 3, 51)
    with pytest.raises(clewdoku.RejectedError, match="not stuck"):
        clewdoku.verify(lazy)
    with pytest.raises(clewdoku.GaveUpError):
        clewdoku.verify(whole, timeout=0)
    clewdoku.verify(batch.explain([lines.hard], techniques="easy").explanations[0])


def test_claims_are_judged_alone_and_in_a_batch(lines):
    judged = Puzzle(lines.hard).judge("r1c1=8, r3c1=4, r3c1<>9")
    assert [claim.verdict for claim in judged.claims] == ["false", "true", "known"]
    assert (judged.status, judged.claims[1].technique) == ("rejected", "hidden-single")
    assert Puzzle(f"{lines.hard} r1c1=8 r3c1=4 r3c1<>9").judge() == judged

    claims = pd.Series([["r1c1=8", {"cell": "r3c1", "digit": 4}, "r3c1<>9"], float("nan"), "", ""])
    results = batch.judge([lines.hard, lines.hard, lines.none, "?"], claims)
    assert results.status.tolist() == ["valid", "valid", "none", "error"]
    assert [results.judgements[0], *results.judgements[2:]] == [judged, None, None]
    assert results.judgements[1].status == "stuck"
    with pytest.raises(ValueError, match="each of the 1 rows"):
        batch.judge([lines.hard], [])
