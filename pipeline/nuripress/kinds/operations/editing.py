"""The single edits that a repair tries on a puzzle, and the symmetry that they should keep."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product

from nuripress.kinds.interfaces.cell_sets import distance
from nuripress.kinds.interfaces.edits import CLUES, Edit
from nuripress.kinds.interfaces.kind import Kind
from nuripress.puzzle import Cell, Clue, Puzzle

Image = Callable[[Cell], Cell]

_FEWEST_CLUES = 4
_CLUES_FOR_A_SLIP = 5
"""With so many clues for each that lacks its partner, a symmetry was meant."""
_MOST_SLIPS = 2
_PAIRED_VALUES = 4
_NEARBY = [(y, x) for y, x in product(range(-2, 3), repeat=2) if abs(y) + abs(x) <= 2]
_ODD = 2
"""The strangeness of adding or removing a clue, where a change of one in its value has none."""


def symmetry_of(puzzle: Puzzle) -> Image | None:
    """The half turn or mirror under which the clues stand alike, or would but for a slip."""
    bottom, right = puzzle.height - 1, puzzle.width - 1
    images: list[Image] = [
        lambda cell: (bottom - cell[0], right - cell[1]),
        lambda cell: (cell[0], right - cell[1]),
        lambda cell: (bottom - cell[0], cell[1]),
    ]
    if bottom == right:
        images += [lambda cell: cell[::-1], lambda cell: (right - cell[1], bottom - cell[0])]
    clued = clued_cells(puzzle)
    best = min(images, key=lambda image: unmatched(clued, image))
    slips = min(_MOST_SLIPS, len(clued) // _CLUES_FOR_A_SLIP)
    return best if len(clued) >= _FEWEST_CLUES and unmatched(clued, best) <= slips else None


def clued_cells(puzzle: Puzzle) -> set[Cell]:
    return {cell for cell, _ in puzzle.given()}


def unmatched(clued: set[Cell], image: Image) -> int:
    return sum(image(cell) not in clued for cell in clued)


def clued_after(clued: set[Cell], edit: Edit) -> set[Cell]:
    if edit.field != CLUES:
        return clued
    emptied = {cell for cell, clue in edit.cells if clue is None}
    return (clued | {cell for cell, _ in edit.cells}) - emptied


def edits_of(kind: Kind, puzzle: Puzzle, image: Image | None) -> Iterator[Edit]:
    """A clue changed, added, taken away or moved; and where there is a symmetry, with its image."""
    edits, given = kind.parts.edits, dict(puzzle.given())
    loose = [cell for cell, clue in given.items() if clue not in edits.only_moved]
    for cell in loose:
        values = (value for value in edits.values(puzzle, given[cell]) if value != given[cell])
        yield from (Edit(((cell, value),), rank) for rank, value in enumerate(values))
    yield from edits.more(puzzle)
    if not kind.notation.has_empty_cells:
        return
    cells = product(range(puzzle.height), range(puzzle.width))
    empty, new = [cell for cell in cells if cell not in given], edits.values(puzzle, None)
    yield from (Edit(((cell, None),), _ODD) for cell in loose)
    for cell, (rank, value) in product(empty, enumerate(new)):
        yield Edit(((cell, value),), _ODD + rank)
    yield from _moves(given, empty, edits.only_moved, image)
    if image:
        yield from _pairs(loose, empty, new[:_PAIRED_VALUES], image)


def _moves(
    given: dict[Cell, Clue], empty: list[Cell], roaming: Sequence[Clue], image: Image | None
) -> Iterator[Edit]:
    free = set(empty)
    partnerless = {image(cell) for cell in given} & free if image else set()
    for cell, clue in given.items():
        near = {(cell[0] + down, cell[1] + right) for down, right in _NEARBY} & free
        if image and image(cell) in free:
            near |= partnerless
        for place in empty if clue in roaming else sorted(near):
            move, far = ((cell, None), (place, clue)), distance(cell, place)
            yield Edit(move, far)
            if image and cell < image(cell) in given and place != image(place) in free:
                twin = (image(cell), None), (image(place), given[image(cell)])
                yield Edit(move + twin, far)


def _pairs(
    loose: list[Cell], empty: list[Cell], values: Sequence[Clue], image: Image
) -> Iterator[Edit]:
    for cell in loose:
        if cell < image(cell) and image(cell) in loose:
            yield Edit(((cell, None), (image(cell), None)), _ODD)
    free = set(empty)
    for cell, (one, other) in product(empty, product(range(len(values)), repeat=2)):
        if cell < image(cell) and image(cell) in free:
            yield Edit(((cell, values[one]), (image(cell), values[other])), _ODD + one + other)
