"""Tables of flips, read as the command line reads them."""

from pathlib import Path

import pytest

from oddsroom import InputError, mind

FILES = Path(__file__).parents[2] / "tests/mind/files"


def lengths(report: dict[str, list[dict[str, int]]]) -> list[int]:
    return [person["length"] for person in report["sequences"]]


def test_a_table_in_doubt_is_refused_until_people_is_given() -> None:
    with pytest.raises(InputError, match="people="):
        mind.report(FILES / "axis_bare.csv")
    assert lengths(mind.report(FILES / "axis_bare.csv", people="rows")) == [10] * 26


def test_columns_and_names_choose_the_people() -> None:
    table = FILES / "long.csv"
    assert lengths(mind.report(table, columns=["choice"], names="participant")) == [30] * 3
    assert mind.score(table, predictors=["coin"], columns="C", people="one")["people"] == 1


def test_the_user_hears_how_a_table_was_read(caplog: pytest.LogCaptureFixture) -> None:
    with pytest.warns(UserWarning, match="Kit"):
        mind.report(f"Name,Flips\nAda,{'ht' * 10}\nKit,\n")
    assert "input 1: 1 person, with 20 flips" in caplog.text
