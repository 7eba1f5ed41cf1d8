"""The Gymnasium environments."""

import pickle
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
        (
            BLACKJACK,
            {
                "rules": "1D ES CHARLIE5 DAN DSA",
                "count": "Zen",
                "penetration": 1,
                "full_count": True,
            },
        ),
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
        np.testing.assert_equal(env.get_wrapper_attr("action_masks")(), info["action_mask"] == 1)
        if ended or cut_short:
            env.reset()


@pytest.mark.parametrize("name", [BLACKJACK, WUMPUS])
def test_a_copy_plays_on_without_touching_the_original(name):
    env = gymnasium.make(name)
    env.reset(seed=3)
    np.testing.assert_equal(deepcopy(env).step(1), env.step(1))


@pytest.mark.parametrize(
    ("name", "options"), [(BLACKJACK, {}), (BLACKJACK, LIBERAL), (WUMPUS, {"caves": "torus"})]
)
@pytest.mark.parametrize("mode", [None, "sync"])
def test_a_pickle_plays_on_as_the_original_does(name, options, mode):
    envs = gymnasium.make_vec(name, 8, vectorization_mode=mode, render_mode="ansi", **options)
    envs.reset(seed=3)
    steps = np.random.default_rng(1).integers(envs.single_action_space.n, size=(200, 8))
    for actions in steps[:100]:
        envs.step(actions)
    is_native = isinstance(envs, oddsroom.gym.BlackjackVectorEnv)
    copy = pickle.loads(pickle.dumps(envs)) if is_native else deepcopy(envs)
    if not is_native:
        copy.envs = [pickle.loads(pickle.dumps(env)) for env in envs.envs]
    for actions in steps[100:]:
        assert copy.render() == envs.render()
        np.testing.assert_equal(copy.step(actions), envs.step(actions))


def test_the_full_count_is_never_clipped_and_the_usual_space_stays():
    options = {"rules": "8D", "penetration": 0.8, "count": "KO"}
    usual, full = (gymnasium.make(BLACKJACK, full_count=on, **options) for on in (False, True))
    assert usual.observation_space[-1] == gymnasium.spaces.Discrete(41, start=-20)
    assert full.observation_space[-1] == gymnasium.spaces.Discrete(353, start=-188)
    assert usual.reset(seed=1)[0][-1] == -20 > full.reset(seed=1)[0][-1]


def test_early_surrender_is_an_offer_in_phase_one():
    env = gymnasium.make(BLACKJACK, rules="ES10")
    observation, info = env.reset(seed=1)
    while (observation[1], observation[7]) != (10, 1):
        observation, info = env.reset()
    assert [ACTIONS[at] for at in np.flatnonzero(info["action_mask"])] == ["surrender", "decline"]
    assert env.step(ACTIONS.index("surrender"))[1:3] == (-0.5, True)


@pytest.mark.parametrize("extra", [{}, {"max_episode_steps": 2, "render_mode": "ansi"}])
def test_the_native_vector_steps_as_single_environments_do(extra):
    native = gymnasium.make_vec(BLACKJACK, 16, **LIBERAL, **extra)
    singles = gymnasium.make_vec(BLACKJACK, 16, vectorization_mode="sync", **LIBERAL, **extra)
    assert isinstance(native, oddsroom.gym.BlackjackVectorEnv)
    np.testing.assert_equal(native.reset(seed=7), singles.reset(seed=7))
    for actions in np.random.default_rng(1).integers(len(ACTIONS), size=(300, 16)):
        np.testing.assert_equal(native.step(actions), singles.step(actions))
        np.testing.assert_equal(native.action_masks(), np.array(singles.call("action_masks")))
        assert not extra or native.render() == singles.render()
        if actions[0] < 2:
            seed = 5 if actions[0] else None
            some = [
                it.reset(seed=seed, options={"reset_mask": actions < 3}) for it in (native, singles)
            ]
            np.testing.assert_equal(*some)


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
    for actions in ([0, 256], [-1, 0], [0], [0, 1.5], [0, np.nan]):
        with pytest.raises(oddsroom.InputError):
            envs.step(np.array(actions))
    for name in (BLACKJACK, WUMPUS):
        env = gymnasium.make(name, disable_env_checker=True)
        env.reset(seed=1)
        with pytest.raises(oddsroom.InputError, match="whole number"):
            env.step(0.5)


def test_the_example_learns_nearly_the_best_chart(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["train_blackjack.py", "1e6"])
    runpy.run_path(Path(__file__).parents[1] / "examples/train_blackjack.py", run_name="__main__")
    edge = capsys.readouterr().out.split("%")[0].split()[-1]
    assert 0.4 < float(edge) < 1.2
