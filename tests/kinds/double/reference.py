"""A slow, obvious Double Nurikabe solver, and boards to try it on."""

from dataclasses import replace
from itertools import product

from nuripress.puzzle import Half, Puzzle
from tests.kinds.seas import SMALL_SIZES, grid_of, valid_seas


def small_puzzle(draw):
    width, height = draw.choice(SMALL_SIZES)
    seas = valid_seas(width, height)
    _, islands = draw.choice(seas)
    _, others = draw.choice([sea for sea in seas if len(sea[1]) == len(islands)])
    clues = {}
    for island in islands + others:
        cell = draw.choice(sorted(island - clues.keys() or island))
        clues[cell] = len(island) + (draw.random() < 0.05)
    return Puzzle("double", width, height, grid_of(clues, width, height))


def answers(puzzle):
    """Each painting is tried with each choice of one fitting clue in every island."""
    clues, size = dict(puzzle.given()), (puzzle.width, puzzle.height)
    halves = {}
    for rows, islands in valid_seas(*size):
        if 2 * len(islands) == len(clues):
            fitting = [[c for c in island if clues.get(c) == len(island)] for island in islands]
            for chosen in product(*fitting):
                half = Half(grid_of({cell: clues[cell] for cell in chosen}, *size), rows)
                halves.setdefault(frozenset(chosen), []).append(half)
    return {
        pair
        for chosen, firsts in halves.items()
        if not clues or min(clues) in chosen
        for pair in product(firsts, halves.get(frozenset(clues.keys() - chosen), []))
    }


def loosened(draw, record):
    """A made puzzle with a clue moved within its island, so that it often has several answers."""
    puzzle, half = record.puzzle, draw.choice(record.answer)
    clues = dict(puzzle.given())
    moves = [
        (cell, (row, column))
        for cell, _ in replace(puzzle, clues=half.clues).given()
        for row, column in product(range(puzzle.height), range(puzzle.width))
        if abs(row - cell[0]) + abs(column - cell[1]) == 1
        and half.answer[row][column] == "."
        and (row, column) not in clues
    ]
    old, new = draw.choice(moves)
    clues[new] = clues.pop(old)
    return replace(puzzle, clues=grid_of(clues, puzzle.width, puzzle.height))
