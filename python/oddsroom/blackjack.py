"""Blackjack: exact odds, charts, and a card counter's simulator."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, TypeAlias

from . import _native
from ._arguments import Report, Source, parsed
from ._counting import Game, Play, compare, indices, ramp, sim, simulation
from ._table import Policy, Table, as_source, tabulate

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = [
    "Game",
    "Play",
    "Policy",
    "Table",
    "chart",
    "compare",
    "hand",
    "indices",
    "odds",
    "ramp",
    "sim",
    "simulation",
    "tabulate",
]

Cards: TypeAlias = str | Iterable[str | int]

_TABLE: Table = {
    "rules": "",
    "penetration": 0.75,
    "strategy": "basic",
    "count": "Hi-Lo",
    "deck_estimate": "exact",
    "indices": None,
    "ramp": None,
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
    source = None if chart is None else as_source(chart)
    return parsed(_native.blackjack_odds(rules, _words(seen), source, compare, removal))


def hand(cards: Cards, up: str | int, *, rules: str = "", seen: Cards = "") -> Report:
    """The exact value of each play for a hand, and the dealer's chances."""
    return parsed(_native.blackjack_hand(rules, _words(cards), str(up), _words(seen)))


def chart(*, at: int | None = None, **table: Unpack[Table]) -> Report:
    """The best chart by totals, or a strategy's as its indices leave it at a count."""
    return parsed(_native.blackjack_chart(_filled(table, _TABLE), None if at is None else str(at)))


def _words(cards: Cards) -> str:
    return cards if isinstance(cards, str) else " ".join(map(str, cards))


def _filled(given: Mapping[str, Any], defaults: Mapping[str, Any]) -> dict[str, Any]:
    for key in given.keys() - defaults.keys():
        raise TypeError(f"unexpected keyword {key!r}; use {', '.join(defaults)}")
    filled = {**defaults, **given}
    shares = {
        key: str(filled[key]) for key in ("penetration", "risk") if filled.get(key) is not None
    }
    return {**filled, **shares, "strategy": as_source(filled["strategy"])}
