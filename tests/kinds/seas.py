"""Every valid sea of a small grid, by brute force, for the slow reference solvers."""

from functools import cache
from itertools import product

SMALL_SIZES = [(1, 1), (5, 1), (1, 6), (2, 2), (3, 3), (2, 6), (5, 3), (3, 5), (4, 4), (4, 4)]


def groups(cells):
    """The connected groups of a set of cells."""
    left, found = set(cells), []
    while left:
        group = [left.pop()]
        for row, column in group:
            beside = {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}
            group += beside & left
            left -= beside
        found.append(frozenset(group))
    return found


def paintings(width, height):
    """Every painting that fills no 2x2 block."""
    lines = ["".join(signs) for signs in product("#.", repeat=width)]
    paintings = [(line,) for line in lines]
    follows = {
        above: [
            line
            for line in lines
            if all(above[at : at + 2] + line[at : at + 2] != "####" for at in range(width))
        ]
        for above in lines
    }
    for _ in range(height - 1):
        paintings = [(*rows, line) for rows in paintings for line in follows[rows[-1]]]
    return paintings


@cache
def valid_seas(width, height):
    """Each painting with one sea and no pool, and its islands."""
    cells = set(product(range(height), range(width)))
    found = []
    for rows in paintings(width, height):
        sea = {(row, column) for row, column in cells if rows[row][column] == "#"}
        if len(groups(sea)) <= 1:
            found.append((rows, groups(cells - sea)))
    return found


def grid_of(clues, width, height):
    """Clues by cell, as a puzzle's grid."""
    return tuple(
        tuple(clues.get((row, column)) for column in range(width)) for row in range(height)
    )


def islands_of(rows):
    """The islands of an answer, in reading order."""
    white = {(r, c) for r, line in enumerate(rows) for c, sign in enumerate(line) if sign != "#"}
    return sorted(groups(white), key=min)
