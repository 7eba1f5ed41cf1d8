"""Each function gives what its command prints, and fails as Python does."""

import _thread
import json
import pickle
import signal
import threading
from pathlib import Path

import pytest

import oddsroom
from oddsroom import blackjack, mind, slots, wumpus

FLIPS = "hthhthtthhththtthhtthth\ntthhthtthhhthtthhththht\n"
COUNTER = "--strategy hi-lo --ramp '1:2 3:8' --rounds 1M --seed 3"
SAME = {
    "blackjack odds": blackjack.odds,
    "blackjack odds --rules '1D H17' --seen '5 K' --removal": lambda: blackjack.odds(
        "1D H17", seen=[5, "K"], removal=True
    ),
    "blackjack odds --chart never-bust": lambda: blackjack.odds(chart="never-bust"),
    "blackjack odds --rules '1D SP2 ES' --outcomes": lambda: blackjack.odds(
        "1D SP2 ES", outcomes=True
    ),
    "blackjack side": blackjack.side,
    "blackjack side 21+3 --pays flush=9 --seen Qh --removal": lambda: blackjack.side(
        "21+3", pays={"flush": 9}, seen=["Qh"], removal=True
    ),
    "blackjack hand '8 8' --up A": lambda: blackjack.hand("8 8", up="A"),
    "blackjack chart --strategy hi-lo --at 3": lambda: blackjack.chart(strategy="hi-lo", at=3),
    "blackjack indices --rules 1D --top 3": lambda: blackjack.indices(rules="1D", top=3),
    "blackjack sim --rounds 1e5 --seed 1 --seats 3": lambda: blackjack.sim(
        rounds=1e5, seed=1, seats=3
    ),
    f"blackjack sim {COUNTER} --risk 5%": lambda: blackjack.sim(
        strategy="hi-lo", ramp="1:2 3:8", rounds="1M", seed=3, risk=0.05
    ),
    "blackjack ramp --bankroll 10000 --rounds 1M --seed 3": lambda: blackjack.ramp(
        bankroll=10_000, rounds="1M", seed=3
    ),
    "slots odds --machine starlight": lambda: slots.odds("starlight"),
    "slots ruin --goal 200": lambda: slots.ruin(goal=200),
    "slots sim --spins 1e5 --seed 2": lambda: slots.sim(spins=1e5, seed=2),
    "mind score flips.txt": lambda: mind.score("flips.txt"),
    "mind report flips.txt": lambda: mind.report(Path("flips.txt")),
    "wumpus check warren": lambda: wumpus.check("warren"),
    "wumpus sim --rules yob --games 50 --seed 4": lambda: wumpus.sim(rules="yob", games=50, seed=4),
}


@pytest.mark.parametrize("arguments", SAME)
def test_a_function_gives_what_its_command_prints(command, arguments):
    Path("flips.txt").write_text(FLIPS)
    assert SAME[arguments]() == command(arguments)


def test_shards_from_python_and_from_files_merge_to_the_whole(command):
    planned = pickle.loads(pickle.dumps(slots.simulation(spins="9M", seed=5)))
    Path("2.json").write_text(json.dumps(command("slots sim --spins 9M --seed 5 --shard 2/2")))
    assert oddsroom.merge([planned.run(shard="1/2"), "2.json"]) == planned.run()
    with pytest.raises(oddsroom.InputError, match="shard 1/2 is missing"):
        oddsroom.merge(["2.json"])


def test_a_policy_is_priced_as_the_same_built_in_strategy():
    def like_the_dealer(total, upcard, soft, legal):
        return "hit" if total < 17 else "stand"

    assert blackjack.odds(chart=like_the_dealer) == blackjack.odds(chart="dealer")
    with pytest.raises(oddsroom.InputError, match='chose "fold"'):
        blackjack.tabulate(lambda *_: "fold")
    with pytest.raises(ZeroDivisionError):
        blackjack.tabulate(lambda *_: 1 / 0)


def test_a_machine_finds_its_strips_beside_it(tmp_path):
    (tmp_path / "strips.csv").write_text("Reel 1,Reel 2\nbell,bell\nblank,blank\n")
    (tmp_path / "m.toml").write_text('name = "M"\nreels = "strips.csv"\n[runs]\nbell = [0, 3]\n')
    assert slots.odds(tmp_path / "m.toml")["exact"]["rtp"] == "3/4"


@pytest.mark.parametrize(
    ("call", "kind", "words"),
    [
        (lambda: blackjack.odds("6D S18"), ValueError, "S18"),
        (lambda: blackjack.sim(penetraton=0.5), TypeError, "penetraton"),
        (lambda: blackjack.sim(rounds=-1), ValueError, "-1"),
        (lambda: blackjack.sim(seats=0), ValueError, "0 seats"),
        (lambda: blackjack.sim(seed=-1), ValueError, "not a seed"),
        (lambda: blackjack.sim(strategy="hi-lo", count="KO"), ValueError, "indices"),
        (lambda: slots.odds("starlite"), ValueError, "starlight"),
        (lambda: slots.odds("absent.toml"), ValueError, "absent.toml: no such file"),
        (lambda: slots.odds(7), ValueError, "no machine called"),
        (lambda: slots.odds({}), TypeError, "machine cannot be a dict"),
        (lambda: mind.report(b"hthx"), ValueError, "x"),
        (lambda: mind.report(), ValueError, "no choices"),
    ],
)
def test_bad_input_is_an_ordinary_exception(call, kind, words):
    with pytest.raises(kind, match=words):
        call()


def test_another_thread_runs_meanwhile_and_its_ctrl_c_stops_the_work():
    # A shell starts a background job with Ctrl-C ignored, and the run would then never end.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    planned = blackjack.simulation(rounds=1e15)
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.2, _thread.interrupt_main).start()
        planned.run()
