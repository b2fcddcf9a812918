import io
import random
import sys

import pytest
from rich.cells import cell_len

from nuripress.cli.drawing import differences, draw, draw_both
from tests.samples import SAMPLES, every_kind, one, random_puzzle


@pytest.fixture(autouse=True)
def _terminal_of_80(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")


def test_an_answer():
    record = SAMPLES["word"]
    assert draw(record.puzzle, record.answer).splitlines() == [
        "┌───────────┐",
        "│██████████ │",
        "│ C██ X O██ │",
        "│ A██████ A │",
        "│ F É██ T E │",
        "└───────────┘",
        "Words: CAFÉ, OX, TEA",
    ]


def test_rooms_paint_and_route():
    puzzle = one("nurimeizu\nS . G\n. o t\nrooms:\na b c\na d d").puzzle
    assert draw(puzzle, (".#.", "..."), numbered=True).splitlines() == [
        "     1   2   3",
        "   ┌───┬───┬───┐",
        " 1 │ S │███│ G │",
        "   │ • ├───┴─•─┤",
        " 2 │ • • ○ • △ │",
        "   └───┴───────┘",
    ]


def test_two_answers_are_marked_where_they_differ(monkeypatch):
    puzzle, answers = one("2 .\n. .").puzzle, [("..", "##"), (".#", ".#")]
    assert differences(puzzle, *answers) == [(0, 1), (1, 0)]
    assert draw_both(puzzle, *answers).splitlines() == [
        "One answer   Another",
        "┌─────┐      ┌─────┐",
        "│ 2 * │      │ 2▒▒ │",
        "│▒▒██ │      │ *██ │",
        "└─────┘      └─────┘",
    ]
    monkeypatch.setenv("COLUMNS", "20")
    assert draw_both(puzzle, *answers).splitlines()[5] == "Another"


def test_letters_and_splits_count_as_differences():
    word = one("word\nA .\n. .\nwords: ABCD").puzzle
    assert differences(word, ("AB", "DC"), ("AD", "BC")) == [(0, 1), (1, 0)]
    assert "*B" in draw_both(word, ("AB", "DC"), ("AD", "BC"))
    splits = ["2 2\nanswer:\n. .", ". .\nanswer:\n2 2"]
    first, second = (one(f"double\n2 2\nanswer:\n{split}") for split in splits)
    assert differences(first.puzzle, first.answer, second.answer) == [(0, 0), (0, 1)]
    assert draw_both(first.puzzle, first.answer, second.answer).count("*2") == 4


@every_kind
def test_every_kind_is_drawn_square_and_its_answer_only_when_asked(kind):
    record = SAMPLES[kind]
    wide = {"nurikabe": [1, 120], "word": ["A", "漢"]}.get(kind)
    other = random_puzzle(random.Random(1), kind, 7, 6, clues=9, values=wide)
    for text in (draw(record.puzzle), draw(other), draw(record.puzzle, record.answer)):
        assert len({cell_len(line) for line in text.splitlines() if line[0] in "┌│├└"}) == 1
    assert "█" not in draw(record.puzzle)
    assert "█" in draw(record.puzzle, record.answer)


def test_a_terminal_without_unicode_gets_ascii(monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding="ascii"))
    record = SAMPLES["nurimeizu"]
    text = draw(record.puzzle, record.answer)
    assert text.isascii()
    assert "###" in text and "| . |" in text
