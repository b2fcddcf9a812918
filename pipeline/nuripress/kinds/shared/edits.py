"""What a repair may write where clues are areas."""

from nuripress.kinds.interfaces.edits import Edits
from nuripress.puzzle import Clue, Puzzle

_LARGEST_NEW = 9
_MOST_VALUES = 60


def _areas(puzzle: Puzzle, clue: Clue | None) -> list[int]:
    if clue is None:
        return list(range(1, _LARGEST_NEW + 1))
    most = puzzle.width * puzzle.height
    near = clue if isinstance(clue, int) and clue <= most else 0
    areas = range(max(1, near - _MOST_VALUES), min(most, near + _MOST_VALUES) + 1)
    return sorted(areas, key=lambda area: abs(area - near))[:_MOST_VALUES]


AREAS = Edits(_areas)
