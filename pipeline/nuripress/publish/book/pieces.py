"""A long interior, set a piece at a time, since Typst keeps a whole document in memory.

Each piece is set as the whole book, with blank pages standing in for those of the other pieces. So
its margins, page numbers and links come out right with any template.
"""

import json
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from nuripress.publish.typeset.typesetter import Data

PIECE_SIZE = 1_000_000
"""Characters of data. Typst takes over a hundred bytes of memory for each."""


class InteriorPiece(NamedTuple):
    """`pages` are those that it holds, counted from 0."""

    pages: range
    parts: list[Data]

    def among_blanks(self, total: int) -> list[Data]:
        def blank(index: int) -> Data:
            return {"sort": "blank", "page": index + 1, "head": None, "folio": False, "mark": None}

        before = list(map(blank, range(self.pages.start)))
        # This bookmark takes in those that belong under the last of the piece before.
        before[:1] = [each | {"mark": "-"} for each in before[:1]]
        return [*before, *self.parts, *map(blank, range(self.pages.stop, total))]


def in_pieces(parts: Iterable[Data], total: int, *, whole: bool) -> Iterator[InteriorPiece]:
    start, size, held = 0, 0, list[Data]()
    for part in parts:
        if size > PIECE_SIZE and not whole:
            yield InteriorPiece(range(start, part["page"] - 1), held)
            start, size, held = part["page"] - 1, 0, []
        held.append(part)
        size += len(json.dumps(part))
    yield InteriorPiece(range(start, total), held)
