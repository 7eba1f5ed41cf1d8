"""Hunt the Wumpus: maps and simulation."""

from . import _native
from ._arguments import Count, Report, Source, parsed, seed_or_fresh, whole
from ._simulation import Simulation

__all__ = ["check", "sim", "simulation"]


def check(caves: Source, *, sheet: str | None = None, range: str | None = None) -> Report:
    """A map's one-way tunnels, loops, unreachable caves and dead ends."""
    return parsed(_native.wumpus_check({"caves": caves, "sheet": sheet, "range": range}))


def simulation(
    caves: Source | None = None,
    *,
    rules: str = "classic",
    fair: bool = False,
    strategy: str = "bayes",
    games: Count = 10_000,
    seed: int | None = None,
    sheet: str | None = None,
    range: str | None = None,
) -> Simulation:
    """What `sim` would run, to be run later, in shards or on a cluster."""
    game = {"caves": caves, "rules": rules, "fair": bool(fair), "strategy": strategy}
    experiment = _native.wumpus_experiment({**game, "sheet": sheet, "range": range})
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
    sheet: str | None = None,
    range: str | None = None,
) -> Report:
    """How often a strategy wins, and how its games end."""
    planned = simulation(
        caves,
        rules=rules,
        fair=fair,
        strategy=strategy,
        games=games,
        seed=seed,
        sheet=sheet,
        range=range,
    )
    return planned.run(threads=threads)
