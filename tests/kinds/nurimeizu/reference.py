"""A slow, obvious Nurimeizu solver, and boards to try it on."""

from dataclasses import replace
from functools import cache

from nuripress.kinds.nurimeizu.rooms import rooms_within, walls_of
from nuripress.puzzle import Puzzle
from tests.kinds.seas import grid_of, groups, paintings

SIZES = [(2, 1), (5, 1), (1, 6), (2, 2), (3, 3), (2, 6), (5, 3), (3, 5), (4, 4), (4, 4)]


def beside(cell):
    row, column = cell
    return {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}


def white_cells(rows):
    return {(r, c) for r, row in enumerate(rows) for c, sign in enumerate(row) if sign == "."}


@cache
def mazes(width, height):
    """Each painting without a painted 2x2 block whose white cells are a tree, and those cells."""
    found = []
    for rows in paintings(width, height):
        white = white_cells(rows)
        sides = sum(((r + 1, c) in white) + ((r, c + 1) in white) for r, c in white)
        if sides == len(white) - 1 > 0 and len(groups(white)) == 1:
            found.append((rows, white))
    return found


def route_through(white, ends):
    """What is left of a tree when its dead ends are cut back."""
    while dead := {cell for cell in white - ends if len(beside(cell) & white) < 2}:
        white = white - dead
    return white


def small_puzzle(draw):
    width, height = draw.choice(SIZES)
    rows, white = draw.choice(mazes(width, height))
    start, goal, *others = draw.sample(sorted(white), min(len(white), draw.randint(2, 6)))
    route = route_through(white, {start, goal})
    clues = {start: "S", goal: "G"}
    for cell in others:
        clues[cell] = "circle" if (cell in route) != (draw.random() < 0.1) else "triangle"
    share = draw.random()
    walls = [
        [draw.random() < (0.97 if wall else share) for wall in line] for line in walls_of(rows)
    ]
    rooms = rooms_within(width, height, *walls)
    return Puzzle("nurimeizu", width, height, grid_of(clues, width, height), rooms)


def answers(puzzle):
    clues = dict(puzzle.given())
    ends = {cell for cell, mark in clues.items() if mark in ("S", "G")}
    numbers = [room for row in puzzle.rooms for room in row]

    def fits(rows, white):
        if clues.keys() - white:
            return False
        if len(set(zip(numbers, "".join(rows), strict=True))) > len(set(numbers)):
            return False
        route = route_through(white, ends)
        return all((cell in route) == (mark != "triangle") for cell, mark in clues.items())

    return {rows for rows, white in mazes(puzzle.width, puzzle.height) if fits(rows, white)}


def loosened(draw, record):
    """A made puzzle with a few more walls and perhaps a mark less: it often has several answers."""
    puzzle = record.puzzle
    clues = {
        cell: mark for cell, mark in puzzle.given() if mark in ("S", "G") or draw.random() < 0.9
    }
    walls = [[wall or draw.random() < 0.15 for wall in line] for line in walls_of(puzzle.rooms)]
    rooms = rooms_within(puzzle.width, puzzle.height, *walls)
    return replace(puzzle, clues=grid_of(clues, puzzle.width, puzzle.height), rooms=rooms)


def with_one_mark_swapped(puzzle):
    clues, swaps = dict(puzzle.given()), {"circle": "triangle", "triangle": "circle"}
    cell = next(cell for cell, mark in clues.items() if mark in swaps)
    clues[cell] = swaps[clues[cell]]
    return replace(puzzle, clues=grid_of(clues, puzzle.width, puzzle.height))
