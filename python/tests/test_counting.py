"""The counter's workbench."""

import pytest

from oddsroom import blackjack


def test_a_back_counter_gets_a_ramp_within_the_risk() -> None:
    best = blackjack.ramp(
        rules="2D", seats="basic,you", sit_in_at=2, bankroll=50_000, risk="5%", rounds="1M", seed=1
    )
    assert 0.04 < best["risk_of_ruin"] <= 0.05
    assert best["share_played"] < 0.3


def test_a_ramp_that_rises_again_below_its_first_step_warns() -> None:
    with pytest.warns(UserWarning, match="one unit again below -1"):
        blackjack.sim(ramp="-1:0 0:1", rounds=1000)


def test_a_deeper_game_ranks_first() -> None:
    ranking = blackjack.compare(rules="1D", penetration=[0.5, "75%"], rounds="5M", seed=1)
    assert [game["penetration"] for game in ranking["games"]] == [0.75, 0.5]
