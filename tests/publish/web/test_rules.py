"""The player's rules against the Python checkers, on grids that are right or nearly so."""

import json
import random
import re
from dataclasses import replace
from itertools import product

import pytest

from nuripress.kinds.pento.rules import SHAPES, _forms
from nuripress.kinds.registry import KINDS, kind_named
from nuripress.kinds.shared import plain_rules as plain
from nuripress.kinds.tapa_islands.rules import _ring, _runs
from nuripress.publish.web.pages import to_html
from nuripress.puzzle import Half
from nuripress.wording.files import load_wording
from tests.publish.web.playing import grids_of
from tests.samples import SAMPLES

CASES = 600
JUDGE = """cases => {
  const {kind, puzzle} = document.querySelector(".puzzle").player;
  return cases.map(({clues, words, marks}) =>
    kind.fault({...puzzle, clues: clues.flat(), words}, Array.from(marks))?.rule ?? null);
}"""


def with_clues(puzzle, clues):
    rows, columns = range(puzzle.height), range(puzzle.width)
    return replace(puzzle, clues=tuple(tuple(clues.get((r, c)) for c in columns) for r in rows))


def clue_islands(puzzle, rows, rng, clue_for):
    """Mostly one clue an island, as the rules want."""
    return {
        cell: clue_for(island, cell)
        for island in plain.islands(puzzle, rows)
        for cell in rng.choices(island, k=rng.choices([0, 1, 2], [1, 20, 1])[0])
    }


def nearly(number, rng):
    return number + (rng.random() < 0.06)


def nurikabe(puzzle, grids, rng):
    def area(island, _):
        return "?" if rng.random() < 0.2 else nearly(len(island), rng)

    return with_clues(puzzle, clue_islands(puzzle, grids[0], rng, area)), grids[0]


def nurimeizu(puzzle, grids, rng):
    white = plain.cells_where(grids[0], painted=False)
    marks = ["S", "G", *rng.choices(["circle", "triangle"], k=rng.randrange(3))]
    clues = dict(zip(rng.sample(white, len(marks)), marks, strict=True))
    rooms = tuple(tuple(range(r * 5, r * 5 + 5)) for r in range(puzzle.height))
    return replace(with_clues(puzzle, clues), rooms=rooms), grids[0]


def pento(puzzle, grids, rng):
    own = dict(puzzle.given())

    def letter(island, _):
        return next((own[cell] for cell in island if cell in own), "P")

    return with_clues(puzzle, clue_islands(puzzle, grids[0], rng, letter)), grids[0]


def tapa_islands(puzzle, grids, rng):
    def runs(_, cell):
        return tuple(nearly(run, rng) for run in _runs(_ring(grids[0], cell))[::-1]) or (1,)

    clues = clue_islands(puzzle, grids[0], rng, runs)
    return with_clues(puzzle, {c: n for c, n in clues.items() if rng.random() < 0.5}), grids[0]


def full(puzzle, grids, rng):
    clues = {cell: rng.randint(1, 3) for cell in plain.cells_where(grids[0], painted=True)}
    for island in plain.islands(puzzle, grids[0]):
        clues |= {cell: nearly(len(island), rng) for cell in island}
    return with_clues(puzzle, clues), grids[0]


def word(puzzle, grids, rng):
    rows = tuple(re.sub("[^#]", lambda _: rng.choice("AÉ"), row) for row in grids[0])
    words = ["".join(rows[r][c] for r, c in island) for island in plain.islands(puzzle, rows)]
    words += ["AA"] * (rng.random() < 0.05)
    clues = clue_islands(puzzle, rows, rng, lambda _, cell: rows[cell[0]][cell[1]])
    return replace(with_clues(puzzle, clues), words=tuple(words)), rows


def double(puzzle, grids, rng):
    clues = {}
    for rows in grids:
        clues |= clue_islands(puzzle, rows, rng, lambda island, _: nearly(len(island), rng))
    return with_clues(puzzle, clues), grids


def double_is_right(puzzle, grids):
    """The player is given only the painting, so any split of the numbers will do."""
    given, rules = list(puzzle.given()), kind_named("double").rules
    for sides in product((0, 1), repeat=len(given)):
        if 2 * sum(sides) == len(given):
            shares = [
                {c: n for (c, n), s in zip(given, sides, strict=True) if s == i} for i in (0, 1)
            ]
            halves = tuple(Half(with_clues(puzzle, shares[i]).clues, grids[i]) for i in (0, 1))
            if rules.broken_rule(puzzle, halves if sides[:1] == (0,) else halves[::-1]) is None:
                return True
    return False


MAKERS = {
    "nurikabe": nurikabe,
    "nurimeizu": nurimeizu,
    "pento": pento,
    "tapa-islands": tapa_islands,
    "word": word,
    "full": full,
    "double": double,
}


def flipped(grids, rng):
    cells = [[list(row) for row in rows] for rows in grids]
    for _ in range(rng.randrange(3)):
        row = rng.choice(rng.choice(cells))
        column = rng.randrange(len(row))
        row[column] = "." if row[column] == "#" else "#"
    return [tuple(map("".join, rows)) for rows in cells]


def cases_of(record, rng):
    """A walk that flips a cell or two, and goes on from each painting that could be right."""
    kind, grids = kind_named(record.puzzle.kind), grids_of(record.answer)
    for _ in range(CASES):
        tried = flipped(grids, rng)
        puzzle, answer = MAKERS[kind.name](record.puzzle, tried, rng)
        if len(tried) == 2:
            right, marks = double_is_right(puzzle, tried), "".join(tried[0] + tried[1])
        else:
            right, marks = kind.rules.broken_rule(puzzle, answer) is None, "".join(answer)
        yield {"clues": puzzle.clues, "words": puzzle.words, "marks": marks}, right
        grids = tried if right else grids


@pytest.fixture
def judge(new_page, tmp_path):
    def faults(record, cases):
        (tmp_path / "page.html").write_text(to_html([record]), encoding="utf-8")
        page = new_page((tmp_path / "page.html").as_uri())
        # As one string, which crosses to the browser far faster than nested lists do.
        return page.evaluate(f"text => ({JUDGE})(JSON.parse(text))", json.dumps(cases))

    return faults


@pytest.mark.parametrize("kind", [kind.name for kind in KINDS])
def test_the_player_judges_as_the_checker_does(judge, kind):
    cases, verdicts = zip(*cases_of(SAMPLES[kind], random.Random(kind)), strict=True)
    faults = judge(SAMPLES[kind], cases)
    disputed = [c for c, f, right in zip(cases, faults, verdicts, strict=True) if right == bool(f)]
    assert not disputed
    assert CASES / 20 < sum(verdicts) < CASES * 19 / 20
    assert set(faults) - {None} <= load_wording().part("web.player.faults").keys()


def test_the_key_shows_the_checkers_shapes(new_page, tmp_path):
    (tmp_path / "page.html").write_text(to_html([SAMPLES["pento"]]), encoding="utf-8")
    key = new_page((tmp_path / "page.html").as_uri()).locator("[data-shape]")
    shapes = key.evaluate_all(
        """shapes => shapes.map(shape => [shape.dataset.shape, [...shape.querySelectorAll("rect")]
             .map(square => [square.y.baseVal.value, square.x.baseVal.value])])"""
    )
    assert [letter for letter, _ in shapes] == list(SHAPES)
    assert all(frozenset(map(tuple, cells)) in _forms(letter) for letter, cells in shapes)
