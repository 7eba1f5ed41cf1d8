"""Hunt the Wumpus: maps and simulation."""

from . import _native
from ._arguments import Count, Report, Source, parsed, seed_or_fresh, whole
from ._simulation import Simulation

__all__ = ["check", "sim", "simulation"]


def check(caves: Source) -> Report:
    """A map's one-way tunnels, loops, unreachable caves and dead ends."""
    return parsed(_native.wumpus_check(caves))


def simulation(
    caves: Source | None = None,
    *,
    rules: str = "classic",
    fair: bool = False,
    strategy: str = "bayes",
    games: Count = 10_000,
    seed: int | None = None,
) -> Simulation:
    """What `sim` would run, to be run later, in shards or on a cluster."""
    experiment = _native.wumpus_experiment(caves, rules, fair, strategy)
    return Simulation("wumpus", experiment, whole(games), seed_or_fresh(seed))


def sim(
    caves: Source | None = None,
    *,
    rules: str = "classic",
    fair: bool = False,
    strategy: str = "bayes",
    games: Count = 10_000,
    seed: int | None = None,
    threads: int | None = None,
) -> Report:
    """How often a strategy wins, and how its games end."""
    planned = simulation(caves, rules=rules, fair=fair, strategy=strategy, games=games, seed=seed)
    return planned.run(threads=threads)
