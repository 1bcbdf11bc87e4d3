"""These run on a real cluster of worker processes, on loopback."""

import gzip
import os
import shutil
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from distributed import Client, WorkerPlugin
from fsspec.implementations.memory import MemoryFileSystem

import clewdoku
from clewdoku import batch, dask
from clewdoku.dask._answer import Stage
from clewdoku.dask._run import Run
from clewdoku.dask._store import Store


@pytest.fixture(scope="module", autouse=True)
def client():
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    # Two are killed, and Dask does not always replace one.
    with Client(n_workers=3, threads_per_worker=1, processes=True, **local) as client:
        yield client


@pytest.fixture
def collection(tmp_path, grids, lines):
    """Two files with notes, isomorphs, rules and bad lines. One is a compressed table."""
    first = [f"{line} note {n}" for n, line in enumerate(batch.to_lines(grids[:40]).puzzles)]
    first[5:5] = [lines.none, lines.multiple, lines.hard[1:], f"{lines.empty} x #rules=diagonal"]
    second = ["id,puzzle", *(f"7,{p}" for p in batch.to_lines(grids[30:50, ::-1]).puzzles)]
    files = tmp_path / "a.txt", tmp_path / "b.csv.gz"
    files[0].write_text("\n".join(first))
    files[1].write_bytes(gzip.compress("\n".join(second).encode()))
    return files


def text_of(report):
    return [line for file in report.files for line in Path(file).read_text().splitlines()]


@contextmanager
def before_task(client, name, action):
    """Have the workers call `action` as they start each task of that name."""

    class Hook(WorkerPlugin):
        def transition(self, key, start, finish, **_):
            if finish == "executing" and name in str(key):
                action()

    client.register_plugin(Hook(), name="hook")
    try:
        yield
    finally:
        client.unregister_worker_plugin("hook")


def kill_once(tally, nth):
    """An action that kills the worker which is the nth to take it. The tally lists them."""

    def action():
        with open(tally, "ab", buffering=0) as file:
            file.write(b"%15d\n" % os.getpid())
            if file.tell() == 16 * nth:
                os.kill(os.getpid(), signal.SIGKILL)

    return action


@pytest.mark.parametrize(
    ("job", "command"),
    [
        (dask.solve, "solve"),
        (dask.rate, "rate"),
        (dask.rate_se, "rate --scale se"),
        (dask.dedupe, "dedupe"),
    ],
)
def test_text_is_what_one_machine_prints(collection, tmp_path, clew, job, command):
    report = job(collection, tmp_path / "out", format="text", partition_rows=16)
    assert text_of(report) == clew(*command.split(), *collection)
    assert (len(report.files), report.rows, report.unreadable) == (5, len(text_of(report)), 1)


def test_parquet_has_every_row_and_feeds_the_next_job(collection, tmp_path):
    dask.dedupe(tmp_path / "[ab].*", tmp_path / "distinct", partition_rows=16)
    distinct = pd.read_parquet(tmp_path / "distinct")
    assert distinct["line"].tolist() == [*range(1, 45), *range(12, 22)]
    assert "80 cells" in distinct["error"][7]

    dask.rate(tmp_path / "distinct", tmp_path / "rated")
    rated, expected = pd.read_parquet(tmp_path / "rated"), batch.rate(distinct["puzzle"])
    assert rated["status"].tolist() == expected.status.tolist()
    assert rated["score"].fillna(-1).tolist() == expected.score.tolist()
    assert rated["annotation"][0] == "note 0"


def test_the_other_columns_of_parquet_are_kept_and_may_be_rules(tmp_path):
    puzzle, variants = "1..4........4..1", ["diagonal", None, "samurai"]
    table = pd.DataFrame({"id": [7, 8, 9], "puzzle": puzzle, "variant": variants})
    table.to_parquet(tmp_path / "in.parquet")
    dask.dedupe(tmp_path / "in.parquet", tmp_path / "out")
    out = pd.read_parquet(tmp_path / "out")
    assert out["puzzle"][:2].tolist() == [f"{puzzle} #rules=diagonal", puzzle]
    assert '"id":7' in out["annotation"][0]
    assert "samurai" in out["error"][2]


