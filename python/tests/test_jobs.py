"""What the command and the package both ask of the library gives the same answers in both."""

import json
import pickle
from dataclasses import asdict

import pytest

import clewdoku
from clewdoku import Puzzle, batch


def test_check_has_the_whole_report(clew, lines):
    wrong = json.dumps({"puzzle": lines.hard, "solution": str(clewdoku.solve(lines.extreme))})
    game = Puzzle(lines.hard).with_entries("8" + "." * 80).to_text("json")
    statuses = []
    for text in lines.hard, lines.multiple, lines.none, wrong, game:
        verdict = Puzzle(text).check(minimal=True)
        said = json.loads(clew("check", "--minimal", "--json", stdin=text)[0])
        own = json.loads(json.dumps(asdict(verdict), default=str))
        said.setdefault("solutions", [said["solution"]] if "solution" in said else [])
        assert own == {key: said.get(key, None if key == "minimal" else []) for key in own}
        statuses.append((verdict.status, bool(verdict)))
    assert statuses[:4] == [
        ("valid", True),
        ("multiple", False),
        ("none", False),
        ("rejected", False),
    ]
    with pytest.raises(clewdoku.GaveUpError):
        Puzzle(lines.extreme).check(budget=1)


def test_any_engine_can_be_chosen(clew, lines):
    puzzle, open_grid = Puzzle(lines.hard), Puzzle([0] * 16)
    for engine in clewdoku.ENGINES:
        assert puzzle.solve(engine=engine) == puzzle.solve()
        assert batch.count([open_grid], engine=engine).counts.tolist() == [288]
    # Plain backtracking alone promises the least solution first.
    least = "123456789456789123789123456214365897365897214897214365531642978642978531978531642"
    assert batch.solve([lines.empty], unique=False, engine="simple").solutions[0] == least
    assert str(next(Puzzle(lines.empty).solutions(engine="simple"))) == least
    compared, said = puzzle.compare(), json.loads(clew("compare", "--json", lines.hard)[0])
    assert compared.agree
    assert [run.nodes for run in compared.engines] == [run["nodes"] for run in said["engines"]]
    assert [run.engine for run in puzzle.compare("dlx").engines] == ["dlx"]
    with pytest.raises(ValueError, match="unknown engine"):
        puzzle.count(engine="steam")


def test_values_change_the_score(lines, tmp_path):
    puzzle, file = Puzzle(lines.hard), tmp_path / "values.toml"
    ones = dict.fromkeys(clewdoku.TECHNIQUES, 1)
    file.write_text("[values]\n" + "".join(f"{name} = 1\n" for name in ones))
    steps = len(puzzle.explain())
    assert puzzle.rate(values=ones).score == steps
    assert batch.rate([puzzle], values=file).score.tolist() == [steps]
    with pytest.raises(ValueError, match="z-wing"):
        puzzle.rate(values={"z-wing": 1})


def test_filter_and_sort_are_the_commands(clew, grids, lines):
    rows = batch.to_lines(grids[:40]).puzzles
    rows[3] = lines.multiple
    text = "\n".join(rows)
    kept = batch.filter(rows, level=("medium", None), clues=(None, 25), requires="pointing")
    options = "--level", "medium..", "--clues", "..25", "--requires", "pointing"
    assert rows[kept.keep].tolist() == clew("filter", *options, stdin=text)
    assert batch.filter(rows, level="easy").status[3] == "multiple"
    ordered = batch.sort(rows, ["level", "clues"], reverse=True)
    assert rows[ordered.order].tolist() == clew("sort", "--by", "level,clues", "-r", stdin=text)
    assert ordered.rank[3] == 39
    assert len(batch.sort([]).order) == 0


def test_rules_may_be_given_as_text(clew):
    rule = "diagonal,cage:3:r1c1-r1c2"
    said = clew("count", "--size", 4, "--rule", rule, "." * 16)
    # Of the 48 diagonal grids, one in six starts with 1 and 2 in either order.
    assert Puzzle([0] * 16, rule=rule).count() == int(said[0]) == 8
    assert Puzzle("." * 16, size=4, rule=rule.split(",")).count() == 8


def test_true_candidates_are_those_of_the_solutions():
    thermo = clewdoku.rule("thermo", [(0, 0), (0, 1), (0, 2)])
    cage = clewdoku.rule("cage", 7, [(3, 0), (3, 1)])
    draft = clewdoku.Puzzle("." * 16, size=4, rule=[thermo, cage])
    seen = {
        (row, column, digit - 1)
        for solution in draft.solutions(engine="simple")
        for row, digits in enumerate(solution.tolist())
        for column, digit in enumerate(digits)
    }
    assert seen
    assert set(zip(*draft.true_candidates().nonzero(), strict=True)) == seen
    with pytest.raises(clewdoku.NoSolutionError, match="no digits can satisfy the 8 cage"):
        clewdoku.Puzzle("." * 16, size=4, rule="cage:8:r1c1-r1c2").true_candidates()


def test_a_killer_keeps_its_rules_in_pickles_and_batches():
    killer = clewdoku.generate(seed=1, size=6, with_="cage")
    twin = pickle.loads(pickle.dumps(killer.shuffle(3)))
    assert twin.fingerprint == killer.fingerprint
    assert list(batch.count([killer.to_text("iss"), twin.to_text()], 2).counts) == [1, 1]
