"""Blackjack: exact odds, charts, and a card counter's simulator."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, TypeAlias, TypedDict

from . import _native
from ._arguments import Count, Report, Source, parsed, seed_or_fresh, whole
from ._simulation import Simulation

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = [
    "Game",
    "Policy",
    "Table",
    "chart",
    "hand",
    "indices",
    "odds",
    "ramp",
    "sim",
    "simulation",
    "tabulate",
]

Cards: TypeAlias = str | Iterable[str | int]

Policy: TypeAlias = Callable[[int, int, bool, list[str]], str]
"""`policy(total, upcard, soft, legal)` gives one of the legal plays. An ace as upcard is 1."""


class Table(TypedDict, total=False):
    """Which game is played, and how."""

    rules: str
    penetration: float | str
    strategy: Source | Policy
    count: str
    deck_estimate: str
    indices: Source | None
    ramp: str | None


class Game(Table, total=False):
    """That, with the seats and the money."""

    seats: int
    sit_out_below: int | None
    rounds_per_hour: float
    bankroll: float | None
    risk: float | str | None
    unit: float
    hours: float


_TABLE: Table = {
    "rules": "",
    "penetration": 0.75,
    "strategy": "basic",
    "count": "Hi-Lo",
    "deck_estimate": "exact",
    "indices": None,
    "ramp": None,
}
_GAME: Game = {
    **_TABLE,
    "seats": 1,
    "sit_out_below": None,
    "rounds_per_hour": 100,
    "bankroll": None,
    "risk": None,
    "unit": 1,
    "hours": 100,
}


def odds(
    rules: str = "",
    *,
    seen: Cards = "",
    chart: Source | Policy | None = None,
    compare: bool = False,
    removal: bool = False,
) -> Report:
    """The exact house edge of the best play, or of a chart with its wrong cells."""
    source = None if chart is None else _as_source(chart)
    return parsed(_native.blackjack_odds(rules, _words(seen), source, compare, removal))


def hand(cards: Cards, up: str | int, *, rules: str = "", seen: Cards = "") -> Report:
    """The exact value of each play for a hand, and the dealer's chances."""
    return parsed(_native.blackjack_hand(rules, _words(cards), str(up), _words(seen)))


def chart(*, at: int | None = None, **table: Unpack[Table]) -> Report:
    """The best chart by totals, or a strategy's as its indices leave it at a count."""
    return parsed(_native.blackjack_chart(_filled(table, _TABLE), None if at is None else str(at)))


def tabulate(policy: Policy) -> str:
    """A policy's chart, as the CSV that the command line reads."""
    return _native.blackjack_tabulate(policy)


def indices(*, top: int | None = None, **table: Unpack[Table]) -> Report:
    """The count at which each play changes, ranked by worth."""
    report = parsed(_native.blackjack_indices(_filled(table, _TABLE)))
    return {**report, "indices": report["indices"][:top]}


def simulation(
    *, rounds: Count = "100M", seed: int | None = None, **game: Unpack[Game]
) -> Simulation:
    """What `sim` would run, to be run later, in shards or on a cluster."""
    filled = _filled(game, _GAME)
    experiment = _native.blackjack_experiment(filled, filled)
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
    rounds: Count = "100M",
    seed: int | None = None,
    threads: int | None = None,
    **game: Unpack[Game],
) -> Report:
    """The best bet at each count, with its win, SCORE and risk of ruin."""
    filled, limits = _filled(game, _GAME), (min_bet, spread, max_bet, chip)
    return parsed(
        _native.blackjack_ramp(filled, filled, limits, whole(rounds), seed_or_fresh(seed), threads)
    )


def _words(cards: Cards) -> str:
    return cards if isinstance(cards, str) else " ".join(map(str, cards))


def _as_source(strategy: Source | Policy) -> Source:
    return tabulate(strategy).encode() if callable(strategy) else strategy


def _filled(given: Mapping[str, Any], defaults: Mapping[str, Any]) -> dict[str, Any]:
    for key in given.keys() - defaults.keys():
        raise TypeError(f"unexpected keyword {key!r}; use {', '.join(defaults)}")
    filled = {**defaults, **given}
    shares = {
        key: str(filled[key]) for key in ("penetration", "risk") if filled.get(key) is not None
    }
    return {**filled, **shares, "strategy": _as_source(filled["strategy"])}
