import subprocess
from xml.etree import ElementTree

import pytest

import clewdoku
from clewdoku import Puzzle


@pytest.fixture
def written(clew_path, tmp_path):
    """The bytes of the file that the command writes."""

    def write(name, *args):
        subprocess.run([clew_path, *args, "-o", tmp_path / name], check=True)
        return (tmp_path / name).read_bytes()

    return write


def texts_in(svg):
    return [text for text in ElementTree.fromstring(svg).itertext() if text.strip()]


@pytest.mark.parametrize("suffix", ["svg", "png", "pdf"])
def test_pictures_are_the_command_s(lines, written, tmp_path, suffix):
    puzzle = Puzzle(lines.hard)
    step = next(pair for pair in enumerate(puzzle.explain(), 1) if pair[1].technique == "w-wing")
    for picture, options in [
        (puzzle.render(marks="dots", title="É <b>"), ["--marks=dots", "--title=É <b>"]),
        (puzzle.solve().render(caption="Done"), ["--solution", "--caption=Done"]),
        (step[1].render(title="Next"), [f"--step={step[0]}", "--title=Next"]),
    ]:
        picture.save(tmp_path / f"ours.{suffix}")
        theirs = written(f"theirs.{suffix}", "render", lines.hard, *options)
        assert (tmp_path / f"ours.{suffix}").read_bytes() == theirs


def test_jupyter_gets_a_drawing(lines):
    puzzle = Puzzle(lines.hard)
    path = puzzle.explain()
    for value, digits in (puzzle, 27), (puzzle.solve(), 81), (puzzle.render(), 27):
        assert sum(text.isdigit() for text in texts_in(value._repr_svg_())) == digits
    for value, step in (path[0], path[0]), (puzzle.hint(), puzzle.hint().step):
        assert step.text in " ".join(texts_in(value._repr_svg_()))
    assert path._repr_html_().count("<li>") == len(path)


def test_a_walkthrough_has_every_step(lines, tmp_path):
    path = Puzzle(lines.hard).explain()
    path.save(tmp_path / "path.html", title="Mine & yours")
    page = (tmp_path / "path.html").read_text()
    assert "Mine &amp; yours" in page
    assert all(step.text in page for step in path)
    path.save(tmp_path / "path.pdf", page="a5")
    assert (tmp_path / "path.pdf").read_bytes().startswith(b"%PDF")


def test_a_design_gives_the_command_s_book(root, written):
    design = root / "examples/book.toml"
    ours = clewdoku.book(design=design, author="Ünal", mix={"easy": 8, "medium": 4}, printer=False)
    options = ["--author=Ünal", "--mix=easy=8,medium=4", "--no-printer"]
    assert ours.pdf() == written("book.pdf", "book", design, *options)
    assert ours.preview(3).encode() == written("3.svg", "book", design, "--preview=3", *options)
    assert "Ünal" in texts_in(ours._repr_svg_())


def test_a_book_takes_puzzles_and_passes_over_an_earlier_one(grids):
    options = {"mix": {"easy": 2}, "seed": 1, "printer": False}
    first = clewdoku.book(grids[:3], **options).puzzles
    assert len(first) == 5
    assert set(map(Puzzle, grids[:3])) < set(first)
    assert not set(clewdoku.book(exclude=first, **options).puzzles) & set(first)
    small = clewdoku.book(box=(3, 2), variants="diagonal", **options).puzzles[0]
    assert small == Puzzle(small.tolist(), box=(3, 2), variants="diagonal")


def test_sections_give_the_book_that_their_file_does(tmp_path, written, lines):
    (tmp_path / "mine.txt").write_text(lines.hard)
    design = tmp_path / "design.toml"
    design.write_text(
        """version = 2
        language = "de"
        printer = "kdp"
        puzzles.seed = 3
        text = [{ title = "Ende", body = "Danke.", place = "back" }]
        section = [
            { title = "Klein", puzzles = { mix = "1=2", size = 4 }, example = true, per-page = 2 },
            { title = "Meins", puzzles = { files = ["mine.txt"] } },
        ]"""
    )
    small = {"mix": {1: 2}, "size": 4}
    ours = clewdoku.book(
        language="de",
        printer="kdp",
        seed=3,
        texts=[{"title": "Ende", "body": "Danke.", "place": "back"}],
        sections=[
            {"title": "Klein", "puzzles": small, "example": True, "per_page": 2},
            {"title": "Meins", "puzzles": [lines.hard]},
        ],
    )
    assert ours.pdf() == written("book.pdf", "book", design) == clewdoku.book(design=design).pdf()
    assert not ours.can_be_bound
    assert ours.binding.startswith(f"{ours.page_count} pages, which cannot be bound")


