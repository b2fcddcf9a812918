import pytest

from nuripress.phrase import OneOf, Phrase
from nuripress.wording.lines import Wording, english


def test_lists_are_joined_as_the_language_does():
    cell = Phrase("book.cell", {"row": 1, "column": 2})
    assert english().render(["a", 2, cell]) == "a, 2 and row 1, column 2"
    assert english().render(OneOf("abc")) == "a, b or c"
    assert Wording({"language": "de"}).render((1, 2, 3)) == "1, 2 und 3"


@pytest.mark.parametrize(
    ("language", "forms"), [("en", "occ"), ("ru", "ofc"), ("pt-ZZ", "occ"), ("qqq", "occ")]
)
def test_the_count_chooses_the_plural_form(language, forms):
    wording = Wording({"language": language, "cells": {"one": "o", "few": "f", "other": "c"}})
    assert "".join(wording.say("cells", count=count) for count in (1, 2, 5)) == forms
