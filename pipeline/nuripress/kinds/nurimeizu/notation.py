"""Nurimeizu as text: rooms, and the marks S, G, circle and triangle."""

from collections.abc import Collection
from dataclasses import replace
from itertools import chain, product

from nuripress.errors import InputError
from nuripress.formats import links, pzprv3
from nuripress.formats.notation import (
    Genre,
    Notation,
    OwnField,
    Tokens,
    Warn,
    at,
    in_rows,
    quoted,
    rectangle,
    whole_number,
)
from nuripress.formats.spreadsheet import LineError, Lines, rows_of
from nuripress.formats.typed import aligned
from nuripress.kinds.nurimeizu.rooms import Rooms, Walls, rooms_labelled, rooms_within, walls_of
from nuripress.kinds.nurimeizu.rules import CIRCLE, GOAL, START, TRIANGLE
from nuripress.kinds.shared.plain_bits import room_bits
from nuripress.puzzle import PAINTED, WHITE, Clue, Puzzle, Rows, clue_places, notes_on

_TYPED: dict[Clue, str] = {START: "S", GOAL: "G", CIRCLE: "o", TRIANGLE: "t"}
_SHOWN: dict[Clue, str] = {**_TYPED, CIRCLE: "○", TRIANGLE: "△"}
_SPELLINGS = {
    **dict.fromkeys(("s", "start"), START),
    **dict.fromkeys(("g", "goal"), GOAL),
    **dict.fromkeys(("circle", "o", "○", "◯", "〇"), CIRCLE),
    **dict.fromkeys(("triangle", "t", "^", "△", "δ"), TRIANGLE),
}
_IN_LINKS: dict[Clue | None, str] = {START: "1", GOAL: "2", CIRCLE: "3", TRIANGLE: "4"}
_OF_CODE = {code: mark for mark, code in _IN_LINKS.items() if mark}
_IN_FILES: dict[Clue | None, str] = {START: "s", GOAL: "g", CIRCLE: "o", TRIANGLE: "t", None: "."}
_SKIPS = "56789abcdefghijklmnopqrstuvwxyz"

_WALLS_A_DIGIT = 5
_DIGITS = "0123456789abcdefghijklmnopqrstuv"
_WALLS_OF_DIGIT = dict(zip(_DIGITS, product((False, True), repeat=_WALLS_A_DIGIT), strict=True))
_DIGIT_OF_WALLS = {walls: digit for digit, walls in _WALLS_OF_DIGIT.items()}


def _read_clue(value: object) -> Clue:
    if isinstance(value, str) and (mark := _SPELLINGS.get(value.casefold())):
        return mark
    raise InputError(f"{quoted(value)} is not a mark; write S, G, circle (o) or triangle (t)")


def _essence(clue: Clue) -> str:
    return "end" if clue in (START, GOAL) else str(clue)


def _check(puzzle: Puzzle) -> None:
    marks = clue_places(puzzle)[1]
    for end in (START, GOAL):
        if end not in marks:
            raise InputError(f"there is no {end}; a Nurimeizu needs one S and one G")
        if marks.count(end) > 1:
            cells = [cell for cell, mark in puzzle.given() if mark == end]
            raise InputError(
                f"there is more than one {end}, at {at(cells[0])} and {at(cells[1])}; keep one"
            )


def _read_rooms(rooms: object, bare: Puzzle) -> Puzzle:
    """Rooms keep their numbers if each has its own and those could index the cells."""
    if rooms is None:
        raise InputError("`rooms` is missing; give a grid with a room number for every cell")
    given = tuple(map(tuple, rectangle(rooms, bare.width, bare.height, "rooms")))
    if set(map(type, chain.from_iterable(given))) != {int}:
        given = tuple(tuple(map(_room_number, row)) for row in given)
    puzzle = Puzzle(bare.kind, bare.width, bare.height, bare.clues, given)
    notes_on(puzzle).update(notes_on(bare))  # The clues are the same.
    bits = room_bits(puzzle)
    cell_of = dict(zip(chain.from_iterable(given), bits.grid.spots, strict=True))
    distinct = bits.whole(sum(cell_of.values())) == bits.grid.every
    if distinct and min(cell_of) >= 0 and max(cell_of) < len(bits.grid.spots):
        return puzzle
    return replace(puzzle, rooms=rooms_labelled(given))


def _room_number(value: object) -> int:
    if (number := whole_number(value)) is None:
        raise InputError(f"`rooms` holds {quoted(value)}; give a whole number for every cell")
    return number


