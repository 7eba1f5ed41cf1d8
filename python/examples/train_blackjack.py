"""Learn blackjack from nothing in a table of values, then price the result exactly.

This is Monte Carlo control with exploring starts: each round's first play is random, the rest are
the best so far, and the result is credited to that first play.

python train_blackjack.py [ROUNDS]
"""

import sys

import gymnasium
import numpy as np
from numpy.typing import NDArray

import oddsroom
from oddsroom.gym import ACTIONS

RULES = "6D S17 DAS"
TABLES = 4096
SHAPE = (32, 11, 2, len(ACTIONS))  # Total, upcard, soft, action.


def train(rounds: int, seed: int = 1) -> NDArray[np.float64]:
    """The mean result of each play in each state."""
    envs = gymnasium.make_vec("oddsroom/Blackjack-v0", TABLES, rules=RULES)
    random = np.random.default_rng(seed)
    sums, tries = np.zeros(SHAPE), np.full(SHAPE, 1e-9)
    tried = np.full(TABLES, -1)  # The cell of each table's first play, once it is made.
    (total, upcard, soft, *_, phase), info = envs.reset(seed=seed)
    while tries.sum() < rounds:
        first = (tried < 0) & (phase == 0)
        values = (sums / tries)[total, upcard, soft]
        values[first] = random.random((first.sum(), len(ACTIONS)))
        values[:, ACTIONS.index("insure")] = -np.inf
        actions = np.where(info["action_mask"], values, -np.inf).argmax(axis=1)
        tried[first] = np.ravel_multi_index((total, upcard, soft, actions), SHAPE)[first]

        (total, upcard, soft, *_, phase), rewards, ended, _, info = envs.step(actions)
        learned = ended & (tried >= 0)
        np.add.at(sums.reshape(-1), tried[learned], rewards[learned])
        np.add.at(tries.reshape(-1), tried[learned], 1)
        tried[ended] = -1
    return np.where(tries >= 1, sums / tries, -np.inf)


def main() -> None:
    values = train(int(float(sys.argv[1])) if len(sys.argv) > 1 else 5_000_000)

    def policy(total: int, upcard: int, soft: bool, legal: list[str]) -> str:
        return max(legal, key=lambda play: values[total, upcard, int(soft), ACTIONS.index(play)])

    odds = oddsroom.blackjack.odds(RULES, chart=policy)
    print(f"House edge against the agent: {odds['house_edge']:.3%}")
    print(f"Against the best chart:       {odds['best_chart_house_edge']:.3%}")
    for cell in odds["wrong_cells"][:5]:
        print("{hand} against {up}: {play}, not {best}, costs {cost:.4%}".format(**cell))


if __name__ == "__main__":
    main()
