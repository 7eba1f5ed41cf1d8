"""Simulations as shards on Dask. It needs the `cluster` extra."""

from __future__ import annotations

from collections.abc import Iterable
from math import ceil
from typing import TYPE_CHECKING

from ._arguments import Report, whole
from ._simulation import Simulation, merge

if TYPE_CHECKING:
    from distributed import Client

__all__ = ["run"]

# Enough that a slow or lost worker holds little up.
_TASKS_PER_THREAD = 4


def run(
    client: Client, simulations: Iterable[Simulation], *, shards: int | None = None
) -> list[Report]:
    """The result of each simulation, in order, exactly as one machine would give it.

    Each is cut into so many `shards`, by default enough to keep every worker busy. Dask runs a
    lost worker's shards again. Workers need this package, and none of your files.
    """
    planned = list(simulations)
    if shards is None:
        threads = max(1, sum(client.nthreads().values()))
        shards = ceil(_TASKS_PER_THREAD * threads / max(1, len(planned)))
    parts = [f"{part + 1}/{shards}" for part in range(whole(shards))]
    merged = [
        client.submit(merge, [client.submit(_run_shard, simulation, part) for part in parts])
        for simulation in planned
    ]
    try:
        return list(client.gather(merged))
    except BaseException:
        client.cancel(merged)
        raise


def _run_shard(simulation: Simulation, part: str) -> Report:
    return simulation.run(threads=1, shard=part)
