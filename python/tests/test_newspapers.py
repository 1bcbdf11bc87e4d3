import datetime
import subprocess

import pytest

import clewdoku
from clewdoku import Puzzle, batch


def test_puzzles_are_rated_picked_and_ordered_by_grade():
    puzzles = [clewdoku.generate(seed=1, grade=grade) for grade in (3, 1, 5)]
    assert [puzzle.rate().grade for puzzle in puzzles] == [3, 1, 5]
    assert batch.grade(puzzles).grade.tolist() == [3, 1, 5]
    assert batch.filter(puzzles, grade=(2, None)).keep.tolist() == [True, False, True]
    assert batch.sort(puzzles, "grade").order.tolist() == [1, 0, 2]
    with pytest.raises(ValueError, match="grades 1 to 3"):
        clewdoku.generate(grade=4, size=4)


def test_a_series_is_the_command_s(clew, clew_path, tmp_path):
    week = [1, 2, 3, 4, 5, 5, None]
    saturday, monday = clewdoku.daily("2027-01-30", datetime.date(2027, 2, 1), seed=3, grades=week)
    assert (monday.date, monday.grade) == (datetime.date(2027, 2, 1), 1)
    assert monday.previous == saturday.puzzle
    options = ["daily", "--seed=3", "--grades=1,2,3,4,5,5,-", "--date=2027-02-01"]
    assert clew(*options) == [f"{monday.puzzle} 2027-02-01 grade 1"]
    press = ["--width=85mm", "--lines=0.5pt,1.5pt", "--black", "-o", tmp_path / "day.pdf"]
    subprocess.run([clew_path, *options, *press], check=True)
    picture = monday.picture.for_print(width="85mm", lines=("0.5pt", "1.5pt"), black=True)
    assert picture.pdf() == (tmp_path / "day.pdf").read_bytes()
    with pytest.raises(ValueError, match="seven grades"):
        clewdoku.daily("2027-02-01", seed=3, grades=[1, 2])


def test_a_label_has_its_fields_filled():
    puzzle = Puzzle("1234341221434..1 ../Week 1", size=4)
    template = "{n:03} {date:%d.%m.} {annotation}"
    assert puzzle.label(template, n=7, date="2027-02-01") == "007 01.02. ../Week 1"
    assert puzzle.label("{annotation}.svg", file_name=True) == "Week-1.svg"
    with pytest.raises(ValueError, match="needs a date"):
        puzzle.label(template)
