"""The kinds of argument and result that all the games share."""

import json
from os import PathLike
from typing import Any, TypeAlias

from . import _native

Source: TypeAlias = str | PathLike[str] | bytes
"""A file's path, the name of something built in, or as bytes a file's contents."""

Count: TypeAlias = int | float | str
"""A whole number, which may be written `1e9` or `"50M"`."""

Report: TypeAlias = dict[str, Any]
"""What the command prints with `--json`."""


def whole(count: Count) -> int:
    return _native.count(str(count))


def seed_or_fresh(seed: int | None) -> int:
    if seed is not None and not 0 <= seed < 2**64:
        raise _native.InputError(f"{seed} is not a seed; use 0 to 2**64 - 1")
    return _native.fresh_seed() if seed is None else seed


def parsed(text: str) -> Report:
    report: Report = json.loads(text)
    return report
