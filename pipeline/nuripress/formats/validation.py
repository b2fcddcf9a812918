"""The one gate between outside data and the solvers: every reader ends here."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from nuripress.errors import InputError
from nuripress.formats.notation import Notation, at, quoted, rectangle, whole_number
from nuripress.formats.rooms import Rooms, rooms_labelled
from nuripress.puzzle import MAX_SIDE, Clue, Grid, Puzzle

MAX_WORDS = MAX_SIDE * MAX_SIDE // 2


def valid_puzzle(puzzle: Puzzle, notation: Notation) -> Puzzle:
    """The puzzle in its standard spelling, or an InputError. No field's type is trusted."""
    width, height = valid_size(puzzle.width, puzzle.height)
    valid = Puzzle(notation.kind, width, height, valid_clues(puzzle.clues, width, height, notation))
    if notation.has_rooms:
        valid = replace(valid, rooms=_valid_rooms(puzzle.rooms, width, height))
    elif puzzle.rooms is not None:
        raise InputError(f"a {notation.kind} puzzle has no rooms; remove them or change the kind")
    if notation.read_word:
        valid = replace(valid, words=tuple(map(notation.read_word, _word_list(puzzle.words))))
    elif puzzle.words is not None:
        raise InputError(f"a {notation.kind} puzzle has no words; remove them or change the kind")
    if notation.check:
        notation.check(valid)
    return valid


def valid_size(width: object, height: object) -> tuple[int, int]:
    return _valid_side(width, "width"), _valid_side(height, "height")


def valid_clues(clues: object, width: int, height: int, notation: Notation) -> Grid:
    def read(value: object, row: int, column: int) -> Clue:
        try:
            return notation.read_clue(value)
        except InputError as error:
            raise InputError(f"{at((row, column))}: {error}") from None

    return tuple(
        tuple([None if cell is None else read(cell, row, col) for col, cell in enumerate(line)])
        for row, line in enumerate(rectangle(clues, width, height, "clues"))
    )


def _valid_side(value: object, name: str) -> int:
    side = whole_number(value)
    if side is None or not 1 <= side <= MAX_SIDE:
        shown = quoted(value if side is None else side)
        raise InputError(f"the {name} is {shown}; grids run from 1x1 to {MAX_SIDE}x{MAX_SIDE}")
    return side


def _valid_rooms(rooms: object, width: int, height: int) -> Rooms:
    """Rooms keep their numbers if each has its own and those could index the cells."""
    if rooms is None:
        raise InputError("`rooms` is missing; give a room number for every cell")
    given = tuple(
        tuple([room if type(room) is int else _room_number(room) for room in row])
        for row in rectangle(rooms, width, height, "rooms")
    )
    joined = rooms_labelled(given)
    numbers = set(chain(*given))
    distinct = len(numbers) == max(map(max, joined)) + 1
    return given if distinct and min(numbers) >= 0 and max(numbers) < width * height else joined


def _room_number(value: object) -> int:
    if (number := whole_number(value)) is None:
        raise InputError(f"`rooms` holds {quoted(value)}; give a whole number for every cell")
    return number


def _word_list(words: object) -> Sequence[object]:
    if words is None:
        raise InputError("`words` is missing; list the words of the puzzle")
    if not isinstance(words, list | tuple):
        raise InputError(f"`words` must be a list, not {quoted(words)}")
    if len(words) > MAX_WORDS:
        raise InputError(f"there are {len(words)} words; no grid holds more than {MAX_WORDS}")
    return words
