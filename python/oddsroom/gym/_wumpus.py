"""Hunt the Wumpus on any map. An episode is a game, which pays 1 if won and -1 if lost."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Discrete
from numpy.typing import NDArray

from .._arguments import Source
from .._native import Hunts
from ._common import Info, Observation, checked_action, checked_mode, drawn_seed, masked, numbers

# The three senses, the shots left and the wumpi left.
_SIZES = (2, 2, 2, 10, 4)


class WumpusEnv(gymnasium.Env[Observation, int]):
    """The first half of the actions walk down a tunnel and the rest attack down it.

    A barred action does nothing. `tunnels[cave]` is the map, which every strategy may know.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        caves: Source | None = None,
        rules: str = "classic",
        fair: bool = False,
        render_mode: str | None = None,
    ) -> None:
        self._hunts = Hunts({"caves": caves, "rules": rules, "fair": fair})
        self.tunnels = self._hunts.tunnels()
        self.observation_space = numbers(len(self.tunnels), *_SIZES)
        self.action_space = Discrete(2 * self._hunts.ways)  # type: ignore[assignment]
        self.render_mode = checked_mode(render_mode)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        self._hunts.deal(drawn_seed(self.np_random))
        return tuple(self._hunts.observation()), masked(self._hunts.mask())

    def step(self, action: int) -> tuple[Observation, float, bool, bool, Info]:
        outcome = self._hunts.act(checked_action(action, 2 * self._hunts.ways))
        observation, info = tuple(self._hunts.observation()), masked(self._hunts.mask())
        if outcome is None:
            return observation, 0.0, False, not info["action_mask"].any(), info
        reward = 1.0 if outcome == "won" else -1.0
        return observation, reward, True, False, {**info, "outcome": outcome}

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are open, as sb3-contrib asks for it."""
        return np.array(self._hunts.mask())

    def render(self) -> Any:
        return self._hunts.render() if self.render_mode else None
