"""Slot machines: the PAR sheet, the chance of ruin, simulation and tuning.

`sheet` and `range` point into the table of strips that a machine file names.
"""

from collections.abc import Sequence

from . import _native
from ._arguments import Count, Report, Source, parsed, seed_or_fresh, whole
from ._simulation import Simulation

__all__ = ["odds", "ruin", "sim", "simulation", "tune"]


def odds(
    machine: Source = "lucky7", *, sheet: str | None = None, range: str | None = None
) -> Report:
    """A machine's PAR sheet."""
    return parsed(_native.slots_odds(locals()))


def ruin(
    machine: Source = "lucky7",
    *,
    credits: Count = 100,
    bet: Count = 1,
    spins: Count = 1000,
    goal: Count | None = None,
    sheet: str | None = None,
    range: str | None = None,
) -> Report:
    """The computed chance of going broke, within some spins and ever."""
    return parsed(_native.slots_ruin(locals()))


def simulation(
    machine: Source = "lucky7",
    *,
    spins: Count = "100M",
    seed: int | None = None,
    sheet: str | None = None,
    range: str | None = None,
) -> Simulation:
    """What `sim` would run, to be run later, in shards or on a cluster."""
    experiment = _native.slots_experiment({"machine": machine, "sheet": sheet, "range": range})
    return Simulation("slots", experiment, whole(spins), seed_or_fresh(seed))


def sim(
    machine: Source = "lucky7",
    *,
    spins: Count = "100M",
    seed: int | None = None,
    threads: int | None = None,
    sheet: str | None = None,
    range: str | None = None,
) -> Report:
    """The return of spins that are really played, beside the exact one."""
    run = simulation(machine, spins=spins, seed=seed, sheet=sheet, range=range)
    return run.run(threads=threads)


def tune(
    machine: Source = "lucky7",
    *,
    rtp: float | str | Sequence[float | str],
    hit_frequency: float | str | None = None,
    bonus_frequency: float | str | None = None,
    volatility: float | None = None,
    max_stops: int | None = None,
    keep: str | Sequence[str] = (),
    sheet: str | None = None,
    range: str | None = None,
) -> Report:
    """The nearest machine that meets a brief. Its file is under "toml".

    Several returns give a family, as a list of such reports under "variants".
    """
    tuned = _native.slots_tune(locals())
    variants = [parsed(report) | {"toml": text} for report, text in tuned]
    return variants[0] if len(variants) == 1 else {"variants": variants}
