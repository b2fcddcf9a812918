import random
from dataclasses import replace

import pytest

from nuripress.formats.own_lines import read_own_line
from nuripress.kinds.operations import files
from nuripress.puzzle import Level, Origin, Record
from tests.formats.test_entries import damaged
from tests.samples import SAMPLES

ORIGIN = Origin("Gärten", 3, {"size": "5x4", "clues": [2, 3]}, 2, 2, {"idea": "ring"})
MADE = {
    kind: Record(record.puzzle, record.answer, "a1", Level.EASY, 12, ORIGIN)
    for kind, record in SAMPLES.items()
}
LINE = files.record_line(MADE["nurikabe"]).strip()


def read(line):
    return read_own_line(line, files.catalogue_for(None).named)


@pytest.mark.parametrize("kind", MADE)
def test_what_we_write_is_read(kind):
    for record in (MADE[kind], replace(MADE[kind], origin=replace(ORIGIN, extra={}))):
        assert read(files.record_line(record).strip()) == record


@pytest.mark.parametrize(
    ("ours", "other"),
    [
        ('"score":12', '"score":1,"score":12'),
        ('"size":"5x4"', '"size":"9x9","size":"5x4"'),
        ('"score":12', '"score":12,"mine":1'),
        ('"idea"', '"notion"'),
        ('"format":1', '"format":2'),
        ('"nurikabe",', '"sudoku",'),
        ("null", "true"),
        ("null", "0"),
        ("Gärten", "\\ud800"),
        ("[2,3]", "[2,1e999]"),
        ('"answer":["', '"answer":["#'),
    ],
)
def test_anything_else_is_left_to_the_full_reader(ours, other):
    assert read(LINE) and ours in LINE
    assert read(LINE.replace(ours, other, 1)) is None


def test_a_damaged_line_that_is_read_gives_the_full_readers_record():
    dice, read_anyway = random.Random(1), 0
    for record in [*MADE.values()] * 300:
        line = damaged(dice, files.record_line(record).strip())
        if found := read(line):
            read_anyway += 1
            assert [entry.record for entry in files.read_text(line)] == [found]
    assert read_anyway > 50
