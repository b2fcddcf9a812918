"""Check reports only what the marks make certain."""

import json
import random

import pytest

from tests.publish.web.playing import EXAMPLES, PHONE, WIDE, grids_of
from tests.samples import SAMPLES, every_kind, one

CHECK = """(section, text) => JSON.parse(text).flatMap(marks => {
  section.player.progress.replace(marks);
  section.player.commit();
  section.querySelector("[data-action=check]").click();
  return section.querySelector(".wrong") ? [marks] : [];
})"""


def part_solved(record, rng):
    """Some of the answer's marks, a room at a time. Some solvers mark no white, or no letters."""
    puzzle, grids = record.puzzle, grids_of(record.answer)
    cells = "".join(row for rows in rng.sample(grids, len(grids)) for row in rows)
    rooms = [room for row in puzzle.rooms for room in row] if puzzle.rooms else range(len(cells))
    share, white = rng.random() ** 0.5, rng.choice(["", ".", None])
    marked = {room for room in sorted(set(rooms)) if rng.random() < share}
    return [
        (mark if mark == "#" or white is None else white) if room in marked else ""
        for mark, room in zip(cells, rooms, strict=True)
    ]


@every_kind
@pytest.mark.parametrize("records", [SAMPLES, EXAMPLES], ids=["sample", "example"])
def test_no_cell_of_a_right_grid_is_marked(play, kind, records):
    rng = random.Random(kind)
    grids = [part_solved(records[kind], rng) for _ in range(120)]
    section = play(records[kind]).section
    assert section.evaluate(CHECK, json.dumps(grids)) == []
    spoilt = ["."] * len(grids[0])
    assert section.evaluate(CHECK, json.dumps([spoilt])) == [spoilt]


@pytest.mark.parametrize(
    ("kind", "rows", "fault", "cells"),
    [
        ("nurikabe", "_____ _#___ #_#__ _#___", None, []),
        (
            "nurikabe",
            "_____ _____ ___._ _____",
            "An island holds more than one clue.",
            [12, 13, 18],
        ),
        ("nurikabe", "___#. ____# _____ _____", "An island holds no clue.", [4]),
        ("nurikabe", "_##.# ____. _____ _____", "The sea is in more than one piece.", [4]),
        ("nurikabe", "_____ _____ ___## _____", "An island is the wrong size.", [18]),
        ("nurimeizu", "_____ _____ _____ _____", None, []),
        ("nurimeizu", "_____ _..._ __.__ _____", "A 2 × 2 block is wholly white.", [7, 8, 12, 13]),
        (
            "nurimeizu",
            "_____ _____ ____. ____.",
            "A 2 × 2 block is wholly white.",
            [13, 14, 18, 19],
        ),
        ("pento", "_#___ #____ _____ _____", "An island is the wrong shape.", [0]),
        ("tapa-islands", "___## ___#_ _____ _____", "The paint around a clue", [9]),
        ("full", "____ _.._ ____", "An island shows different numbers.", [5, 6]),
        ("word", "_____ __C__ _____ _____", "An island spells no word", [7, 8]),
        ("double", ".#__ #___ ____ ____ ____ ____", "An island holds no number", [0]),
    ],
)
def test_a_certain_fault_is_named_while_cells_are_blank(play, kind, rows, fault, cells):
    game = play(SAMPLES[kind])
    marks = [mark.strip("_") for mark in rows.replace(" ", "")]
    game.section.evaluate(CHECK, json.dumps([marks]))
    assert game.status.startswith(f"Not yet. {fault}" if fault else "No rule is broken so far.")
    assert game.cells(".wrong") == cells


def test_paint_round_the_ones_is_no_split_sea(play):
    game = play(one("1 . . . .\n. . . . .\n. . . . 1\n"))
    for cell in [(0, 1), (1, 0), (1, 4), (2, 3)]:
        game.click(*cell)
    game.button("Check").click()
    assert game.status.startswith("No rule is broken") and game.cells(".wrong") == []


def test_check_says_where_and_scrolls_there(play):
    game = play(WIDE, **PHONE)
    clues = WIDE.puzzle.clues
    blocks = ([(r, c) for r in (top, top + 1) for c in (22, 23)] for top in range(12, 0, -1))
    block = next(cells for cells in blocks if not any(clues[r][c] for r, c in cells))
    for cell in block:
        game.page.touchscreen.tap(*game.centre(*cell))
    game.centre(0, 0)
    game.page.evaluate("scrollTo(0, 400)")
    game.button("Check").tap()
    assert game.status.endswith(f"See row {block[0][0] + 1}, column 23.")
    box = game.section.locator(".wrong").last.bounding_box()
    assert 0 < box["x"] < 390 - box["width"]
    assert 0 < box["y"] < game.button("Paint").bounding_box()["y"] - box["height"]
