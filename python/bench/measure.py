"""Speed and memory of the installed package. The manual has the figures."""

import argparse
import itertools
import multiprocessing
import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

import clewdoku
from clewdoku import batch


def best_times(runs: int, *sides: Callable[[], object]) -> list[float]:
    """The least seconds on the clock for each side. They take turns."""
    best = [float("inf")] * len(sides)
    for _, (index, side) in itertools.product(range(runs), enumerate(sides)):
        start = time.perf_counter()
        side()
        best[index] = min(best[index], time.perf_counter() - start)
    return best


def lines_of(args: argparse.Namespace) -> list[str]:
    """The file's puzzles, repeated or cut to the number that was asked for."""
    lines = [str(puzzle) for puzzle in itertools.islice(clewdoku.read(args.file), args.puzzles)]
    return list(itertools.islice(itertools.cycle(lines), args.puzzles))


def array(args: argparse.Namespace) -> None:
    """Compare batch.solve with `clew solve`, both on all cores."""
    lines = lines_of(args)
    grids = batch.to_array(lines).puzzles
    inputs = {
        "uint8": grids,
        "int64": grids.astype(np.int64),
        "uint8, strided": np.asfortranarray(grids),
        "strings": lines,
    }
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "puzzles.txt")
        file.write_text("\n".join(lines) + "\n")
        command = [args.clew, "solve", file]
        printed = subprocess.run(command, stdout=subprocess.PIPE, text=True).stdout.splitlines()
        for name, puzzles in inputs.items():
            solutions = batch.to_lines(batch.solve(puzzles).solutions).puzzles
            if [line[:81] for line in printed] != solutions.tolist():
                sys.exit(f"the solutions of {name} differ from the command's")
        theirs, *ours = best_times(
            args.runs,
            lambda: subprocess.run(command, stdout=subprocess.DEVNULL),
            *(lambda puzzles=puzzles: batch.solve(puzzles) for puzzles in inputs.values()),
        )
    print(f"{'clew solve':16}{1e6 * theirs / len(lines):7.3f} µs a puzzle")
    for name, seconds in zip(inputs, ours, strict=True):
        print(f"{name:16}{1e6 * seconds / len(lines):7.3f} µs, {theirs / seconds:.0%} of its speed")


def memory(args: argparse.Namespace) -> None:
    """Measure how far batch.solve raises the peak memory of a new process, on Linux."""
    grids = batch.to_array(lines_of(args)).puzzles
    for dtype in "uint8", "int64":
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            extra, size = pool.apply(extra_memory, (grids, dtype))
        print(f"{dtype}: {extra / 1e6:.0f} MB beyond {size / 1e6:.0f} MB, {extra / size:.2f} times")


def extra_memory(grids: NDArray[np.uint8], dtype: str) -> tuple[int, int]:
    """The bytes that solving adds at its peak, results included, and those of the array."""

    def kilobytes(name: str) -> int:
        status = Path("/proc/self/status").read_text()
        return int(status.partition(f"{name}:")[2].split()[0])

    puzzles = grids.astype(dtype)
    Path("/proc/self/clear_refs").write_text("5")  # Resets the peak.
    before = kilobytes("VmRSS")
    assert len(batch.solve(puzzles).status) == len(puzzles)
    return 1024 * (kilobytes("VmHWM") - before), puzzles.nbytes


def single(args: argparse.Namespace) -> None:
    """Compare a Python loop over solve with the same loop in Rust."""
    lines = lines_of(args)
    grids = batch.to_array(lines).puzzles
    inputs: dict[str, Any] = {
        "Puzzle": [clewdoku.Puzzle(line) for line in lines],
        "string": lines,
        "uint8 array": list(grids),
        "int64 array": list(grids.astype(np.int64)),
        "nested lists": grids.tolist(),
    }

    def loop(puzzles: list[Any]) -> None:
        for puzzle in puzzles:
            clewdoku.solve(puzzle)

    native, *ours = best_times(
        args.runs,
        # Under a bound on counted work, a batch solves its puzzles one by one.
        lambda: batch.solve(grids, threads=1, budget=2**63),
        *(lambda puzzles=puzzles: loop(puzzles) for puzzles in inputs.values()),
    )
    print(f"{'in Rust':16}{1e6 * native / len(lines):6.2f} µs a puzzle")
    for name, seconds in zip(inputs, ours, strict=True):
        print(f"{name:16}{1e6 * (seconds - native) / len(lines):+6.2f} µs")


def cluster(args: argparse.Namespace) -> None:
    """Compare two Dask workers with one, and with no Dask, as they rate a file."""
    from distributed import Client

    from clewdoku import dask

    lines = lines_of(args)
    local = {"threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with tempfile.TemporaryDirectory() as folder:
        file, warm_up = Path(folder, "puzzles.txt"), Path(folder, "warm-up.txt")
        file.write_text("\n".join(lines) + "\n")
        warm_up.write_text("\n".join(lines[:8]) + "\n")

        def rate(inputs: Path, rows: int) -> None:
            dask.rate(inputs, tempfile.mkdtemp(dir=folder), partition_rows=rows)

        def seconds(workers: int) -> float:
            # Even an idle cluster takes time from the cores, so there is only one at a time.
            with Client(n_workers=workers, **local):
                rate(warm_up, 1)
                return best_times(1, lambda: rate(file, len(lines) // 40 + 1))[0]

        turns = [(seconds(1), seconds(2)) for _ in range(args.runs)]
    first, second = map(min, zip(*turns, strict=True))
    [plain] = best_times(1, lambda: batch.rate(lines, threads=1))
    print(f"one thread, no Dask {plain:.2f} s, one worker {first:.2f} s, two {second:.2f} s")
    print(f"two workers are {first / second:.2f} times as fast as one")


def cost(args: argparse.Namespace) -> None:
    """Estimate from a random sample of a file what rating two million such puzzles takes."""
    sample = random.Random(0).sample(list(clewdoku.read(args.file)), args.puzzles)
    for rate in clewdoku.Puzzle.rate, clewdoku.Puzzle.rate_se:
        times = []
        for puzzle in sample:
            start = time.process_time()
            rate(puzzle)
            times.append(time.process_time() - start)
        mean, error = statistics.mean(times), statistics.stdev(times) / len(times) ** 0.5
        print(
            f"{rate.__name__}: mean {mean:.3f} ± {error:.3f} s of CPU, longest {max(times):.2f} s; "
            f"two million take {2e6 * mean / 3600:.0f} core hours"
        )
    print(f"peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


def main() -> None:
    """Make the measurement that the command line names."""
    sizes = {array: 500_000, memory: 1_000_000, single: 20_000, cluster: 20_000, cost: 50}
    parser = argparse.ArgumentParser(description=__doc__)
    measurements = parser.add_subparsers(required=True)
    for measure, size in sizes.items():
        own = measurements.add_parser(measure.__name__, help=measure.__doc__)
        own.add_argument("file", help="puzzles that have one solution each")
        own.add_argument("--puzzles", type=int, default=size, help="how many to use")
        own.add_argument("--runs", type=int, default=5, help="the turns of which the best counts")
        own.add_argument("--clew", default=os.path.join("target", "release", "clew"))
        own.set_defaults(measure=measure)
    args = parser.parse_args()
    args.measure(args)


if __name__ == "__main__":
    main()
