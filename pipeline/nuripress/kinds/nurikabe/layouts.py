"""Why a user's layout can have no Nurikabe, where some cells show it."""

from collections.abc import Iterator
from itertools import product

from nuripress.formats.notation import at
from nuripress.kinds.interfaces.cell_sets import block_from, groups_in, sides, within_steps
from nuripress.layout import FREE, ClueLayout
from nuripress.puzzle import Cell
from nuripress.recipe import Theme


def layout_fault(layout: ClueLayout, theme: Theme) -> str | None:
    return next(_faults(layout, theme), None)


def _faults(layout: ClueLayout, theme: Theme) -> Iterator[str]:
    """Each may assume that those before it found none."""
    clues, free = set(layout.clued), set(layout.where(FREE))
    cells = set(product(range(layout.height), range(layout.width)))
    if not clues | free:
        yield "its layout allows no clue; put * where one must stand, or + where one may"
    for cell in layout.clued:
        for side in sorted(clues.intersection(sides(cell))):
            yield f"the clues at {at(cell)} and {at(side)} touch; leave a cell between them"
    for part in sorted(groups_in(cells - clues), key=len)[:-1]:
        wall = sorted(clues & {side for cell in part for side in sides(cell)})
        yield f"the clues at {' and '.join(map(at, wall))} cut the sea in two; move one"
    yield from _against_theme(layout, theme, clues | free)
    reached = set(cells) if free else set()
    for cell in layout.clued:
        size = layout.fixed.get(cell)
        taken = {near for other in clues - {cell} for near in (other, *sides(other))}
        reach = within_steps(
            {cell}, cells - taken, size - 1 if isinstance(size, int) else len(cells)
        )
        if isinstance(size, int) and len(reach) < size:
            yield f"the {size} at {at(cell)} has room for only {len(reach)}; make it smaller"
        reached |= reach
    for corner in sorted(cells):
        if block_from(corner) <= cells - reached:
            yield f"no island can reach the 2x2 block from {at(corner)}; put a * or a + near it"


def _against_theme(layout: ClueLayout, theme: Theme, allowed: set[Cell]) -> Iterator[str]:
    for cell, value in layout.fixed.items():
        if theme.clues and isinstance(value, int) and value not in theme.clues:
            yield f"the {value} at {at(cell)} is not among its `clues`; allow it, or change it"
    for row, column in layout.clued if theme.symmetry else ():
        image_row = layout.height - 1 - row if theme.symmetry == "point" else row
        if (image := (image_row, layout.width - 1 - column)) not in allowed:
            yield f"the clue at {at((row, column))} has no image at {at(image)}; drop `symmetry`"
