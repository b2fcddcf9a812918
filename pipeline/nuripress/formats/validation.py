"""The one gate between outside data and the solvers: every reader ends here."""

from collections.abc import Mapping, Sequence

from nuripress.errors import InputError
from nuripress.formats.notation import (
    OWN_FIELDS,
    Notation,
    at,
    in_rows,
    quoted,
    rectangle,
    whole_number,
)
from nuripress.puzzle import MAX_SIDE, Clue, Grid, Puzzle, clue_places, notes_on

_PASSED = "valid"


def valid_puzzle(puzzle: Puzzle, notation: Notation) -> Puzzle:
    """The puzzle in its standard spelling, or an InputError. No field's type is trusted."""
    if _PASSED in notes_on(puzzle):
        return puzzle
    fields = {name: getattr(puzzle, name) for name in OWN_FIELDS}
    return puzzle_from(puzzle.width, puzzle.height, puzzle.clues, fields, notation)


def puzzle_from(
    width: object, height: object, clues: object, fields: Mapping[str, object], notation: Notation
) -> Puzzle:
    """As `valid_puzzle`, from the parts. `fields` must name the kind's own, if it has one."""
    (across, down), own = valid_size(width, height), notation.own_field
    rows = tuple(map(tuple, rectangle(clues, across, down, "clues")))
    puzzle = Puzzle(notation.kind, across, down, rows)
    if not _are_standard(clue_places(puzzle)[1], notation):
        puzzle = Puzzle(notation.kind, across, down, _read_clues(puzzle, notation))
    for name, value in fields.items():
        if own and own.name == name:
            puzzle = own.read(value, puzzle)
        elif value is not None:
            raise InputError(
                f"a {notation.kind} puzzle has no {name}; remove them or change the kind"
            )
    if notation.check:
        notation.check(puzzle)
    notes_on(puzzle)[_PASSED] = True
    return puzzle


def valid_size(width: object, height: object) -> tuple[int, int]:
    return _valid_side(width, "width"), _valid_side(height, "height")


def _read_clues(puzzle: Puzzle, notation: Notation) -> Grid:
    cells: list[Clue | None] = [None] * (puzzle.width * puzzle.height)
    for place, value in zip(*clue_places(puzzle), strict=True):
        try:
            cells[place] = notation.read_clue(value)
        except InputError as error:
            raise InputError(f"{at(divmod(place, puzzle.width))}: {error}") from None
    return in_rows(cells, puzzle.width)


def _are_standard(clues: Sequence[object], notation: Notation) -> bool:
    """Whether each clue is already as it would be read, which spares reading them one by one."""
    # True and 1.0 would pass for 1 in a set, so types come first.
    if not {int, str}.issuperset(map(type, clues)):
        return False
    distinct = list(set(clues))
    try:
        return list(map(notation.read_clue, distinct)) == distinct
    except InputError:
        return False


def _valid_side(value: object, name: str) -> int:
    side = whole_number(value)
    if side is None or not 1 <= side <= MAX_SIDE:
        shown = quoted(value if side is None else side)
        raise InputError(f"the {name} is {shown}; grids run from 1x1 to {MAX_SIDE}x{MAX_SIDE}")
    return side