def test_dedupe_keeps_fields_and_bytes(tmp_path):
    lines = b'1..4........4..1 caf\xe9\n{"puzzle":"12.4........4..1","id":7}\n'
    (tmp_path / "in.txt").write_bytes(lines)
    with pytest.warns(clewdoku.ReadWarning):
        dask.dedupe(tmp_path / "in.txt", tmp_path / "out", format="text")
    (part,) = (tmp_path / "out").glob("part-*")
    assert part.read_bytes() == b'1..4........4..1 caf\xe9\n12.4........4..1 {"id":7}\n'


@pytest.mark.parametrize("wish", [{"level": "medium"}, {"size": 4, "clues": 15}])
def test_generating_gives_one_machine_s_puzzles(tmp_path, wish):
    report = dask.generate(18, tmp_path, seed=9, format="text", partition_rows=7, **wish)
    assert text_of(report) == list(map(str, clewdoku.generate(18, seed=9, **wish)))


def test_generating_passes_over_what_is_excluded(tmp_path):
    # More than would pass for the end of the seed, were they repeats.
    earlier = batch.to_lines(batch.generate(1203, seed=9, size=6)[3:, ::-1]).puzzles
    file, wish = tmp_path / "earlier.txt", {"seed": 9, "size": 6}
    file.write_text("\n".join(earlier))
    report = dask.generate(500, tmp_path / "out", exclude=file, format="text", **wish)
    assert text_of(report) == list(map(str, clewdoku.generate(500, exclude=earlier, **wish)))
    with pytest.raises(FileExistsError, match="exclude"):
        dask.generate(500, tmp_path / "out", format="text", **wish)
    file.write_text(f"{earlier[0]}\n{earlier[1][1:]}")
    with pytest.raises(clewdoku.ParseError, match=r"earlier\.txt:2: 35 cells"):
        dask.generate(1, tmp_path / "other", exclude=file, **wish)


def test_generating_stops_where_one_machine_does(tmp_path):
    with pytest.raises(clewdoku.ShortfallError) as alone:
        clewdoku.generate(1000, seed=1, size=4, clues=16)
    with pytest.raises(clewdoku.ShortfallError, match="no more distinct"):
        dask.generate(1000, tmp_path, seed=1, size=4, clues=16)
    assert pd.read_parquet(tmp_path)["puzzle"].tolist() == list(map(str, alone.value.puzzles))


def test_a_rerun_does_only_what_is_unfinished(collection, tmp_path):
    output = tmp_path / "out"
    first = dask.solve(collection, output, format="text", partition_rows=16)
    expected = text_of(first)
    Path(first.files[0]).write_text("left alone\n")
    assert dask.solve(collection, output, format="text", partition_rows=16).skipped == 5
    os.remove(first.files[2])
    again = dask.solve(collection, output, format="text", partition_rows=16)
    assert (first.skipped, again.skipped) == (0, 4)
    assert text_of(again) == ["left alone", *expected[16:]]


def test_another_job_s_directory_is_refused(collection, tmp_path):
    dask.solve(collection, tmp_path / "out")
    with pytest.raises(FileExistsError, match="unique"):
        dask.solve(collection, tmp_path / "out", unique=False)
    collection[0].write_text("." * 81)
    with pytest.raises(FileExistsError, match="inputs"):
        dask.solve(collection, tmp_path / "out")
    with pytest.raises(FileExistsError, match="other files"):
        dask.solve(collection, tmp_path)
    with pytest.raises(FileNotFoundError, match="nothing"):
        dask.solve(tmp_path / "nothing*", tmp_path / "new")


def test_a_job_of_the_first_release_goes_on(root, tmp_path):
    shutil.copytree(root / "python/tests/release-0.1-job", tmp_path, dirs_exist_ok=True)
    wish = {"seed": 1, "size": 6, "generator": 1}
    report = dask.generate(4, tmp_path, format="text", partition_rows=2, **wish)
    assert (report.skipped, text_of(report)) == (1, list(map(str, clewdoku.generate(4, **wish))))


