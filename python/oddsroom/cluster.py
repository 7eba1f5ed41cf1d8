"""Simulations as shards on Dask. It needs the `cluster` extra."""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy
from math import ceil
from typing import TYPE_CHECKING

from ._arguments import Count, Report, whole
from ._simulation import Simulation, merge

if TYPE_CHECKING:
    from distributed import Client, Future

__all__ = ["run"]

# Enough that a slow or lost worker holds little up.
_TASKS_PER_THREAD = 4
# Some seconds of work. Dask cannot stop a running task, and workers may yet join.
_MOST_TRIALS_IN_A_SHARD = {"blackjack": 200_000_000, "slots": 100_000_000, "wumpus": 1_000}
# What a scheduler holds with ease.
_MOST_SHARDS = 100_000


def run(
    client: Client, simulations: Iterable[Simulation], *, shards: Count | None = None
) -> list[Report]:
    """The result of each simulation, in order, exactly as one machine would give it.

    Each is cut into so many `shards`, by default of some seconds each, and enough to keep every
    worker busy. Dask runs a lost worker's shards again. Workers need this package, and none of
    your files.
    """
    planned = list(simulations)
    threads = max(1, sum(client.nthreads().values()))
    least = ceil(_TASKS_PER_THREAD * threads / max(1, len(planned)))
    counts = [_shard_count(one, least) if shards is None else whole(shards) for one in planned]
    merged = [_submit(client, one, count) for one, count in zip(planned, counts, strict=True)]
    try:
        return list(client.gather(merged))
    except BaseException:
        client.cancel(merged)
        raise


def _shard_count(simulation: Simulation, least: int) -> int:
    by_work = ceil(simulation.trials / _MOST_TRIALS_IN_A_SHARD[simulation.game])
    return max(least, min(by_work, _MOST_SHARDS))


def _submit(client: Client, simulation: Simulation, count: int) -> Future[Report]:
    parts = [f"{part + 1}/{count}" for part in range(count)]
    # Handed over once, since it may hold a whole map.
    shared = client.submit(copy, simulation)
    merged: Future[Report] = client.submit(merge, client.map(_run_shard, parts, simulation=shared))
    return merged


def _run_shard(part: str, simulation: Simulation) -> Report:
    return simulation.run(threads=1, shard=part)
