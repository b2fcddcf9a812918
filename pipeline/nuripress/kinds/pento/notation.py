"""Nurikabe Pento as text: the letter of a pentomino in a cell."""

from nuripress.errors import InputError
from nuripress.formats.notation import Notation, quoted
from nuripress.kinds.pento.rules import SHAPES
from nuripress.puzzle import Clue


def _read_clue(value: object) -> Clue:
    if isinstance(value, str) and value.upper() in SHAPES:
        return value.upper()
    raise InputError(f"{quoted(value)} names no pentomino; write one of {''.join(SHAPES)}")


NOTATION = Notation("pento", read_clue=_read_clue)
