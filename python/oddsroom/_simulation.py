"""Simulations as values, which can be run whole, run in parts, or sent to another machine."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field

from . import _native
from ._arguments import Report, Source, parsed


@dataclass(frozen=True)
class Simulation:
    """All that fixes a result, with every file already read. A game's `simulation` makes one."""

    game: str
    experiment: str = field(repr=False)
    trials: int
    seed: int

    def run(self, *, threads: int | None = None, shard: str | None = None) -> Report:
        """Run it on so many threads, or on every core. A shard such as `"3/8"` is for `merge`."""
        return parsed(
            _native.simulate(self.game, self.experiment, self.trials, self.seed, threads, shard)
        )


def merge(shards: Iterable[Report | Source]) -> Report:
    """Join every shard of a run, from Python or from files, into exactly the whole run's result."""
    sources = [json.dumps(shard).encode() if isinstance(shard, dict) else shard for shard in shards]
    return parsed(_native.merge(sources))
