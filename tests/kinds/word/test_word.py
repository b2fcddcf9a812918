"""What is special to solving a Word Nurikabe: the letters must be unique, not only the painting."""

import random
import re

import pytest

from nuripress.errors import WorkError
from nuripress.kinds.operations.explaining import explain
from nuripress.kinds.operations.making import make
from nuripress.kinds.operations.solving import solve
from nuripress.puzzle import Level, Puzzle, Verdict
from nuripress.recipe import Recipe
from tests.kinds.answers import all_answers
from tests.kinds.seas import grid_of, islands_of
from tests.kinds.word.reference import letterings


def puzzle_of(rows, words):
    lines = rows.split("/")
    clues = tuple(tuple(None if sign == "." else sign for sign in line) for line in lines)
    return Puzzle("word", len(lines[0]), len(lines), clues, words=tuple(words.split()))


@pytest.mark.parametrize(
    ("rows", "words", "answers"),
    [
        ("C..", "CAT", {"CAT"}),
        (".A.", "CAT", {"CAT", "TAC"}),
        (".A.", "DAD", {"DAD"}),
        ("S./..", "STOP", {"ST/PO", "SP/TO"}),
        ("N./..", "NOON", {"NO/NO", "NN/OO"}),
        ("C.....C", "CAT COW", {"CAT#WOC", "COW#TAC"}),
        ("T.....T", "TOP POT", {"TOP#POT"}),
        ("C.....C", "CAT CAT", {"CAT#TAC"}),
        ("A.../..../....", "AAAAAAAAAAAA", {"AAAA/AAAA/AAAA"}),
        ("Ж...猫", "ЖУК 猫", {"ЖУК#猫"}),
        ("C.....T", "COW CUB", set()),
    ],
)
def test_answers_differ_only_if_their_letters_do(rows, words, answers):
    puzzle = puzzle_of(rows, words)
    assert sorted(map("/".join, all_answers(puzzle))) == sorted(answers)
    assert (explain(puzzle).difficulty is not None) <= (len(answers) == 1)


def test_islands_that_spell_several_words_share_them_out():
    """A 2x2 block spells a word from any of its corners, so no island has a word of its own."""
    draw = random.Random(4)
    islands = islands_of(("..#..", "..#..", "#####", "..#..", "..#.."))
    cycles = ["ABCD", "BCDA", "CDAB", "DABC", "ABDC", "BDCA", "DCAB"]
    for _ in range(12):
        clues = {cell: draw.choice("ABCD") for cell in [(0, 0), (0, 4), (4, 0), (4, 4)]}
        words = tuple(draw.choices(cycles, k=4))
        puzzle = Puzzle("word", 5, 5, grid_of(clues, 5, 5), words=words)
        found = [answer for answer in all_answers(puzzle) if islands_of(answer) == islands]
        assert sorted(found) == sorted(set(letterings(puzzle, islands))), puzzle


def test_a_word_with_more_paths_than_are_ever_listed():
    word = "".join(chr(0x4E00 + number) for number in range(14))
    solution = solve(Puzzle("word", 5, 4, grid_of({(0, 0): word[0]}, 5, 4), words=(word,)))
    assert solution.verdict is Verdict.MULTIPLE


def test_an_island_with_too_many_readings_is_never_taken_for_an_answer():
    # No path through all of a 7x7 grid starts beside a corner, but only trying them shows it.
    puzzle = Puzzle("word", 7, 7, grid_of({(0, 1): "B"}, 7, 7), words=("B" + "A" * 48,))
    with pytest.raises(WorkError, match="cannot be decided"):
        solve(puzzle)


@pytest.mark.parametrize("level", [Level.EASY, Level.HARD])
def test_an_explanation_writes_every_letter(level):
    record = make(Recipe("word", 7, 7, level), b"letters")
    written, named = {}, []
    for step in explain(record.puzzle).deductions:
        if step.technique == "spell-word":
            places = re.findall(r"(\w) in r(\d+)c(\d+)", step.text)
            assert "".join(letter for letter, _, _ in places) == step.facts["word"]
            written |= {(int(row) - 1, int(column) - 1): letter for letter, row, column in places}
        elif "word" in step.facts:
            named.append(step.facts["word"])
    assert sorted(named) == sorted(record.puzzle.words)
    rows = tuple("".join(letter or "#" for letter in row) for row in grid_of(written, 7, 7))
    assert rows == record.answer


def test_a_letter_that_only_one_word_has_is_the_first_easy_step():
    explanation = explain(puzzle_of("C.....G", "CAT DOG"))
    assert explanation.difficulty is Level.EASY
    assert explanation.deductions[0].text == (
        "Of the words not yet used, only CAT has the letter C."
        " So that is the word through the C in row 1, column 1."
    )
