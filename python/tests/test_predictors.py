"""Predictors written in Python."""

import pytest

from oddsroom import InputError, mind

FLIPS = b"hthhthtthhththtthhtthth\ntthhthtthhhthtthhththht\n"


class Switcher:
    def predict(self, choices):
        return {"h": "t", "t": "h"}.get(choices[-1:], 0.5)


class Tally:
    name = "tally"

    def __init__(self):
        self.lean = 0

    def learn(self, guess, choice):
        self.lean += 1 if choice == "h" else -1

    def predict(self, choices):
        return 0.5 if self.lean == 0 else self.lean > 0


def accuracies(*predictors):
    ranked = mind.score(FLIPS, predictors=predictors)["predictors"]
    return {one["name"]: one["accuracy"] for one in ranked}


def test_a_class_scores_as_the_same_built_in_predictor():
    scored = accuracies(Switcher, "alternate")
    assert scored["Switcher"] == scored["alternate"] > 0.5


def test_an_object_learns_and_starts_afresh_for_each_person():
    scored = accuracies(Tally(), "majority")
    assert scored["tally"] == scored["majority"]


@pytest.mark.parametrize("guess", ["heads?", 1.5, float("nan"), None])
def test_an_answer_that_is_no_guess_is_refused(guess):
    class Wrong:
        def predict(self, choices):
            return guess

    with pytest.raises(InputError, match="predict gave"):
        accuracies(Wrong)


def test_a_predictors_own_exception_comes_through():
    class Careless:
        def predict(self, choices):
            return choices[-1]

    with pytest.raises(IndexError):
        accuracies(Careless)
