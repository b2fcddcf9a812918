import hmac
from dataclasses import replace

import pytest

from nuripress.batch.plan import DrawPlan, new_code, normal_code
from nuripress.errors import InputError
from nuripress.puzzle import Level
from nuripress.recipe import Recipe, Theme

RECIPE = Recipe("nurikabe", 7, 9)


def test_a_seed_is_the_documented_keyed_hash():
    subject = b'["nurikabe",{"difficulty":"medium","size":"7x9"}]'
    expected = hmac.new("gärten".encode(), subject + bytes(7) + b"\5", "sha256").digest()
    assert DrawPlan(RECIPE, "gärten").seed(5) == expected


def test_every_part_of_a_plan_changes_the_seed():
    changes = [
        {},
        {"kind": "nurimeizu"},
        {"width": 9, "height": 7},
        {"level": Level.HARD},
        {"theme": Theme(hidden=1)},
    ]
    plans = [DrawPlan(replace(RECIPE, **change), "a") for change in changes]
    plans += [DrawPlan(RECIPE, "A"), DrawPlan(RECIPE, "a", "monday")]
    assert len({plan.seed(index) for plan in plans for index in (0, 1)}) == 2 * len(plans)


def test_a_code_is_trimmed_and_composed():
    assert normal_code("  cafe\u0301 010\n") == "café 010"


@pytest.mark.parametrize("typed", ["", "  ", "x" * 1001, "\udcff"], ids=range(4))
def test_bad_codes(typed):
    with pytest.raises(InputError):
        normal_code(typed)


def test_drawn_codes_differ_and_stay_as_they_are():
    codes = {new_code() for _ in range(50)}
    assert len(codes) == 50
    assert {normal_code(code) for code in codes} == codes
