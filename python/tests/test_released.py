"""Every call that a release accepted still means the same."""

import ast
import inspect
from functools import reduce
from pathlib import Path

import pytest

import oddsroom.cluster
import oddsroom.gym

RELEASED = Path(__file__).with_name("released.txt").read_text().splitlines()


@pytest.mark.parametrize("line", RELEASED, ids=lambda line: line.partition("(")[0])
def test_a_released_signature_only_gains_optional_parameters(line):
    name, _, parameters = line.partition("(")
    old = ast.parse(f"def f({parameters}: ...").body[0].args
    signature = inspect.signature(reduce(getattr, name.split("."), oddsroom))
    new = signature.parameters

    assert list(new)[: len(old.args)] == [arg.arg for arg in old.args]
    defaults = [None] * (len(old.args) - len(old.defaults)) + old.defaults + old.kw_defaults
    given = dict(zip([arg.arg for arg in old.args + old.kwonlyargs], defaults, strict=True))
    for keyword, default in given.items():
        if default is not None:
            assert new[keyword].default == ast.literal_eval(default), keyword
    required = [keyword for keyword, default in given.items() if default is None]
    signature.bind(*old.posonlyargs, **dict.fromkeys(required))
    signature.bind(*old.posonlyargs, **dict.fromkeys(given))
