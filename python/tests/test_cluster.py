"""Simulations on a Dask cluster of local processes."""

import os
from pathlib import Path

import pytest
from distributed import Client, LocalCluster, WorkerPlugin

from oddsroom import blackjack, cluster, slots, wumpus


@pytest.fixture(scope="module")
def client():
    options = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": None}
    with (
        LocalCluster(host="127.0.0.1", processes=True, **options) as local,
        Client(local) as client,
    ):
        yield client


def test_each_simulation_merges_to_its_one_machine_result(client, tmp_path):
    chart = tmp_path / "chart.csv"
    chart.write_text(blackjack.tabulate(lambda total, *_: "hit" if total < 15 else "stand"))
    planned = [
        blackjack.simulation(rules="2D H17", strategy="hi-lo", ramp="2:4", rounds="9M", seed=1),
        blackjack.simulation(strategy=chart, rounds=1000),
        slots.simulation("starlight", spins="5M", seed=2),
        wumpus.simulation(strategy="cautious", games=1000, seed=3),
    ]
    chart.unlink()
    assert cluster.run(client, planned) == [simulation.run() for simulation in planned]
    assert cluster.run(client, []) == []


def test_a_worker_killed_in_the_middle_loses_nothing(client, tmp_path):
    grave = str(tmp_path / "killed")

    class DieOnce(WorkerPlugin):
        """Kills the first worker to begin a third shard, with the two that it holds."""

        begun = 0

        def transition(self, key, start, finish, **_):
            self.begun += finish == "executing"
            if self.begun == 3 and not os.path.exists(grave):
                open(grave, "w").close()
                os._exit(1)

    client.register_plugin(DieOnce())
    planned = blackjack.simulation(rounds="40M", seed=4)
    assert cluster.run(client, [planned], shards=10) == [planned.run()]
    assert Path(grave).exists()


def test_the_number_of_shards_may_be_written_as_any_count(client):
    planned = slots.simulation(spins=1000, seed=1)
    assert cluster.run(client, [planned], shards="0.01k") == [planned.run()]


def test_a_long_run_gets_short_shards_though_no_worker_is_there_yet():
    planned = blackjack.simulation(rounds=1e12)
    assert planned.trials / cluster._shard_count(planned, least=4) <= 2e8
