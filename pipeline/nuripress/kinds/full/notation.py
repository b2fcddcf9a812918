"""Full Nurikabe as text: a number in every cell."""

from nuripress.errors import InputError
from nuripress.formats.notation import Notation, at, read_area
from nuripress.puzzle import Puzzle


def _check(puzzle: Puzzle) -> None:
    for row, line in enumerate(puzzle.clues):
        if None in line:
            cell = at((row, line.index(None)))
            raise InputError(f"{cell} is empty; a Full Nurikabe has a number in every cell")


NOTATION = Notation("full", read_clue=read_area, check=_check, has_empty_cells=False)
