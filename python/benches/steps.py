"""Steps a second of the blackjack environments, beside Gymnasium's own in the same run.

Every agent hits below 17. Dealing is timed, but only an agent's actions count as steps.
"""

import time
from collections.abc import Callable

import gymnasium
import numpy as np

import oddsroom.gym  # noqa: F401

TABLES = 1024


def single(name: str) -> Callable[[], int]:
    env = gymnasium.make(name)
    env.reset(seed=1)

    def play() -> int:
        steps = 0
        for _ in range(1000):
            observation, _ = env.reset()
            ended = False
            while not ended:
                observation, _, ended, _, _ = env.step(int(observation[0] < 17))
                steps += 1
        return steps

    return play


def vector(name: str) -> Callable[[], int]:
    envs = gymnasium.make_vec(name, TABLES)
    envs.reset(seed=1)

    def play() -> int:
        (observations, _), steps, dealing = envs.reset(), 0, 0
        for _ in range(200):
            observations, _, ended, _, _ = envs.step((observations[0] < 17).astype(np.int64))
            steps, dealing = steps + TABLES - dealing, int(ended.sum())
        return steps

    return play


def rate(play: Callable[[], int]) -> float:
    start = time.process_time()
    return play() / (time.process_time() - start)


def main() -> None:
    plays = {
        "Gymnasium's Blackjack-v1": single("Blackjack-v1"),
        "oddsroom, single": single("oddsroom/Blackjack-v0"),
        f"oddsroom, vector of {TABLES}": vector("oddsroom/Blackjack-v0"),
    }
    rates = np.median([[rate(play) for play in plays.values()] for _ in range(15)], axis=0)
    for name, steps in zip(plays, rates, strict=True):
        print(f"{name:<28}{steps:>12,.0f} steps a second {steps / rates[0]:>6.1f} times")


if __name__ == "__main__":
    main()