def test_a_slow_puzzle_holds_back_no_other(client, tmp_path, lines):
    easy = str(clewdoku.generate(seed=1, level="easy"))
    puzzles, file, output = [easy] * 20, tmp_path / "in.txt", tmp_path / "out"
    puzzles[3] = puzzles[15] = lines.slow
    file.write_text("\n".join(puzzles))
    gate, files = tmp_path / "gate", [output / f"part-000000-0000000{n}.parquet" for n in (0, 1)]

    def make_row_3_wait_for_the_gate():
        settle = Stage.settle

        def gated(stage, partition, row):
            while (partition, row) == ("000000-00000000", 3) and not gate.exists():
                time.sleep(0.02)
            settle(stage, partition, row)

        Stage.settle = gated

    def second_partition_is_finished():
        return all(map(Path.exists, files)) and len(os.listdir(output / "_work/drafts")) == 1

    client.run(make_row_3_wait_for_the_gate)
    with ThreadPoolExecutor() as pool:
        job = pool.submit(dask.rate_se, file, output, patience=0.01, partition_rows=10)
        try:
            while not (job.done() or second_partition_is_finished()):
                time.sleep(0.02)
            shutil.copytree(output, tmp_path / "early", ignore=shutil.ignore_patterns("*.partial"))
        finally:
            gate.touch()
        job.result()
    early, final = pd.read_parquet(tmp_path / "early"), pd.read_parquet(output)
    assert early["status"][3] == "pending"
    assert (early["status"][4:10] == "valid").any()
    assert early[10:].equals(final[10:])
    assert final["er"].tolist() == batch.rate_se(puzzles).er.tolist()

    # The copy is what a crash would have left.
    assert dask.rate_se(file, tmp_path / "early", partition_rows=10).skipped == 1
    assert pd.read_parquet(tmp_path / "early").equals(final)


@pytest.mark.parametrize(("job", "task"), [(dask.rate, "rate"), (dask.dedupe, "shuffle")])
def test_every_row_comes_once_though_a_worker_is_killed(client, tmp_path, grids, job, task):
    puzzles, file = batch.to_lines(grids[:300]).puzzles.tolist(), tmp_path / "in.txt"
    file.write_text("\n".join(puzzles + puzzles[::2] * (job is dask.dedupe)))

    with before_task(client, task, kill_once(str(tmp_path / "tally"), 7)):
        job(file, tmp_path / "out", partition_rows=20)

    killed = int((tmp_path / "tally").read_text().split()[6])
    assert killed not in client.run(os.getpid).values()
    table = pd.read_parquet(tmp_path / "out")
    assert table["line"].tolist() == list(range(1, 301))
    assert table["puzzle"].tolist() == puzzles
    if job is dask.rate:
        assert np.array_equal(table["score"], batch.rate(puzzles).score)


def test_subfolders_are_read_and_an_output_may_have_any_name(tmp_path, lines):
    (tmp_path / "in/deeper").mkdir(parents=True)
    (tmp_path / "in/a.txt").write_text(lines.hard)
    (tmp_path / "in/deeper/b.txt").write_text(lines.none)
    for _ in range(2):
        report = dask.solve(tmp_path / "in", tmp_path / "in/out[1]", format="text")
        assert text_of(report) == [str(clewdoku.solve(lines.hard)), "none"]


def test_an_object_store_may_have_marker_keys_and_brackets():
    class Marked(MemoryFileSystem):
        def ls(self, path, detail=True, **options):
            found = super().ls(path, detail, **options)
            return found if detail else [path.rstrip("/") + "/", *found]

    store = Store(Marked(), "/bucket/out[1]")
    store.write("part-0", b"whole")
    store.write("_work/input/0", b"draft")
    store.remove("_work")
    assert store.names() == {"part-0"}
    assert store.files.cat_file(store.path("part-0")) == b"whole"


def test_a_directory_takes_one_job_at_a_time(tmp_path, lines):
    (tmp_path / "in.txt").write_text(lines.hard)
    with Run(tmp_path / "out", {}, 1, {}), pytest.raises(BlockingIOError, match="another job"):
        dask.solve(tmp_path / "in.txt", tmp_path / "out")
