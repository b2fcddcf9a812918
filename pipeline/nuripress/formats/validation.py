"""The one gate between outside data and the solvers: every reader ends here."""

from collections.abc import Mapping

from nuripress.errors import InputError
from nuripress.formats.notation import OWN_FIELDS, Notation, at, quoted, rectangle, whole_number
from nuripress.puzzle import MAX_SIDE, Clue, Grid, Puzzle, notes_on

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
    size, own = valid_size(width, height), notation.own_field
    puzzle = Puzzle(notation.kind, *size, valid_clues(clues, *size, notation))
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


def valid_clues(clues: object, width: int, height: int, notation: Notation) -> Grid:
    def read(value: object, row: int, column: int) -> Clue:
        try:
            return notation.read_clue(value)
        except InputError as error:
            raise InputError(f"{at((row, column))}: {error}") from None

    rows = tuple(map(tuple, rectangle(clues, width, height, "clues")))
    if _is_standard(rows, notation):
        return rows
    return tuple(
        tuple([None if cell is None else read(cell, row, col) for col, cell in enumerate(line)])
        for row, line in enumerate(rows)
    )


def _is_standard(rows: Grid, notation: Notation) -> bool:
    """Whether each clue is already as it would be read, which spares reading cell by cell."""
    clues = [clue for row in rows for clue in row if clue is not None]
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
