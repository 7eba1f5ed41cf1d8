"""Gymnasium environments, registered on import. It needs the `gym` extra.

>>> import gymnasium, oddsroom.gym
>>> env = gymnasium.make("oddsroom/Blackjack-v0", rules="6D H17 DAS LS")
"""

import gymnasium

from .._native import Hunts
from ._blackjack import ACTIONS, BlackjackEnv, BlackjackVectorEnv
from ._wumpus import WumpusEnv

__all__ = ["ACTIONS", "BlackjackEnv", "BlackjackVectorEnv", "WumpusEnv"]

gymnasium.register(
    "oddsroom/Blackjack-v0",
    entry_point="oddsroom.gym:BlackjackEnv",
    vector_entry_point="oddsroom.gym:BlackjackVectorEnv",
)
gymnasium.register(
    "oddsroom/Wumpus-v0", entry_point="oddsroom.gym:WumpusEnv", max_episode_steps=Hunts.MOVE_LIMIT
)