def test_what_cannot_be_printed_is_named(root, lines):
    puzzle, book = Puzzle(lines.hard), clewdoku.book
    for call, exception, words in [
        (lambda: book([puzzle, lines.multiple]), clewdoku.MultipleSolutionsError, "row 1"),
        (lambda: book([puzzle, puzzle.shuffle(1)]), ValueError, "row 1: .* row 0"),
        (lambda: book([puzzle], exclude=[puzzle]), ValueError, "excluded"),
        (lambda: book([puzzle, "1"]), clewdoku.ParseError, "row 1"),
        (lambda: book(), ValueError, "puzzle"),
        (lambda: book(lines.hard), TypeError, "many puzzles"),
        (lambda: book([puzzle], per_page="two"), ValueError, "per_page"),
        (lambda: book([puzzle], pages=3), TypeError, "pages"),
        (lambda: book([puzzle], seed=3), ValueError, "mix"),
        (lambda: book(mix={"fiendish": 1}), ValueError, "extreme"),
        (lambda: book(design=root / "Cargo.toml"), ValueError, "Cargo.toml: .*version"),
        (lambda: puzzle.render(marks="stars"), ValueError, "dots"),
        (lambda: puzzle.render(title="数独").pdf(), ValueError, "no font has"),
        (lambda: puzzle.render().png(fonts=[root / "README.md"]), ValueError, "README.md: "),
        (lambda: puzzle.render().save("grid.gif"), ValueError, ".png"),
    ]:
        with pytest.raises(exception, match=words):
            call()


def test_a_failed_save_leaves_the_earlier_file(tmp_path, lines):
    resource = pytest.importorskip("resource")
    file, picture = tmp_path / "a.pdf", clewdoku.Puzzle(lines.hard).render()
    file.write_text("earlier")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        with pytest.raises(OSError, match=r"a\.pdf"):
            picture.save(file)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["earlier"]


def test_saving_spares_inputs_and_files_that_are_being_written(tmp_path, lines, clew_path):
    design, link, busy = tmp_path / "book.toml", tmp_path / "link.pdf", tmp_path / "busy.pdf"
    design.write_text("version = 1")
    link.symlink_to(design)
    volume = clewdoku.book([lines.hard], design=design)
    with pytest.raises(ValueError, match="is an input"):
        volume.save(link)
    assert design.read_text() == "version = 1"

    with subprocess.Popen([clew_path, "book", "-o", busy], stdin=subprocess.PIPE) as other:
        # The command locks its output before it reads, and this much fills any pipe.
        other.stdin.write(b"# a comment\n" * 100_000)
        with pytest.raises(BlockingIOError, match="another run"):
            volume.save(busy)
        other.communicate(lines.hard.encode())
    assert other.returncode == 0


def test_a_cover_is_the_command_s(clew_path, tmp_path):
    design, cover = tmp_path / "book.toml", tmp_path / "cover.pdf"
    design.write_text('version = 2\npuzzles = { mix = "1=3", seed = 1 }\ncover.accent = "#ff0000"')
    command = [clew_path, "book", design, "-o", tmp_path / "book.pdf", "--cover", cover]
    subprocess.run(command, check=True)
    assert clewdoku.book(design=design).cover_pdf() == cover.read_bytes()
    clewdoku.book(mix={1: 3}, seed=1, cover={"accent": "#ff0000"}).save_cover(tmp_path / "same.pdf")
    assert (tmp_path / "same.pdf").read_bytes() == cover.read_bytes()
    with pytest.raises(ValueError, match="no JPEG or PNG"):
        clewdoku.book(mix={1: 3}, cover={"picture": design})
