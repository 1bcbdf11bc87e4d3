"""Files too large or too slow for one machine, on any Dask cluster.

Each function reads `inputs`, works on partitions of `partition_rows` puzzles, and writes a file for
each into the directory `output`. In the order of their names, those files have the results of one
machine. Calling it again skips the partitions that are finished.

This needs the extra: `pip install "clewdoku[dask]"`, on the workers too.
"""

from functools import partial
from typing import Any, Unpack

from .. import batch
from .._options import Rules, Values, limits, natural, values_of
from .._paths import StrPath
from .._wish import Wish, generator

try:
    from . import _jobs
    from ._answer import Stage, answer_all
    from ._intake import Inputs, cut_all, cut_partition, sources_of
    from ._repeats import find_repeats, publish_fresh
    from ._run import Options, Report, Run, split_options
    from ._seed import cut_excluded, generate_all
except ModuleNotFoundError as error:
    raise ImportError(f'{error}; clewdoku.dask needs: pip install "clewdoku[dask]"') from error

__all__ = ["Options", "Report", "dedupe", "generate", "rate", "rate_se", "solve"]


class _Reading(Options, Rules, total=False):
    pass


class _Wishing(Options, Wish, total=False):
    pass


def solve(
    inputs: Inputs,
    output: StrPath,
    *,
    unique: bool = True,
    engine: str | None = None,
    partition_rows: int = 250_000,
    budget: int | None = None,
    timeout: float | None = None,
    **options: Unpack[_Reading],
) -> Report:
    """Solve each puzzle. Its column is `solution`."""
    job = _jobs.Solve(limits(budget, timeout), unique, engine)
    # A wrong option is refused before the directory is claimed.
    batch.solve([], engine=engine)
    return _answer(job, inputs, output, partition_rows, options)


def rate(
    inputs: Inputs,
    output: StrPath,
    *,
    values: Values | None = None,
    partition_rows: int = 10_000,
    budget: int | None = None,
    timeout: float | None = None,
    **options: Unpack[_Reading],
) -> Report:
    """Rate each puzzle. Its columns are `level`, `score`, `effort` and `hardest`."""
    job = _jobs.Rate(limits(budget, timeout), values_of(values))
    batch.rate([], values=job.values)
    return _answer(job, inputs, output, partition_rows, options)


def rate_se(
    inputs: Inputs,
    output: StrPath,
    *,
    partition_rows: int = 1000,
    budget: int | None = None,
    timeout: float | None = None,
    **options: Unpack[Options],
) -> Report:
    """Rate each puzzle on the scale of Sudoku Explainer. Its columns are `er`, `ep` and `ed`."""
    return _answer(_jobs.RateSE(limits(budget, timeout)), inputs, output, partition_rows, options)


def dedupe(
    inputs: Inputs,
    output: StrPath,
    *,
    partition_rows: int = 250_000,
    **options: Unpack[_Reading],
) -> Report:
    """Keep the first of each set of isomorphic puzzles, and the records that cannot be read."""
    settings, rules = split_options(options)
    sources = sources_of(inputs, output, rules, settings)
    task = {"job": "dedupe", "rules": rules, "inputs": [source.identity for source in sources]}
    with Run(output, task, partition_rows, settings) as run:
        if run.report is None:
            cut = cut_all(run, sources, rules, run.rows)
            load = partial(cut_partition, run.store)
            find_repeats(run, cut.names, load)
            run.finish(cut.names, publish_fresh(run, cut.names, load), cut.unreadable)
    return run.result()


def generate(
    count: int,
    output: StrPath,
    *,
    seed: int,
    exclude: Inputs = (),
    partition_rows: int = 1000,
    budget: int | None = None,
    timeout: float | None = None,
    **options: Unpack[_Wishing],
) -> Report:
    """Make the puzzles of `clewdoku.generate`. Their column is `puzzle`.

    None is isomorphic to a puzzle in the files of `exclude`, such as an earlier job's output.
    """
    settings, wish = split_options(options)
    count, seed = natural("count", count), natural("seed", seed)
    wish["generator"] = generator(seed, wish).version
    job = _jobs.Generate(limits(budget, timeout), seed, wish)
    rows = min(natural("partition_rows", partition_rows, 1), max(count, 1))
    rules: Any = {key: wish[key] for key in Rules.__annotations__ if key in wish}
    if rules.get("regions") == "random":
        del rules["regions"]
    sources = sources_of(exclude, output, rules, settings)
    task = {**job.describe(), "count": count, "exclude": [s.identity for s in sources] or None}
    with Run(output, task, rows, settings) as run:
        if run.report is None:
            generate_all(run, job, count, cut_excluded(run, sources, rules))
    return run.result()


def _answer(job: _jobs.Job, inputs: Inputs, output: StrPath, rows: int, options: Any) -> Report:
    settings, rules = split_options(options)
    sources = sources_of(inputs, output, rules, settings)
    task = {**job.describe(), "rules": rules, "inputs": [source.identity for source in sources]}
    with Run(output, task, rows, settings) as run:
        if run.report is None:
            cut = cut_all(run, sources, rules, run.rows)
            load = partial(cut_partition, run.store)
            answer_all(run, Stage(run.store, job, load, run.target, run.patience), cut.names)
            run.finish(cut.names, cut.rows, cut.unreadable)
    return run.result()
