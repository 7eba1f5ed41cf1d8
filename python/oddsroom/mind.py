"""The mind reader: predictors ranked on recorded people, and tests of randomness.

Each function takes files, or the choices themselves, a line for each person: `report("hthhtt")`.
"""

import json
import os
import re
from collections.abc import Callable, Iterable
from copy import deepcopy
from functools import partial
from numbers import Real
from typing import Protocol

from . import _native
from ._arguments import Report, Source, parsed, seed_or_fresh

__all__ = ["Predictor", "predictors", "report", "score"]


class Predictor(Protocol):
    """A way of guessing. If it has `learn(guess, choice)`, that is called after each round."""

    def predict(self, choices: str, /) -> float | str:
        """From choices such as `"hht"`, give `"h"`, `"t"` or the chance of guessing heads."""


def predictors() -> list[Report]:
    """The name of each built-in predictor, with a line about it."""
    listed: list[Report] = json.loads(_native.mind_predictors())
    return listed


def report(
    *files: Source,
    model: Source | None = None,
    people: str | None = None,
    columns: str | list[str] | None = None,
    names: str | None = None,
    sheet: str | None = None,
    range: str | None = None,
) -> Report:
    """How random each person was.

    Where a table is in doubt, `people` is `"rows"`, `"columns"` or `"one"`; `columns` has headings,
    letters or a range such as `"B:K"`; and rows with one name in column `names` are one person.
    """
    table = {"people": people, "columns": columns, "names": names, "sheet": sheet, "range": range}
    return parsed(_native.mind_report(_sources(files), {"model": model, **table}))


def score(
    *files: Source,
    predictors: Iterable[str | Predictor | type[Predictor]] | None = None,
    size: int = 4,
    model: Source | None = None,
    seed: int = 0,
    people: str | None = None,
    columns: str | list[str] | None = None,
    names: str | None = None,
    sheet: str | None = None,
    range: str | None = None,
) -> Report:
    """Rank predictors, by default all the built-in ones. Tables are read as by `report`.

    One of your own is a class, which is made afresh for each person, or an object, which is copied.
    """
    if isinstance(predictors, str):
        predictors = [predictors]
    chosen = _built_in() if predictors is None else list(predictors)
    built_in = [one for one in chosen if isinstance(one, str)]
    own = [_entry(one) for one in chosen if not isinstance(one, str)]
    table = {"people": people, "columns": columns, "names": names, "sheet": sheet, "range": range}
    keywords: dict[str, object] = {"predictor": built_in, "size": size, "model": model, **table}
    return parsed(_native.mind_score(_sources(files), keywords, own, seed_or_fresh(seed)))


def _sources(files: Iterable[Source]) -> list[Source]:
    return [one.encode() if isinstance(one, str) and _is_choices(one) else one for one in files]


def _is_choices(text: str) -> bool:
    is_marks = bool(re.fullmatch(r"(?i)(?:heads|tails|[ht01\s,])+", text))
    return (is_marks or "\n" in text) and not os.path.isfile(text)


def _built_in() -> list[str | Predictor | type[Predictor]]:
    return [one["name"] for one in predictors()]


def _entry(predictor: Predictor | type[Predictor]) -> tuple[str, Callable[[], object]]:
    kind = predictor if isinstance(predictor, type) else type(predictor)
    make = predictor if isinstance(predictor, type) else partial(deepcopy, predictor)
    return str(getattr(predictor, "name", kind.__name__)), lambda: _Seated(make())


class _Seated:
    """A predictor facing one person, with its answers checked."""

    def __init__(self, predictor: Predictor) -> None:
        self._predictor = predictor
        self._choices = ""

    def predict(self) -> float:
        guess = self._predictor.predict(self._choices)
        if isinstance(guess, str) and guess in ("h", "t"):
            return float(guess == "h")
        if isinstance(guess, Real) and 0 <= float(guess) <= 1:
            return float(guess)
        raise _native.InputError(f'predict gave {guess!r}; return "h", "t" or a chance from 0 to 1')

    def learn(self, guess: str, choice: str) -> None:
        self._choices += choice
        if hasattr(self._predictor, "learn"):
            self._predictor.learn(guess, choice)
