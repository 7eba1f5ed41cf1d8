"""The Gymnasium environments."""

import runpy
from copy import deepcopy
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import oddsroom
from oddsroom.gym import ACTIONS

BLACKJACK, WUMPUS = "oddsroom/Blackjack-v0", "oddsroom/Wumpus-v0"
LIBERAL = {"rules": "1D H17 RSA HSA LS", "penetration": 1, "count": "Zen"}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("name", "options"),
    [
        (BLACKJACK, {}),
        (BLACKJACK, LIBERAL),
        (BLACKJACK, {"rules": "8D ENHC 6:5 D10 NDAS SP2"}),
        (WUMPUS, {}),
        (WUMPUS, {"rules": "yob", "caves": "torus", "fair": True}),
    ],
)
def test_an_environment_passes_the_checker_and_stays_in_its_space(name, options):
    env = gymnasium.make(name, render_mode="ansi", **options)
    check_env(env.unwrapped)
    env.action_space.seed(1)
    env.reset(seed=1)
    for _ in range(3000):
        observation, _, ended, cut_short, info = env.step(env.action_space.sample())
        assert observation in env.observation_space
        assert env.render().strip()
        assert ended or info["action_mask"].any()
        if ended or cut_short:
            env.reset()


@pytest.mark.parametrize("name", [BLACKJACK, WUMPUS])
def test_a_copy_plays_on_without_touching_the_original(name):
    env = gymnasium.make(name)
    env.reset(seed=3)
    np.testing.assert_equal(deepcopy(env).step(1), env.step(1))


def test_the_native_vector_steps_as_single_environments_do():
    native = gymnasium.make_vec(BLACKJACK, 16, **LIBERAL)
    singles = gymnasium.make_vec(BLACKJACK, 16, vectorization_mode="sync", **LIBERAL)
    assert isinstance(native, oddsroom.gym.BlackjackVectorEnv)
    np.testing.assert_equal(native.reset(seed=7), singles.reset(seed=7))
    for actions in np.random.default_rng(1).integers(len(ACTIONS), size=(300, 16)):
        np.testing.assert_equal(native.step(actions), singles.step(actions))


def test_the_mean_reward_of_a_policy_is_its_exact_edge():
    envs = gymnasium.make_vec(BLACKJACK, 2000, rules="2D H17 LS")

    def wishes(total):
        return {"split": True, "surrender": total == 16, "double": total == 11, "hit": total < 15}

    def eager(total, upcard, soft, legal):
        return next((play for play, on in wishes(total).items() if on and play in legal), "stand")

    (observations, info), results = envs.reset(seed=1), []
    for _ in range(400):
        wished = {ACTIONS.index(play): on for play, on in wishes(observations[0]).items()}
        open_wishes = [on & (info["action_mask"][:, action] == 1) for action, on in wished.items()]
        actions = np.select(open_wishes, list(wished), ACTIONS.index("stand"))
        observations, rewards, ended, _, info = envs.step(actions)
        results.extend(rewards[ended])
    edge = oddsroom.blackjack.odds("2D H17 LS", chart=eager)["house_edge"]
    assert abs(np.mean(results) + edge) < 4 * np.std(results) / len(results) ** 0.5


def test_random_hunts_end_as_the_simulators_do():
    env, outcomes = gymnasium.make(WUMPUS), []
    env.action_space.seed(1)
    _, info = env.reset(seed=1)
    while len(outcomes) < 2000:
        _, reward, ended, _, info = env.step(env.action_space.sample(info["action_mask"]))
        if ended:
            assert reward == (1 if info["outcome"] == "won" else -1)
            outcomes.append(info["outcome"])
            _, info = env.reset()
    shares = oddsroom.wumpus.sim(strategy="random", games=1e5, seed=1)["outcomes"]
    for outcome, share in shares.items():
        assert outcomes.count(outcome) / len(outcomes) == pytest.approx(share, abs=0.045)


def test_a_number_that_is_no_action_is_refused():
    envs = gymnasium.make_vec(BLACKJACK, 2)
    envs.reset(seed=1)
    for actions in ([0, 256], [-1, 0], [0]):
        with pytest.raises(oddsroom.InputError):
            envs.step(np.array(actions))


def test_the_example_learns_nearly_the_best_chart(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["train_blackjack.py", "1e6"])
    runpy.run_path(Path(__file__).parents[1] / "examples/train_blackjack.py", run_name="__main__")
    edge = capsys.readouterr().out.split("%")[0].split()[-1]
    assert 0.4 < float(edge) < 1.2
