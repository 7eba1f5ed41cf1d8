"""What the environments share."""

from typing import Any, TypeAlias

import numpy as np
from gymnasium.spaces import Discrete, Space, Tuple

from .._native import InputError

Observation: TypeAlias = tuple[int, ...]
Info: TypeAlias = dict[str, Any]


def checked_mode(render_mode: str | None) -> str | None:
    if render_mode not in (None, "ansi"):
        raise InputError(f'{render_mode!r} is not a render mode; use "ansi"')
    return render_mode


def checked_action(action: int, actions: int) -> int:
    if not (0 <= action < actions and action == int(action)):
        raise InputError(f"{action} is not an action; use a whole number from 0 to {actions - 1}")
    return int(action)


def masked(mask: list[bool]) -> Info:
    return {"action_mask": np.array(mask, dtype=np.int8)}


def drawn_seed(generator: np.random.Generator) -> int:
    return int(generator.integers(2**63))


def numbers(*sizes: int | range) -> Space[Observation]:
    """The tuples of whole numbers that are each below a size, or in a range."""
    spans = [range(size) if isinstance(size, int) else size for size in sizes]
    parts: list[Space[Any]] = [Discrete(len(span), start=span.start) for span in spans]
    return Tuple(parts)
