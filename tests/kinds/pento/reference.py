"""A slow, obvious Nurikabe Pento solver, and boards to try it on."""

from dataclasses import replace
from functools import cache

from nuripress.kinds.pento.rules import SHAPES
from nuripress.puzzle import Puzzle
from tests.kinds.seas import grid_of, islands_of, valid_seas

SIZES = [(5, 1), (1, 6), (3, 3), (2, 6), (5, 3), (3, 5), (4, 4), (4, 4)]


def distances(cells):
    """The squared distances within a shape, which tell the twelve apart in any position."""
    return sorted(sorted((a - c) ** 2 + (b - d) ** 2 for a, b in cells) for c, d in cells)


@cache
def letter_of(island):
    for letter, lines in SHAPES.items():
        drawn = [(r, c) for r, line in enumerate(lines) for c, x in enumerate(line) if x == "x"]
        if distances(drawn) == distances(island):
            return letter
    raise ValueError(island)


@cache
def layouts(width, height):
    seas = valid_seas(width, height)
    return [(rows, islands) for rows, islands in seas if {len(each) for each in islands} == {5}]


def small_puzzle(draw):
    width, height = draw.choice(SIZES)
    _, islands = draw.choice(layouts(width, height))
    clues = {
        draw.choice(sorted(island)): draw.choice([letter_of(island)] * 80 + list(SHAPES))
        for island in islands
    }
    return Puzzle("pento", width, height, grid_of(clues, width, height))


def answers(puzzle):
    clues = dict(puzzle.given())

    def fits(island):
        return [clues[cell] for cell in island if cell in clues] == [letter_of(island)]

    return {
        rows
        for rows, islands in layouts(puzzle.width, puzzle.height)
        if len(islands) == len(clues) and all(map(fits, islands))
    }


def loosened(draw, record):
    """A made puzzle with its letters moved within their islands: it often has several answers."""
    puzzle = record.puzzle
    clues = {draw.choice(sorted(each)): letter_of(each) for each in islands_of(record.answer)}
    return replace(puzzle, clues=grid_of(clues, puzzle.width, puzzle.height))
