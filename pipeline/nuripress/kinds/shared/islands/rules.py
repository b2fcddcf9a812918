"""The rules of Nurikabe. An answer is passed by one flood, and a fault is named cell by cell."""

from itertools import chain
from typing import cast

from nuripress.kinds.shared import plain_rules as plain
from nuripress.kinds.shared.plain_bits import bit_grid
from nuripress.puzzle import PAINTED, WHITE, Answer, Cell, Clue, Puzzle, Rows, clue_places
from nuripress.wording.fault import Fault

_SEA = 0x80
_LABELS = range(1, _SEA)
_MASKS = bytes.maketrans(f"{PAINTED}{WHITE}/".encode(), bytes([_SEA, _SEA - 1, 0]))


def broken_rule(puzzle: Puzzle, answer: Answer) -> Fault | None:
    return None if is_right(puzzle, answer) else first_fault(puzzle, answer)


def is_right(puzzle: Puzzle, answer: Answer) -> bool:
    """Each clue's label floods its island, and one more label the sea, all at once.

    A cell is a byte, and its mask lets in the labels of its colour. Each row ends in a byte that
    lets in none. A grid with more clues than there are labels is never passed here.
    """
    width, (places, clues) = puzzle.width, clue_places(puzzle)
    if len(clues) > len(_LABELS) or not bit_grid(width, puzzle.height).fits(answer):
        return False
    masks = "/".join(cast(Rows, answer)).encode().translate(_MASKS) + b"\0"
    seeds = bytearray(len(masks))
    seeds[max(masks.find(_SEA), masks.find(_SEA, len(masks) // 2))] = _SEA  # Best in the middle.
    for label, place in enumerate(places, 1):
        seeds[place + place // width] = label
    mask, diagonal, down = int.from_bytes(masks, "little"), 8 * width, 8 * width + 8
    flood, before = int.from_bytes(seeds, "little") & mask, 0
    while flood != before:
        before, pairs = flood, flood | flood << diagonal
        flood |= (pairs >> down | pairs << 8) & mask
    labels, alike = flood.to_bytes(len(masks), "little"), mask & mask >> 8
    has_pool = _SEA in (alike & alike >> down).to_bytes(len(masks), "little")
    if has_pool or labels.count(0) > puzzle.height:
        return False
    # Labels that share an island merge into a larger one, so the least of them has no area.
    areas = tuple(map(labels.translate(None, b"\0\x80").count, _LABELS[: len(clues)]))
    return areas == clues or all(
        area == clue if type(clue) is int else area for area, clue in zip(areas, clues, strict=True)
    )


def first_fault(puzzle: Puzzle, answer: Answer) -> Fault | None:
    return plain.first(
        chain(plain.sea_faults(puzzle, answer), plain.island_faults(puzzle, answer, _wrong_area))
    )


def _wrong_area(island: plain.Island, cell: Cell, clue: Clue) -> Fault | None:
    return plain.wrong_area(island, cell, [clue]) if isinstance(clue, int) else None


def plain_cause(puzzle: Puzzle) -> Fault | None:
    grid = bit_grid(puzzle.width, puzzle.height)
    white = sum([clue if type(clue) is int else 1 for clue in clue_places(puzzle)[1]])
    if 0 < white <= len(grid.spots) and not grid.pairs(sum(grid.clued(puzzle))):
        return None
    return plain.first(
        chain(
            plain.oversized_clues(puzzle),
            plain.touching_clues(puzzle),
            plain.overfull(puzzle, white),
        )
    )


summary = plain.island_count
