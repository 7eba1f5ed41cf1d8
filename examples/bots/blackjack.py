"""Plays by three rules of thumb.

oddsroom blackjack sim --bot "python3 blackjack.py"
"""

import json
import sys


def choose(total: int, soft: bool, upcard: int, legal: list[str]) -> str:
    """The move for a hand. An ace as the upcard is 11."""
    if total in (10, 11) and total > upcard and "double" in legal:
        return "double"
    enough = 18 if soft else 12 if upcard <= 6 else 17
    return "hit" if total < enough and "hit" in legal else "stand"


for text in sys.stdin:
    line = json.loads(text)
    if not line.get("legal"):  # The greeting, or the end of a game.
        continue
    view = line["view"]
    if view["phase"] == "betting":
        move = f"bet {view['min_bet']}"
    elif view["phase"] == "insurance":
        move = "decline"
    else:
        hand = view["seats"][view["seat"]]["hands"][view["hand"]]
        move = choose(hand["total"], hand["soft"], view["dealer"]["total"], line["legal"])
    print(move, flush=True)
