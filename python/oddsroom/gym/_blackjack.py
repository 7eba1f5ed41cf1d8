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

from .._native import BlackjackTable, BlackjackTables, InputError
from ._common import Info, Observation, checked_action, checked_mode, drawn_seed, masked, numbers

ACTIONS = ("stand", "hit", "double", "split", "surrender", "insure", "decline")
"""Blackjack's actions, by number."""

# Total, upcard, soft, may double, may split, may surrender, hands and phase.
_SIZES = (32, 11, 2, 2, 2, 2, 5, 3)
# A table also tells its number of cards, then the count.
_CARDS, _COUNT = 8, 9
_USUAL_COUNTS = (-20, 20)

Observations = tuple[NDArray[np.int64], ...]
Step = tuple[Observations, NDArray[Any], NDArray[Any], NDArray[Any], Info]


class _Game:
    """A table, and which parts of what it tells are observed."""

    def __init__(
        self, rules: str, penetration: float | str, count: str | None, full_count: bool
    ) -> None:
        self.table = BlackjackTable(
            {"rules": rules, "penetration": penetration, "count": count or None}
        )
        self.lowest, self.highest = self.table.count_range() if full_count else _USUAL_COUNTS
        parts: dict[int, int | range] = dict(enumerate(_SIZES))
        if charlie := self.table.charlie():
            parts[_CARDS] = charlie + 1
        if count:
            parts[_COUNT] = range(self.lowest, self.highest + 1)
        self.parts, self.space = list(parts), numbers(*parts.values())


class BlackjackEnv(gymnasium.Env[Observation, int]):
    """One seat, betting flat. A barred action stands, or declines an offer.

    With a `penetration` the shoe lasts from one episode to the next, until a new seed is given.
    With a `count`, such as `"Hi-Lo"`, that count ends the observation: from -20 to 20, or with
    `full_count` over all that the shoe can reach.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        rules: str = "",
        penetration: float | str = 0,
        count: str | None = None,
        render_mode: str | None = None,
        *,
        full_count: bool = False,
    ) -> None:
        self._game = _Game(rules, penetration, count, full_count)
        self._table, self._seeded = self._game.table, False
        self.observation_space = self._game.space
        self.action_space = Discrete(len(ACTIONS))  # type: ignore[assignment]
        self.render_mode = checked_mode(render_mode)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        if seed is not None or not self._seeded:
            self._table.seed(drawn_seed(self.np_random))
            self._seeded = True
        self._table.deal()
        return self._observation(), masked(self._table.mask())

    def step(self, action: int) -> tuple[Observation, float, bool, bool, Info]:
        result = self._table.act(checked_action(action, len(ACTIONS)))
        info = masked(self._table.mask())
        return self._observation(), result or 0.0, result is not None, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are open, as sb3-contrib asks for it."""
        return np.array(self._table.mask())

    def render(self) -> Any:
        return self._table.render() if self.render_mode else None

    def _observation(self) -> Observation:
        told, game = self._table.observation(), self._game
        if len(game.parts) == len(_SIZES):
            return tuple(told[: len(_SIZES)])
        told[_COUNT] = min(max(told[_COUNT], game.lowest), game.highest)
        return tuple([told[part] for part in game.parts])


class BlackjackVectorEnv(VectorEnv[Observations, NDArray[np.int64], NDArray[Any]]):
    """Many such tables, stepped in one native call. A table deals again on its next step."""

    metadata = {**BlackjackEnv.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int = 1,
        rules: str = "",
        penetration: float | str = 0,
        count: str | None = None,
        *,
        full_count: bool = False,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
    ) -> None:
        if max_episode_steps == -1:  # Gymnasium's word for no limit.
            max_episode_steps = None
        if max_episode_steps is not None and max_episode_steps < 1:
            raise InputError(f"max_episode_steps cannot be {max_episode_steps}; use 1 or more")
        self._game = _Game(rules, penetration, count, full_count)
        self._tables = BlackjackTables([(self._game.table, None)] * num_envs, max_episode_steps)
        self._seeded = False
        self.num_envs, self.render_mode = num_envs, checked_mode(render_mode)
        self.single_observation_space = self._game.space
        self.single_action_space = Discrete(len(ACTIONS))
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observations, Info]:
        """Table `i` deals as a single environment does from `seed + i`.

        With `options={"reset_mask": chosen}`, only the chosen tables deal again.
        """
        chosen = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs, bool)))
        if chosen.shape != (self.num_envs,) or chosen.dtype != bool:
            raise InputError(f"reset_mask must be {self.num_envs} booleans, one for each table")
        if not (self._seeded or chosen.all()):
            raise gymnasium.error.ResetNeeded("reset every table before resetting some")
        observations, *_, info = self._unpacked(
            *self._tables.reset(chosen.tolist(), self._seeds(seed))
        )
        self._seeded = True
        masks = info["action_mask"] * chosen[:, np.newaxis]
        return observations, {"action_mask": masks, "_action_mask": chosen.copy()}

    def step(self, actions: NDArray[np.int64]) -> Step:
        if not self._seeded:
            raise gymnasium.error.ResetNeeded("call reset before step")
        chosen = np.asarray(actions)
        is_whole = chosen.dtype.kind in "iub"
        for action in (chosen.min(), chosen.max()) if is_whole else np.unique(chosen):
            checked_action(action, len(ACTIONS))
        return self._unpacked(*self._tables.step(chosen.astype(np.uint8).tobytes()))

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are open, in a row for each table."""
        return np.array(self._tables.masks())

    def render(self) -> Any:
        return tuple(self._tables.render()) if self.render_mode else None

    def _seeds(self, seed: int | Sequence[int | None] | None) -> list[int | None]:
        """Each table's new seed. One that has none goes on with its shoe."""
        if seed is None and self._seeded:
            return []
        first = drawn_seed(self.np_random) if seed is None else seed
        seeds = first if isinstance(first, Sequence) else range(first, first + self.num_envs)
        if len(seeds) != self.num_envs:
            raise InputError(f"give one seed, or {self.num_envs}")
        return [
            None if one is None and self._seeded else drawn_seed(np_random(one)[0]) for one in seeds
        ]

    def _unpacked(self, rows: bytearray, rewards: bytearray) -> Step:
        cells, game = np.frombuffer(rows, np.int16).reshape(self.num_envs, -1), self._game
        cells[:, _COUNT] = cells[:, _COUNT].clip(game.lowest, game.highest)
        info = {
            "action_mask": cells[:, _COUNT + 1 : -2].astype(np.int8),
            "_action_mask": np.ones(self.num_envs, bool),
        }
        observations = tuple(cells.T[game.parts].astype(np.int64, order="C"))
        ended, cut_short = cells[:, -2].astype(bool), cells[:, -1].astype(bool)
        return observations, np.frombuffer(rewards, np.float64), ended, cut_short, info
