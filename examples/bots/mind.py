"""Guesses that you will switch sides if that is what you have mostly done.

oddsroom mind --bot "python3 mind.py"
"""

import json
import sys

OTHER = {"h": "t", "t": "h"}

last = ""
switches = 0  # Less the repeats.
for text in sys.stdin:
    line = json.loads(text)
    for event in line.get("events", []):
        if event["event"] == "revealed":
            if last:
                switches += 1 if event["choice"] != last else -1
            last = event["choice"]
    if line.get("over"):  # The next game is another person's.
        last, switches = "", 0
    if line.get("legal"):
        print(OTHER.get(last, "h") if switches >= 0 else last, flush=True)
