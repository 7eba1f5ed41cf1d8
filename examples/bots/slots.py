"""Raises the bet after a loss and drops it after a win, which changes nothing.

oddsroom slots sim --bot "python3 slots.py"
"""

import json
import sys

for text in sys.stdin:
    line = json.loads(text)
    if not line.get("legal"):  # The greeting, or the end of a game.
        continue
    view = line["view"]
    bet = 1 if view["paid"] > 0 else min(view["bet"] + 1, view["max_bet"])
    print(f"bet {bet}", flush=True)
