"""What is public is supported for good, so nothing becomes public unawares."""

import dataclasses
import inspect
import re

import pytest

import nuripress
from tests.samples import ROOT

MANUAL = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
RELEASE_1 = """
    generate solve explain read write build_book
    Puzzle Record Origin Half Solution Explanation Deduction Book Level Verdict
    NuripressError InputError WorkError
"""
RELEASE_2 = "hint repair export build_sheet build_daily Hint HintStatus Contradiction"
INTERNAL_FIELDS = {"sentence"}
PUBLIC = {name: getattr(nuripress, name) for name in nuripress.__all__}


def test_the_public_names_are_these():
    assert sorted(nuripress.__all__) == sorted(f"{RELEASE_1} {RELEASE_2}".split())


def test_the_manual_names_all_that_is_public():
    assert [name for name in PUBLIC if not re.search(f"`{name}[`(]", MANUAL)] == []


@pytest.mark.parametrize("name", [name for name, it in PUBLIC.items() if inspect.isfunction(it)])
def test_the_manual_has_a_functions_arguments_in_order(name):
    documented = re.search(rf"^\| `{name}\((.*?)\)` \|", MANUAL, re.MULTILINE)[1]
    arguments = inspect.signature(PUBLIC[name]).parameters
    assert re.findall(r"(?:^|, )\**(\w+)", documented) == list(arguments)


@pytest.mark.parametrize(
    "name", [name for name, it in PUBLIC.items() if dataclasses.is_dataclass(it)]
)
def test_the_manual_has_a_types_fields(name):
    row = re.search(rf"^\| `{name}` \|.*", MANUAL, re.MULTILINE)[0]
    fields = {field.name for field in dataclasses.fields(PUBLIC[name])}
    assert fields - set(re.findall(r"`(\w+)`", row)) <= INTERNAL_FIELDS
