"""A varied Nurikabe has the idea that it names, and a user's layout is kept or refused."""

from collections import Counter
from functools import cache

import pytest

from nuripress import InputError, generate
from nuripress.kinds.nurikabe import ideas
from nuripress.kinds.operations.making import make
from nuripress.puzzle import Level
from nuripress.recipe import Recipe
from nuripress.resources import CONFIG

LAYOUTS = {
    path.stem: path
    for folder in ("layouts", "layouts/nurikabe")
    for path in sorted((CONFIG / folder).glob("*.txt"))
}
TURNS = {
    "half-turn": lambda row, column: (9 - row, 9 - column),
    "mirror": lambda row, column: (row, 9 - column),
    "quarter-turn": lambda row, column: (column, 9 - row),
    "diagonal": lambda row, column: (column, row),
}


def in_line(clues, steps, length):
    return [
        line
        for row, column in clues
        for down, across in steps
        if all(line := [clues.get((row + n * down, column + n * across)) for n in range(length)])
    ]


def commonest_step(clues):
    steps = Counter((b[0] - a[0], b[1] - a[1]) for a in clues for b in clues if a < b)
    return max(steps[step] for step in ((1, 1), (1, -1), (0, 2), (2, 0), (0, 3), (3, 0)))


HOLDS = {
    **{name: lambda c, turn=turn: {turn(*at) for at in c} == {*c} for name, turn in TURNS.items()},
    "near-half-turn": lambda c: len({TURNS["half-turn"](*at) for at in c} - {*c}) <= 2,
    "lattice": lambda c: len({row for row, _ in c}) <= 5 and len({column for _, column in c}) <= 5,
    "rows": lambda c: in_line(c, [(0, 2), (0, 3), (2, 0), (3, 0)], 3),
    "diagonals": lambda c: in_line(c, [(2, 2), (2, -2)], 3),
    "pairs": lambda c: commonest_step(c) >= 3,
    "run": lambda c: [1, 2, 3, 4] in in_line(c, [(0, 2), (2, 0), (2, 2), (2, -2)], 4),
    "empty-middle": lambda c: not any(2 <= row <= 7 and 2 <= column <= 7 for row, column in c),
    "one-value": lambda c: len({*c.values()}) == 1,
    "two-values": lambda c: len({*c.values()}) == 2,
    "favourite": lambda c: max(Counter(c.values()).values()) >= round(0.4 * len(c)),
    "small-clues": lambda c: max(c.values()) <= 5,
    "large-clues": lambda c: min(c.values()) >= 3,
    "few-clues": lambda c: len(c) <= 8,
    "great-island": lambda c: max(c.values()) >= 12,
}


@cache
def by_idea():
    found = {}
    for number in range(220):
        level = Level.MEDIUM if number % 3 else Level.HARD
        record = make(Recipe("nurikabe", 10, 10, level), b"idea %d" % number)
        for name in record.extra.get("idea", "").split("+"):
            found.setdefault(name, []).append(record)
    return found


@pytest.mark.parametrize("name", HOLDS)
def test_a_puzzle_has_the_idea_that_it_names(name):
    assert all(HOLDS[name](dict(record.puzzle.given())) for record in by_idea()[name])


def test_ideas_come_in_about_the_proportions_of_setters():
    counts = Counter({name: len(records) for name, records in by_idea().items()})
    assert counts.keys() == {*HOLDS, ""}
    assert 0.2 <= sum(counts[name] for name in (*TURNS, "lattice")) / 220 <= 0.4
    assert 0.08 <= (counts["one-value"] + counts["two-values"]) / 220 <= 0.25
    assert 0.2 <= counts[""] / 220 <= 0.45


@pytest.mark.parametrize("name", ["half-turn", "rows", "pairs"])
def test_an_idea_is_met_on_the_largest_grid(name, monkeypatch):
    monkeypatch.setattr(ideas, "LAYOUTS", {name: 1})
    monkeypatch.setattr(ideas, "VALUES", [{"": 1}])
    assert make(Recipe("nurikabe", 30, 30, Level.EASY), b"large").extra == {"idea": name}


@pytest.mark.parametrize("theme", [{"style": "gentle"}, {"clues": "1-5"}], ids=str)
def test_small_clues_keep_a_good_mix(theme):
    records = generate("nurikabe", 8, "easy", count=12, code="mix", **theme)
    values = Counter(value for record in records for _, value in record.puzzle.given())
    assert values.keys() == {1, 2, 3, 4, 5}
    assert values[1] <= 0.3 * values.total() and max(values.values()) <= 0.4 * values.total()


def with_layout(tmp_path, rows, **options):
    (tmp_path / "layout.txt").write_text(rows.replace("/", "\n"))
    return generate("nurikabe", code="layout", layout=tmp_path / "layout.txt", **options)[0]


def test_a_layout_keeps_its_values_its_places_and_its_blanks(tmp_path):
    rows = "7 . . + + + +/. . . + + + +/. . ? . . + +/+ . . . * . +/+ + + . . . +/+ + + + + + +"
    clues = with_layout(tmp_path, rows).puzzle.clues
    for signs, made in zip(rows.split("/"), clues, strict=True):
        for sign, clue in zip(signs.split(), made, strict=True):
            assert {"+": True, "*": isinstance(clue, int), ".": clue is None}.get(
                sign, f"{clue}" == sign
            )


@pytest.mark.parametrize(
    ("rows", "fault"),
    [
        ("* * + + +", "row 1, column 1 and row 1, column 2 touch"),
        (". * + + +/* . + + +", "row 1, column 2 and row 2, column 1 cut the sea"),
        ("4 . * + +/. * . + +", "cut the sea|the 4 at row 1, column 1 has room for only 1"),
        (
            "3 . . . 1/. . . . ./. . . . ./. . . . ./1 . . . 2",
            "reach the 2x2 block from row 2, col",
        ),
        (". . . . ./" * 4 + ". . . . .", "allows no clue"),
    ],
)
def test_a_layout_that_cannot_work_is_refused_with_its_cells(tmp_path, rows, fault):
    with pytest.raises(InputError, match=fault):
        with_layout(tmp_path, rows + "/+ + + + +" * (4 - rows.count("/")))


@cache
def named():
    return {name: generate("nurikabe", code="named", layout=name)[0] for name in LAYOUTS}


def test_there_are_a_dozen_named_layouts_and_each_is_filled_as_drawn():
    assert len(named()) >= 12
    for name, path in LAYOUTS.items():
        signs = [row.split() for row in path.read_text().splitlines()]
        assert {signs[row][column] for (row, column), _ in named()[name].puzzle.given()} <= {*"*+"}
        assert sum(signs[r][c] == "*" for (r, c), _ in named()[name].puzzle.given()) == sum(
            row.count("*") for row in signs
        )
