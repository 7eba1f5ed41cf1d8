from pathlib import Path

import pytest

from oddsroom import slots


def test_a_tuned_machine_has_the_return_that_was_asked_for() -> None:
    tuned = slots.tune("starlight", rtp="92%", keep="Wild")
    assert slots.odds(tuned["toml"].encode())["rtp"] == pytest.approx(0.92, abs=1e-4)
    assert all("Wild" not in (change["from"], change["to"]) for change in tuned["changes"])


def test_several_returns_give_a_family() -> None:
    variants = slots.tune("double-gem", rtp=[0.9, 0.94])["variants"]
    assert [variant["rtp"] for variant in variants] == pytest.approx([0.9, 0.94], abs=1e-4)


def test_a_range_points_into_the_strips_that_a_machine_names(tmp_path: Path) -> None:
    (tmp_path / "strips.csv").write_text("a,a,,b,a\nb,b,,a,a\na,b,,a,b\n,,,b,b\n")
    machine = tmp_path / "mine.toml"
    machine.write_text("reels = 'strips.csv'\nruns = { a = [0, 2], b = [0, 1] }")
    with pytest.raises(ValueError, match="2 tables of strips"):
        slots.odds(machine)
    assert slots.odds(machine, range="D1:E4")["stops"] == [4, 4]
