"""Slot machines: the PAR sheet, the chance of ruin, and simulation."""

from . import _native
from ._arguments import Count, Report, Source, parsed, seed_or_fresh, whole
from ._simulation import Simulation

__all__ = ["odds", "ruin", "sim", "simulation"]


def odds(machine: Source = "lucky7") -> Report:
    """A machine's PAR sheet."""
    return parsed(_native.slots_odds(machine))


def ruin(
    machine: Source = "lucky7",
    *,
    credits: Count = 100,
    bet: Count = 1,
    spins: Count = 1000,
    goal: Count | None = None,
) -> Report:
    """The computed chance of going broke, within some spins and ever."""
    leave_at = None if goal is None else whole(goal)
    return parsed(_native.slots_ruin(machine, whole(credits), whole(bet), whole(spins), leave_at))


def simulation(
    machine: Source = "lucky7", *, spins: Count = "100M", seed: int | None = None
) -> Simulation:
    """What `sim` would run, to be run later, in shards or on a cluster."""
    return Simulation("slots", _native.slots_experiment(machine), whole(spins), seed_or_fresh(seed))


def sim(
    machine: Source = "lucky7",
    *,
    spins: Count = "100M",
    seed: int | None = None,
    threads: int | None = None,
) -> Report:
    """The return of spins that are really played, beside the exact one."""
    return simulation(machine, spins=spins, seed=seed).run(threads=threads)
