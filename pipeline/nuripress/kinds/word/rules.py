"""The rules of Word Nurikabe, checked cell by cell."""

from collections.abc import Iterator
from itertools import chain
from typing import cast

from nuripress.kinds.shared import plain_rules as plain
from nuripress.phrase import Phrase
from nuripress.puzzle import Answer, Cell, Clue, Puzzle, Rows
from nuripress.wording.fault import Fault, counted, fault


def broken_rule(puzzle: Puzzle, answer: Answer) -> Fault | None:
    rows = cast(Rows, answer)

    def wrong_letter(island: plain.Island, cell: Cell, given: Clue) -> Fault | None:
        letter = rows[cell[0]][cell[1]]
        if letter == given:
            return None
        return fault("changed_letter", cell, given=given, letter=letter)

    return plain.first(
        chain(
            plain.sea_faults(puzzle, answer, letters=True),
            plain.island_faults(puzzle, answer, wrong_letter),
            _word_faults(puzzle, rows),
        )
    )


def _word_faults(puzzle: Puzzle, rows: Rows) -> Iterator[Fault]:
    """An island may spell several words (TOP and POT), so islands and words must be matched."""
    words = puzzle.words or ()
    islands = plain.islands(puzzle, rows)
    if len(islands) != len(words):
        yield fault(
            "island_count", islands=counted("islands", len(islands)), words=summary(puzzle, rows)
        )
    anagrams: dict[str, list[int]] = {}
    for number, word in enumerate(words):
        anagrams.setdefault("".join(sorted(word)), []).append(number)
    choices = []
    for island in islands:
        letters = {cell: rows[cell[0]][cell[1]] for cell in island}
        candidates = anagrams.get("".join(sorted(letters.values())), [])
        choices.append([number for number in candidates if _spells(puzzle, letters, words[number])])
        if not choices[-1]:
            yield fault("no_word", island[0])
    matching = _Matching(choices)
    for number, island in enumerate(islands):
        if not matching.add(number):
            yield fault("word_twice", island[0])


def _spells(puzzle: Puzzle, letters: dict[Cell, str], word: str) -> bool:
    """Whether some path through the island's cells reads as the word."""
    beside = plain.neighbours(puzzle.width, puzzle.height)
    paths = [(cell, frozenset([cell])) for cell in letters if letters[cell] == word[0]]
    tried = set(paths)
    while paths:
        end, used = paths.pop()
        if len(used) == len(word):
            return True
        for cell in beside[end]:
            if cell not in used and letters.get(cell) == word[len(used)]:
                longer = (cell, used | {cell})
                if longer not in tried:
                    tried.add(longer)
                    paths.append(longer)
    return False


class _Matching:
    """Gives each island a word of its own, moving others along to make room."""

    def __init__(self, choices: list[list[int]]) -> None:
        self._choices = choices
        self._island_of: dict[int, int] = {}
        self._word_of: dict[int, int] = {}

    def add(self, newcomer: int) -> bool:
        wanted_by: dict[int, int] = {}
        islands = [newcomer]
        for island in islands:
            for word in self._choices[island]:
                if word not in wanted_by:
                    wanted_by[word] = island
                    if word not in self._island_of:
                        self._move_along(word, wanted_by)
                        return True
                    islands.append(self._island_of[word])
        return False

    def _move_along(self, free: int | None, wanted_by: dict[int, int]) -> None:
        while free is not None:
            island = wanted_by[free]
            given_up = self._word_of.get(island)
            self._island_of[free], self._word_of[island] = island, free
            free = given_up


def plain_cause(puzzle: Puzzle) -> Fault | None:
    words = puzzle.words or ()
    white = sum(map(len, words))
    return plain.first(
        chain(_list_faults(puzzle), plain.touching_clues(puzzle), plain.overfull(puzzle, white))
    )


def _list_faults(puzzle: Puzzle) -> Iterator[Fault]:
    words = puzzle.words or ()
    given = list(puzzle.given())
    if len(given) != len(words):
        yield fault(
            "word_count", words=counted("words", len(words)), letters=counted("letters", len(given))
        )
    listed = set("".join(words))
    for cell, letter in given:
        if letter not in listed:
            yield fault("unused_letter", cell, letter=letter)
    shown = {letter for _, letter in given}
    for word in words:
        if shown.isdisjoint(word):
            yield fault("unused_word", word=word)


def summary(puzzle: Puzzle, answer: Answer) -> Phrase:
    return counted("words", len(puzzle.words or ()))
