"""The keywords that say which game of blackjack is played, and how."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias, TypedDict

from . import _native
from ._arguments import Source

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
    cut_off: float
    sheet: str | None
    range: str | None


def tabulate(policy: Policy) -> str:
    """A policy's chart, as the CSV that the command line reads."""
    return _native.blackjack_tabulate(policy)


def as_source(strategy: Source | Policy) -> Source:
    return tabulate(strategy).encode() if callable(strategy) else strategy


def keywords(given: Mapping[str, Any], known: type) -> dict[str, Any]:
    """Keywords for a native function, if they are all among those of a `TypedDict`."""
    names = known.__annotations__
    for key in given.keys() - names.keys():
        raise TypeError(f"unexpected keyword {key!r}; use {', '.join(names)}")
    return {key: as_source(value) for key, value in given.items()}
