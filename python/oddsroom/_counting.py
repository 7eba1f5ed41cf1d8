"""The card counter's workbench: simulations, ramps, indices and comparisons."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, TypedDict

from . import _native
from ._arguments import Count, Report, Source, parsed, seed_or_fresh, whole
from ._simulation import Simulation
from ._table import Table, keywords

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Play(TypedDict, total=False):
    """Who else sits at the table, and when you do."""

    seats: int | str
    sit_out_below: int | None
    sit_in_at: int | None
    stand_up_below: int | None
    leave_at: int | None
    rounds_to_move: float
    ace_side_count: bool
    rounds_per_hour: float


class Game(Table, Play, total=False):
    """The table and the play, with the money."""

    bankroll: float | None
    risk: float | str | None
    unit: float
    hours: float


def indices(*, top: int | None = None, **table: Unpack[Table]) -> Report:
    """The count at which each play changes, ranked by worth."""
    report = parsed(_native.blackjack_indices(keywords(table, Table)))
    return {**report, "indices": report["indices"][:top]}


def simulation(
    *, rounds: Count = "100M", seed: int | None = None, **game: Unpack[Game]
) -> Simulation:
    """What `sim` would run, to be run later, in shards or on a cluster."""
    experiment = _native.blackjack_experiment(keywords(game, Game))
    return Simulation("blackjack", experiment, whole(rounds), seed_or_fresh(seed))


def sim(
    *,
    rounds: Count = "100M",
    seed: int | None = None,
    threads: int | None = None,
    **game: Unpack[Game],
) -> Report:
    """The win, SCORE and edge at each count of a strategy, a count and a ramp."""
    return simulation(rounds=rounds, seed=seed, **game).run(threads=threads)


def ramp(
    *,
    min_bet: int = 10,
    spread: float = 12,
    max_bet: int | None = None,
    chip: int | None = None,
    spots: int | None = None,
    rounds: Count = "100M",
    seed: int | None = None,
    threads: int | None = None,
    **game: Unpack[Game],
) -> Report:
    """The bets with the highest SCORE; with a bankroll and a risk, those that win most."""
    bets = {"min_bet": min_bet, "spread": spread, "max_bet": max_bet, "chip": chip, "spots": spots}
    asked = {**keywords(game, Game), **bets, "rounds": rounds}
    return parsed(_native.blackjack_ramp(asked, seed_or_fresh(seed), threads))


def compare(
    games: Source | None = None,
    *,
    rules: str | Sequence[str] = (),
    penetration: float | str | Sequence[float | str] = (),
    cut_off: float | Sequence[float] = (),
    count: str | Sequence[str] = (),
    deck_estimate: str | None = None,
    top: int | None = None,
    min_bet: int | None = None,
    spread: float | None = None,
    max_bet: int | None = None,
    chip: int | None = None,
    spots: int | None = None,
    seconds: float = 50,
    rounds: Count | None = None,
    seed: int | None = None,
    threads: int | None = None,
    sheet: str | None = None,
    range: str | None = None,
    **play: Unpack[Play],
) -> Report:
    """Games and counts in the order of their SCORE, each with its own indices and best ramp."""
    asked = {
        **keywords(play, Play),
        **{"games": games, "sheet": sheet, "range": range, "rules": rules, "count": count},
        **{"penetration": penetration, "cut_off": cut_off, "deck_estimate": deck_estimate},
        **{"min_bet": min_bet, "spread": spread, "max_bet": max_bet, "chip": chip},
        **{"spots": spots, "top": top, "rounds": rounds, "seconds": seconds},
    }
    return parsed(_native.blackjack_compare(asked, seed_or_fresh(seed), threads))
