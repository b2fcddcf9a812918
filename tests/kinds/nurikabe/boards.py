"""Random boards with large islands, too big for exhaustive enumeration."""

from itertools import product

from nuripress.kinds.shared.plain_rules import neighbours
from nuripress.puzzle import Puzzle
from tests.kinds.seas import grid_of, groups


def wandering_sea(draw, width, height, size):
    """A connected sea of about `size` cells with no pool, grown mostly from its newest end."""
    beside = neighbours(width, height)
    sea = [draw.choice(list(beside))]
    for _ in range(20 * size):
        cell = draw.choice(beside[sea[-1] if draw.random() < 0.8 else draw.choice(sea)])
        blocks = (
            set(product((top, top + 1), (left, left + 1)))
            for top, left in product((cell[0] - 1, cell[0]), (cell[1] - 1, cell[1]))
        )
        if len(sea) < size and cell not in sea and not any(it <= {*sea, cell} for it in blocks):
            sea.append(cell)
    return set(sea)


def roomy_puzzle(draw, width, height, painted=0.45, unknown=0.15):
    """A puzzle that has an answer, and often many. `unknown` is the share of `?` clues."""
    sea = wandering_sea(draw, width, height, round(painted * width * height))
    clues = {
        draw.choice(sorted(island)): "?" if draw.random() < unknown else len(island)
        for island in sorted(groups(neighbours(width, height).keys() - sea), key=min)
    }
    return Puzzle("nurikabe", width, height, grid_of(clues, width, height))
