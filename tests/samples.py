"""A small puzzle of each kind with its one answer, random ones, and the outside references."""

import importlib.util
import os
from functools import cache
from pathlib import Path

import pytest

from nuripress.formats.notation import in_rows
from nuripress.kinds.nurimeizu.rooms import rooms_within
from nuripress.kinds.operations.files import read_records, read_text
from nuripress.layout import ANY_CLUE, FREE
from nuripress.puzzle import Puzzle

ROOT = Path(__file__).resolve().parents[1]
SHARED = Path(os.environ.get("NURIPRESS_SHARED", ROOT.parent / "shared"))
FIXTURES = ROOT / "tests" / "fixtures" / "records-format-1.jsonl"
SAMPLES = {record.puzzle.kind: record for record in read_records(FIXTURES)}

every_kind = pytest.mark.parametrize("kind", SAMPLES)
needs_shared = pytest.mark.skipif(
    not (SHARED / "referee.py").is_file(),
    reason="the referee and the published puzzles are not in ../shared or $NURIPRESS_SHARED",
)

_CLUES = {
    "nurikabe": [1, 2, 3, 4, "?"],
    "nurimeizu": ["circle", "triangle"],
    "pento": list("FILNPTUVWXYZ"),
    "tapa-islands": [(1,), (2,), (3,), (5,), (1, 1), (2, 1), (1, 3), (1, 1, 2), (1, 1, 1, 1)],
    "word": list("AÉЖ"),
    "full": [1, 2, 2, 3, 3],
    "double": [1, 2, 3, 4],
}


@cache
def referee():
    spec = importlib.util.spec_from_file_location("referee", SHARED / "referee.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def reference(kind):
    """The kind's slow solver, with `small_puzzle`, `answers` and `loosened`."""
    return importlib.import_module(f"tests.kinds.{kind.name.replace('-', '_')}.reference")


def one(text, kind=None):
    """The only record in a text."""
    (entry,) = read_text(text, kind)
    assert entry.record, entry.error
    return entry.record


def random_puzzle(rng, kind, width, height, clues=None, values=None):
    """A valid puzzle that may have any number of answers. A Nurimeizu needs two cells."""
    area = width * height
    count = area if kind == "full" else min(area, clues or rng.randint(1, 1 + area // 4))
    given = rng.choices(values or _CLUES[kind], k=count)
    rooms = words = None
    if kind == "nurimeizu":
        given = ["S", "G", *given[2:]]
        beside = [rng.random() < 0.8 for _ in range(area - height)]
        below = [rng.random() < 0.8 for _ in range(area - width)]
        rooms = rooms_within(width, height, beside, below)
    if kind == "word":
        spellings = [[letter, *rng.choices(_CLUES[kind], k=rng.randint(0, 3))] for letter in given]
        words = tuple("".join(rng.sample(letters, len(letters))) for letters in spellings)
    cells = given + [None] * (area - len(given))
    rng.shuffle(cells)
    return Puzzle(kind, width, height, in_rows(cells, width), rooms, words)


def keeps_layout(puzzle, layout):
    """Whether a puzzle has its clues as they are drawn."""
    return all(
        held in (FREE, clue) or (held == ANY_CLUE and clue)
        for rows in zip(layout.cells, puzzle.clues, strict=True)
        for held, clue in zip(*rows, strict=True)
    )
