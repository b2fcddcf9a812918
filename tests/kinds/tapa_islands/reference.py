"""A slow, obvious Tapa Islands solver, and boards to try it on."""

from dataclasses import replace

from nuripress.puzzle import Puzzle
from tests.kinds.seas import SMALL_SIZES, grid_of, groups, valid_seas


def runs(rows, cell):
    """Around one cell, a run is a connected group of painted cells."""
    painted = [
        (row, column)
        for row in range(max(0, cell[0] - 1), min(len(rows), cell[0] + 2))
        for column in range(max(0, cell[1] - 1), min(len(rows[0]), cell[1] + 2))
        if rows[row][column] == "#"
    ]
    return tuple(sorted(map(len, groups(painted))))


def small_puzzle(draw):
    width, height = draw.choice(SMALL_SIZES)
    rows, islands = draw.choice(valid_seas(width, height))
    clues = {}
    for island in islands:
        cells = [cell for cell in sorted(island) if runs(rows, cell)]
        fitting = [cell for cell in cells if len(island) in runs(rows, cell)]
        if fitting or (cells and draw.random() < 0.3):
            cell = draw.choice(fitting or cells)
            clues[cell] = runs(rows, cell)
    return Puzzle("tapa-islands", width, height, grid_of(clues, width, height))


def answers(puzzle):
    clues = dict(puzzle.given())

    def fits(rows, island):
        held = [cell for cell in island if cell in clues]
        return len(held) <= 1 and all(
            len(island) in clues[cell] and runs(rows, cell) == tuple(sorted(clues[cell]))
            for cell in held
        )

    return {
        rows
        for rows, islands in valid_seas(puzzle.width, puzzle.height)
        if all(rows[row][column] == "." for row, column in clues)
        and all(fits(rows, island) for island in islands)
    }


def loosened(draw, record):
    """A made puzzle with a clue or two left out, so that it often has several answers."""
    puzzle = record.puzzle
    clues = dict(puzzle.given())
    for cell in draw.sample(sorted(clues), draw.randint(1, 2)):
        del clues[cell]
    return replace(puzzle, clues=grid_of(clues, puzzle.width, puzzle.height))
