"""Blackjack: exact odds, charts, and a card counter's simulator."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, TypeAlias

from . import _native
from ._arguments import Report, Source, parsed
from ._counting import Game, Play, compare, indices, ramp, sim, simulation
from ._table import Policy, Table, as_source, keywords, tabulate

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
    "side",
    "sim",
    "simulation",
    "tabulate",
]

Cards: TypeAlias = str | Iterable[str | int]


def odds(
    rules: str = "",
    *,
    seen: Cards = "",
    chart: Source | Policy | None = None,
    compare: bool = False,
    removal: bool = False,
    outcomes: bool = False,
    sheet: str | None = None,
    range: str | None = None,
) -> Report:
    """The exact house edge of the best play, or of a chart with its wrong cells.

    `outcomes` adds the chance of each net result of a round, and its variance.
    """
    source = None if chart is None else as_source(chart)
    extras = {"compare": compare, "removal": removal, "outcomes": outcomes}
    file = {"chart": source, "sheet": sheet, "range": range}
    return parsed(_native.blackjack_odds({"rules": rules, "seen": _words(seen), **file, **extras}))


def hand(cards: Cards, up: str | int, *, rules: str = "", seen: Cards = "") -> Report:
    """The exact value of each play for a hand, and the dealer's chances."""
    asked = {"rules": rules, "cards": _words(cards), "up": up, "seen": _words(seen)}
    return parsed(_native.blackjack_hand(asked))


def chart(*, at: int | None = None, **table: Unpack[Table]) -> Report:
    """The best chart by totals, or a strategy's as its indices leave it at a count."""
    return parsed(_native.blackjack_chart({**keywords(table, Table), "at": at}))


def side(
    bet: str | None = None,
    *,
    rules: str = "",
    pays: str | Mapping[str, float] = "",
    seen: Cards = "",
    removal: bool = False,
) -> Report:
    """The exact house edge of a side bet, with each event's chance; with no bet, all ranked."""
    if not isinstance(pays, str):
        pays = " ".join(f"{event}={pay}" for event, pay in pays.items())
    asked = {
        "side_bet": bet,
        "rules": rules,
        "pays": pays,
        "seen": _words(seen),
        "removal": removal,
    }
    return parsed(_native.blackjack_side(asked))


def _words(cards: Cards) -> str:
    return cards if isinstance(cards, str) else " ".join(map(str, cards))
