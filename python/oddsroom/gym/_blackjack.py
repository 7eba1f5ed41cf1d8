"""Blackjack under any rules. An episode is a round, and its reward is in first bets."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Discrete
from gymnasium.utils.seeding import np_random
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from .._native import InputError, Round, Rounds
from ._common import Info, Observation, checked_action, checked_mode, drawn_seed, masked, numbers

ACTIONS = ("stand", "hit", "double", "split", "surrender", "insure", "decline")
"""Blackjack's actions, by number."""

# Total, upcard, soft, may double, may split, may surrender, hands and phase.
_SIZES = (32, 11, 2, 2, 2, 2, 5, 3)

Observations = tuple[NDArray[np.int64], ...]


def _sizes(count: str | None) -> list[int | range]:
    return [*_SIZES, range(-Round.MAX_COUNT, Round.MAX_COUNT + 1)] if count else [*_SIZES]


class BlackjackEnv(gymnasium.Env[Observation, int]):
    """One seat, betting flat. A barred action stands, or declines insurance.

    With a `penetration` the shoe lasts from one episode to the next, until a new seed is given.
    With a `count`, such as `"Hi-Lo"`, that count ends the observation.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        rules: str = "",
        penetration: float | str = 0,
        count: str | None = None,
        render_mode: str | None = None,
    ) -> None:
        self._round = Round(rules, str(penetration), count or "Hi-Lo")
        self._seeded = False
        self._parts = len(_sizes(count))
        self.observation_space = numbers(*_sizes(count))
        self.action_space = Discrete(len(ACTIONS))  # type: ignore[assignment]
        self.render_mode = checked_mode(render_mode)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        if seed is not None or not self._seeded:
            self._round.seed(drawn_seed(self.np_random))
            self._seeded = True
        self._round.deal()
        return self._observation(), masked(self._round.mask())

    def step(self, action: int) -> tuple[Observation, float, bool, bool, Info]:
        result = self._round.act(checked_action(action, len(ACTIONS)))
        info = masked(self._round.mask())
        return self._observation(), result or 0.0, result is not None, False, info

    def render(self) -> Any:
        return self._round.render() if self.render_mode else None

    def _observation(self) -> Observation:
        return tuple(self._round.observation()[: self._parts])


class BlackjackVectorEnv(VectorEnv[Observations, NDArray[np.int64], NDArray[Any]]):
    """Many such tables, stepped in one native call. A table deals again on its next step."""

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int = 1,
        rules: str = "",
        penetration: float | str = 0,
        count: str | None = None,
    ) -> None:
        self._model = Round(rules, str(penetration), count or "Hi-Lo")
        self._rounds: Rounds | None = None
        self._parts = len(_sizes(count))
        self.num_envs = num_envs
        self.single_observation_space = numbers(*_sizes(count))
        self.single_action_space = Discrete(len(ACTIONS))
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | Sequence[int] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, Info]:
        """Table `i` deals as a single environment does from `seed + i`."""
        if seed is not None or self._rounds is None:
            first = drawn_seed(self.np_random) if seed is None else seed
            seeds = first if isinstance(first, Sequence) else range(first, first + self.num_envs)
            if len(seeds) != self.num_envs:
                raise InputError(f"give one seed, or {self.num_envs}")
            self._rounds = Rounds(self._model, [drawn_seed(np_random(one)[0]) for one in seeds])
        observations, *_, info = self._unpacked(*self._rounds.deal())
        return observations, info

    def step(
        self, actions: NDArray[np.int64]
    ) -> tuple[Observations, NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        if self._rounds is None:
            raise gymnasium.error.ResetNeeded("call reset before step")
        chosen = np.asarray(actions)
        for extreme in (chosen.min(), chosen.max()):
            checked_action(extreme, len(ACTIONS))
        return self._unpacked(*self._rounds.step(chosen.astype(np.uint8).tobytes()))

    def _unpacked(
        self, rows: bytearray, rewards: bytearray
    ) -> tuple[Observations, NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        cells = np.frombuffer(rows, np.int8).reshape(self.num_envs, -1)
        info = {
            "action_mask": cells[:, -1 - len(ACTIONS) : -1].copy(),
            "_action_mask": np.ones(self.num_envs, bool),
        }
        observations = tuple(cells[:, : self._parts].T.astype(np.int64, order="C"))
        ended, cut_short = cells[:, -1].astype(bool), np.zeros(self.num_envs, bool)
        return observations, np.frombuffer(rewards, np.float64), ended, cut_short, info
