"""The examples in the manual and the docstrings."""

import doctest
import re
import subprocess
import sys
from pathlib import Path

import oddsroom

DOCS = Path(__file__).parents[2] / "docs"


def test_the_python_page_prints_what_it_says():
    for results in (doctest.testfile(str(DOCS / "python.md"), False), doctest.testmod(oddsroom)):
        assert results.attempted > 0
        assert results.failed == 0


def test_the_first_bot_plays_as_the_dealer_does(command):
    Path("bot.py").write_text(re.findall(r"```python\n(.*?)```", page("strategies"), re.S)[0])
    bot = subprocess.list2cmdline([sys.executable, "bot.py"])
    rivals = command(f"blackjack sim --bot '{bot}' --rounds 1000 --seed 1")["rivals"]
    assert next(one["difference"] for one in rivals if one["name"] == "dealer") == 0


def page(name):
    return (DOCS / f"{name}.md").read_text()
