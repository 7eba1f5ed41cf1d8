"""Exact odds and fast simulation for four classic games.

A module for each game has a function for each command. It takes the command's flags as keywords
and returns what `--json` prints.

>>> import oddsroom
>>> oddsroom.slots.odds("lucky7")["exact"]["rtp"]
'717/512'
"""

from . import blackjack, mind, slots, wumpus
from ._arguments import Report, Source
from ._native import VERSION, InputError
from ._simulation import Simulation, merge

__all__ = [
    "InputError",
    "Report",
    "Simulation",
    "Source",
    "blackjack",
    "merge",
    "mind",
    "slots",
    "wumpus",
]
__version__ = VERSION
