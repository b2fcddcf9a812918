"""Layouts: typed grids in which `*` is any clue and `+` is left to the generator."""

import logging
from dataclasses import replace
from itertools import islice
from pathlib import Path

from nuripress import resources
from nuripress.errors import InputError
from nuripress.formats.entries import EntryReader
from nuripress.formats.notation import Catalogue, Notation, overlaid
from nuripress.formats.text import read_small_text
from nuripress.layout import ANY_CLUE, FREE, ClueLayout
from nuripress.puzzle import WHITE, Clue, Puzzle

log = logging.getLogger(__name__)

_SIGNS = {"*": ANY_CLUE, "＊": ANY_CLUE, "+": FREE, "＋": FREE}


def find_layout(name: str, path: Path, catalogue: Catalogue) -> ClueLayout:
    """The layout in the file at `path`, or else the one called `name` for this kind or for all."""
    if not resources.is_file(path):
        own = f"layouts/{catalogue.asked or catalogue.usual}"
        path = resources.packaged(name, "layout", "layouts", own, tried=path)
    return replace(read_layout(read_small_text(path, "a layout"), str(path), catalogue), name=name)


def read_layout(text: str, name: str, catalogue: Catalogue) -> ClueLayout:
    """The one layout in `text`, for the kind that the catalogue was asked for."""
    loose = replace(catalogue, named=lambda kind: _loosened(catalogue.named(kind)))
    entries = list(islice(EntryReader(iter([text]), name, loose), 2))
    if error := next((entry.error for entry in entries if entry.error), None):
        raise InputError(error)
    if len(entries) != 1 or entries[0].record is None:
        raise InputError(f"{name} should hold one grid, and has {'more' if entries else 'none'}.")
    puzzle = entries[0].record.puzzle
    if catalogue.asked not in (None, puzzle.kind):
        raise InputError(f"{name} is a layout of {puzzle.kind}, not of {catalogue.asked}.")
    for warning in entries[0].warnings:
        log.warning("%s: %s", entries[0].place, warning)
    notation = loose.named(puzzle.kind)
    blank = [WHITE * puzzle.width] * puzzle.height
    lines = list(map(" ".join, overlaid(puzzle.clues, blank, notation.write_clue)))
    if puzzle.rooms and notation.own_field:
        lines += notation.own_field.to_typed(puzzle.rooms)
    return ClueLayout(puzzle.clues, puzzle.rooms, tuple(lines), name)


def _loosened(notation: Notation) -> Notation:
    """With the two signs, and with nothing required: the generator adds what is missing."""

    def read_clue(value: object) -> Clue:
        try:
            return _SIGNS.get(str(value)) or notation.read_clue(value)
        except InputError as error:
            raise InputError(f"{error}, or * for any clue, + for a free cell, . for none") from None

    def read_own(value: object, puzzle: Puzzle) -> Puzzle:
        return own.read(value, puzzle) if own and value is not None else puzzle

    own = notation.own_field
    return replace(
        notation,
        read_clue=read_clue,
        write_clue=lambda clue: _SIGNS.get(str(clue)) or notation.write_clue(clue),
        check=None,
        has_empty_cells=False,
        own_field=own and replace(own, read=read_own),
    )
