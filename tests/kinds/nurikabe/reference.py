"""A slow, obvious Nurikabe solver, and boards to try it on."""

from dataclasses import replace

from nuripress.puzzle import Puzzle
from tests.kinds.seas import SMALL_SIZES, grid_of, valid_seas


def small_puzzle(draw):
    width, height = draw.choice(SMALL_SIZES)
    _, islands = draw.choice(valid_seas(width, height))
    clues = {
        draw.choice(sorted(island)): draw.choice([len(island)] * 6 + ["?", len(island) + 1])
        for island in islands
    }
    return Puzzle("nurikabe", width, height, grid_of(clues, width, height))


def answers(puzzle):
    clues = dict(puzzle.given())

    def fits(island):
        return [clues[cell] for cell in island if cell in clues] in ([len(island)], ["?"])

    return {
        rows
        for rows, islands in valid_seas(puzzle.width, puzzle.height)
        if len(islands) == len(clues) and all(map(fits, islands))
    }


def loosened(draw, record):
    """A made puzzle with a clue or two changed, so that it often has several answers."""
    puzzle = record.puzzle
    clues = dict(puzzle.given())
    for cell in draw.sample(sorted(clues), 2):
        clues[cell] = draw.choice(["?", "?", clues[cell], clues[cell] + 1])
    return replace(puzzle, clues=grid_of(clues, puzzle.width, puzzle.height))