def _typed_rooms(lines: Lines, width: int, height: int) -> Rooms:
    if not any(lines.values()):
        raise LineError("there is no grid under `rooms:`", min(lines))
    rows = rows_of(lines, (width, height))
    for line, row in rows.items():
        if "" in row:
            raise LineError(f"column {row.index('') + 1} has no room label", line)
    return rooms_labelled(list(rows.values()))


def _type_rooms(rooms: Rooms) -> list[str]:
    return ["rooms:", *aligned([list(map(str, row)) for row in rooms])]


def _write_walls(walls: Walls) -> str:
    padded = [*walls, *[False] * (-len(walls) % _WALLS_A_DIGIT)]
    return "".join(map(_DIGIT_OF_WALLS.__getitem__, in_rows(padded, _WALLS_A_DIGIT)))


def _read_walls(body: str, count: int) -> tuple[Walls, str]:
    """`count` walls from the start of the body, and the rest of it."""
    length = -(-count // _WALLS_A_DIGIT)
    if len(body) < length:
        raise InputError("the link ends among its walls, so there is no S or G; copy it again")
    if wrong := body[:length].lstrip(_DIGITS):
        raise InputError(f"the link is damaged at {quoted(wrong)}; copy it again")
    walls = list(chain.from_iterable(map(_WALLS_OF_DIGIT.__getitem__, body[:length])))
    return walls[:count], body[length:]


def _write_link(puzzle: Puzzle) -> str:
    assert puzzle.rooms is not None
    walls = "".join(map(_write_walls, walls_of(puzzle.rooms)))
    return walls + links.write_cells(map(_IN_LINKS.get, chain(*puzzle.clues)), _SKIPS)


def _read_link(width: int, height: int, body: str, warn: Warn) -> Puzzle:
    beside, body = _read_walls(body, (width - 1) * height)
    below, body = _read_walls(body, width * (height - 1))
    cells = links.read_cells(body, width * height, "[1-4]", _OF_CODE.__getitem__, _SKIPS, warn)
    clues = in_rows(cells, width)
    return Puzzle("nurimeizu", width, height, clues, rooms_within(width, height, beside, below))


def _write_file(puzzle: Puzzle, paint: Tokens) -> Tokens:
    assert puzzle.rooms is not None
    rooms = rooms_labelled(puzzle.rooms)
    return [
        [str(max(map(max, rooms)) + 1)],
        *([str(room) for room in row] for row in rooms),
        *([_IN_FILES[mark] for mark in row] for row in puzzle.clues),
        *paint,
    ]


def _check_signs(grid: Tokens, signs: Collection[str], name: str) -> None:
    for row, line in enumerate(grid):
        for column, token in enumerate(line):
            if token not in signs:
                raise InputError(
                    f"the {name} has {quoted(token)} at {at((row, column))}; "
                    f"use one of {' '.join(signs)}"
                )


def _read_file(width: int, height: int, rows: Tokens) -> tuple[Puzzle, Rows]:
    rooms, rest = pzprv3.take_grid(rows[1:], width, height, "grid of rooms")
    marks, rest = pzprv3.take_grid(rest, width, height, "grid of marks")
    paint: Tokens = []
    if rest:
        paint, rest = pzprv3.take_grid(rest, width, height, "painting")
        _check_signs(paint, (PAINTED, pzprv3.KNOWN_WHITE, WHITE), "painting")
    if rest and rest[0][0].lstrip("-").isdecimal():
        # The route that the player drew: the steps across, then those down.
        _, rest = pzprv3.take_grid(rest, width - 1, height if width > 1 else 0, "route")
        _, rest = pzprv3.take_grid(rest, width, height - 1, "route")
    pzprv3.check_ended(rest)
    meanings = {token: mark for mark, token in _IN_FILES.items()}
    _check_signs(marks, meanings, "grid of marks")
    clues = tuple(tuple(meanings[token] for token in row) for row in marks)
    return Puzzle("nurimeizu", width, height, clues, rooms_labelled(rooms)), pzprv3.marks_in(paint)


NOTATION = Notation(
    "nurimeizu",
    read_clue=_read_clue,
    write_clue=_TYPED.__getitem__,
    show_clue=_SHOWN.__getitem__,
    essence=_essence,
    check=_check,
    own_field=OwnField("rooms", _read_rooms, _typed_rooms, _type_rooms),
    genre=Genre("nurimaze", _write_link, _read_link, _write_file, _read_file),
)
