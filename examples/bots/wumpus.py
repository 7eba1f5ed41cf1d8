"""Walks where it has been least, and tosses a grenade when it smells a wumpus.

oddsroom wumpus sim --bot "python3 wumpus.py"
"""

import json
import sys
from collections import Counter

visits: Counter[int] = Counter()
for text in sys.stdin:
    line = json.loads(text)
    if not line.get("legal"):  # The greeting, or the end of a game.
        visits.clear()
        continue
    view = line["view"]
    visits[view["cave"]] += 1
    caves = view["leads_to"]
    tunnels = range(len(caves))
    newest = min(tunnels, key=lambda tunnel: visits[caves[tunnel]])
    if "wumpus" in view["senses"]:
        visits[caves[newest]] += 1
        print(f"toss {newest + 1}", flush=True)
    elif view["senses"]:  # A pit or bats: go back the way that is best known.
        print(f"move {max(tunnels, key=lambda tunnel: visits[caves[tunnel]]) + 1}", flush=True)
    else:
        print(f"move {newest + 1}", flush=True)
