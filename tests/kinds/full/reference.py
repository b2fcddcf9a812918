"""A slow, obvious Full Nurikabe solver, and boards to try it on."""

from dataclasses import replace
from itertools import product

from nuripress.puzzle import Puzzle
from tests.kinds.seas import SMALL_SIZES, grid_of, valid_seas


def small_puzzle(draw):
    width, height = draw.choice(SMALL_SIZES)
    _, islands = draw.choice(valid_seas(width, height))
    decoys = [draw.randint(1, 6), *map(len, islands)]
    numbers = {cell: draw.choice(decoys) for cell in product(range(height), range(width))}
    for island in islands:
        numbers |= dict.fromkeys(island, len(island) + (draw.random() < 0.15))
    return Puzzle("full", width, height, grid_of(numbers, width, height))


def answers(puzzle):
    numbers = dict(puzzle.given())
    return {
        rows
        for rows, islands in valid_seas(puzzle.width, puzzle.height)
        if all(numbers[cell] == len(island) for island in islands for cell in island)
    }


def loosened(draw, record):
    """A made puzzle with other numbers under some of its paint, which often allows more answers."""
    puzzle = record.puzzle
    numbers = dict(puzzle.given())
    painted = [(row, column) for row, column in numbers if record.answer[row][column] == "#"]
    for row, column in draw.sample(painted, 6):
        numbers[row, column] = numbers.get((row, column + draw.choice([-1, 1])), 1)
    return replace(puzzle, clues=grid_of(numbers, puzzle.width, puzzle.height))
