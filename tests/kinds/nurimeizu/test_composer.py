"""What a made Nurimeizu promises: its style, its themes, and no mark to spare."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import chain, product
from statistics import median

import pytest

from nuripress.errors import InputError
from nuripress.kinds.nurimeizu.ideas import _plain_idea
from nuripress.kinds.nurimeizu.patterns import Pattern
from nuripress.kinds.nurimeizu.rules import broken_rule, route
from nuripress.kinds.operations.explaining import explain
from nuripress.kinds.operations.making import check_recipe, make
from nuripress.kinds.operations.solving import count_answers, solve
from nuripress.puzzle import Level, Verdict
from nuripress.recipe import Recipe, Theme
from tests.kinds.nurimeizu.reference import beside, white_cells
from tests.kinds.seas import grid_of

every_level = pytest.mark.parametrize("level", list(Level))


@cache
def made(level=Level.MEDIUM, size=(10, 10), count=30, **theme):
    recipe = Recipe("nurimeizu", *size, level, Theme(**theme))
    return [make(recipe, f"{level} {number}".encode()) for number in range(count)]


def cells_with(puzzle, *marks):
    return {cell for cell, mark in puzzle.given() if mark in marks}


def waymarks(puzzle):
    return cells_with(puzzle, "circle", "triangle")


def room_sizes(puzzle):
    return list(Counter(chain(*puzzle.rooms)).values())


def without(puzzle, cells):
    clues = {cell: mark for cell, mark in puzzle.given() if cell not in cells}
    return replace(puzzle, clues=grid_of(clues, puzzle.width, puzzle.height))


def longest_path(white):
    def longest_from(cell):
        left, front, length = set(white), {cell}, 0
        while front:
            left -= front
            front, length = set().union(*map(beside, front)) & left, length + 1
        return length

    return max(map(longest_from, white))


def assert_route_is_long(record):
    cells = len(route(record.puzzle, record.answer))
    assert 4 * cells >= 3 * longest_path(white_cells(record.answer))


def ideas(record):
    return set(record.extra.get("idea", "").split(", "))


def mark_image(record, cell):
    row, column = cell
    bottom, right = record.puzzle.height - 1, record.puzzle.width - 1
    if "half-turn" in ideas(record):
        return bottom - row, right - column
    return (row, right - column) if "mirror" in ideas(record) else cell


def assert_needed(record, cells):
    thinner = without(record.puzzle, cells)
    unique = solve(thinner).verdict is Verdict.UNIQUE
    assert not (unique and explain(thinner).difficulty == record.difficulty)


MEASURES = {
    "route": (lambda puzzle, answer: len(route(puzzle, answer)), 0.19, 0.47),
    "marks": (lambda puzzle, answer: len(waymarks(puzzle)), 0.016, 0.13),
    "rooms": (lambda puzzle, answer: len(room_sizes(puzzle)), 1 / 3.0, 1 / 1.4),
    "paint": (lambda puzzle, answer: "".join(answer).count("#"), 0.39, 0.45),
}


@every_level
@pytest.mark.parametrize("measure", MEASURES)
@pytest.mark.parametrize("style", ["varied", "plain"])
def test_the_style_is_that_of_published_puzzles_and_varies(level, measure, style):
    count, least, most = MEASURES[measure]
    for width, height, puzzles in ((10, 10, 30), (16, 14, 8)):
        records = made(level, (width, height), puzzles, style=style)
        shares = [count(record.puzzle, record.answer) / (width * height) for record in records]
        assert least <= median(shares) <= most
        assert len(set(shares)) >= 4


@every_level
def test_plain_rooms_have_one_to_four_cells_and_no_idea(level):
    records = made(level, style="plain")
    assert {size for record in records for size in room_sizes(record.puzzle)} == {1, 2, 3, 4}
    assert not any(record.extra for record in records)


@every_level
def test_the_route_is_three_quarters_of_the_longest_path(level):
    for record in made(level) + made(level, (5, 5)):
        assert_route_is_long(record)


@every_level
def test_no_mark_can_be_spared(level):
    for record in made(level)[:15]:
        for cell in waymarks(record.puzzle):
            assert_needed(record, {cell, mark_image(record, cell)})


def test_an_idea_that_leaves_no_place_for_the_ends_gives_way_to_another(monkeypatch):
    # A white cross would fill a 2x2 block with the corner, and a painted one would cut it off.
    cross = Pattern((frozenset({(0, 1), (1, 0), (1, 1), (1, 2), (2, 1)}),))
    hopeless = [{"name": "cross", "pattern": cross, "end_places": ((0, 0), (9, 9))}]
    monkeypatch.setattr(
        "nuripress.kinds.nurimeizu.ideas._plain_idea",
        lambda *given: replace(_plain_idea(*given), **hopeless.pop() if hopeless else {}),
    )
    record = make(Recipe("nurimeizu", 10, 10, Level.MEDIUM, Theme(style="plain")), b"cross")
    assert not hopeless
    assert "idea" not in record.extra


def test_a_large_expert_is_thinned_from_a_medium_draft_until_no_mark_is_spare():
    record = make(Recipe("nurimeizu", 22, 14, Level.EXPERT, Theme(style="plain")), b"large")
    assert sum(bool(step.contradiction) for step in explain(record.puzzle).deductions) >= 2
    for cell in waymarks(record.puzzle):
        assert_needed(record, {cell})


def test_a_supposition_stays_short_enough_to_print():
    for record in made(Level.EXPERT):
        assert max(len(step.chain) for step in explain(record.puzzle).deductions) <= 14


@every_level
def test_marks_are_spread_over_the_grid(level):
    for record in made(level, style="plain"):
        quarters = Counter((row // 5, column // 5) for row, column in waymarks(record.puzzle))
        assert len(quarters) >= 3
        assert max(quarters.values()) <= max(2, quarters.total() / 2)


@pytest.mark.parametrize("level", list(Level)[1:])
def test_from_medium_up_marks_are_clues_to_the_route(level):
    """Some other maze keeps every other rule, and fails only by its route."""
    for record in made(level):
        puzzle = record.puzzle
        # The search keeps a mark that it does not know white, and no more.
        clues = dict(puzzle.given()) | dict.fromkeys(waymarks(puzzle), "unknown")
        mazes = count_answers(replace(puzzle, clues=grid_of(clues, 10, 10)), 100_000)
        other = ({mazes.answer, mazes.other_answer} - {record.answer}).pop()
        assert broken_rule(puzzle, other).key in ("faults.missed_circle", "faults.met_triangle")


def rooms_of(record):
    rooms = {}
    for cell in product(range(record.puzzle.height), range(record.puzzle.width)):
        rooms.setdefault(record.puzzle.rooms[cell[0]][cell[1]], set()).add(cell)
    return list(rooms.values())


def is_straight(room):
    return 1 in (len(set(side)) for side in zip(*room, strict=True))


def are_ends(record, image):
    (start,), (goal,) = (cells_with(record.puzzle, end) for end in "SG")
    return image(*start) == goal


def is_symmetric(record):
    cells = dict(record.puzzle.given()).keys()
    return {mark_image(record, cell) for cell in cells} == cells


def have_a_twin(record, least):
    rooms = [room for room in rooms_of(record) if len(room) >= least]
    return sum({(9 - y, 9 - x) for y, x in room} in rooms for room in rooms)


SIGNS_OF_IDEAS = {
    "half-turn": is_symmetric,
    "mirror": is_symmetric,
    "opposite-ends": lambda record: are_ends(record, lambda y, x: (9 - y, 9 - x)),
    "facing-ends": lambda record: are_ends(record, lambda y, x: (y, 9 - x)),
    "lattice": lambda record: len({(y % 2, x % 2) for y, x in waymarks(record.puzzle)}) == 1,
    "only-circles": lambda record: not cells_with(record.puzzle, "triangle"),
    "small-rooms": lambda record: len(rooms_of(record)) >= 60,
    "straight-rooms": lambda record: sum(not is_straight(room) for room in rooms_of(record)) <= 3,
    "long-rooms": lambda record: max(room_sizes(record.puzzle)) > 3,
    "stripes": lambda record: all(map(is_straight, rooms_of(record))),
    "two-sizes": lambda record: len(set(room_sizes(record.puzzle))) == 2,
    "motif": lambda record: have_a_twin(record, 3) >= 2,
    "great-rooms": lambda record: have_a_twin(record, 5) >= 2,
}


@pytest.mark.parametrize("idea", SIGNS_OF_IDEAS)
def test_a_puzzle_shows_the_idea_that_it_names(idea):
    records = [record for record in made(count=200) if idea in ideas(record)]
    assert records
    assert all(map(SIGNS_OF_IDEAS[idea], records))


def test_about_a_third_have_symmetric_marks():
    assert (
        45 <= sum(bool(ideas(record) & {"half-turn", "mirror"}) for record in made(count=200)) <= 95
    )


@pytest.mark.parametrize("size", [(6, 6), (10, 10)])
def test_gentle_rooms_are_small(size):
    for record in made(Level.EASY, size, 5, style="gentle"):
        assert max(room_sizes(record.puzzle)) <= 3


@pytest.mark.parametrize("size", [(5, 5), (5, 16), (16, 5), (16, 16)])
@every_level
def test_every_level_is_made_at_the_extreme_sizes(level, size):
    (record,) = made(level, size, 1)
    assert (record.puzzle.width, record.puzzle.height, record.difficulty) == (*size, level)
    assert waymarks(record.puzzle)


@pytest.mark.parametrize(
    ("level", "rooms"),
    [
        (Level.MEDIUM, (1, 1)),
        (Level.HARD, (1, 2)),
        (Level.MEDIUM, (2, 2)),
        (Level.EXPERT, (2, 3)),
        (Level.MEDIUM, (1, 100)),
        (Level.EASY, (4, 6)),
    ],
)
def test_rooms_keep_to_a_range(level, rooms):
    sizes = [
        size for record in made(level, (8, 8), 4, rooms=rooms) for size in room_sizes(record.puzzle)
    ]
    assert min(sizes) == rooms[0]
    assert min(rooms[1], 5) <= max(sizes) <= rooms[1]


@pytest.mark.parametrize(
    ("marks", "expected"), [("circles", {"circle"}), ("triangles", {"triangle"}), ("none", set())]
)
@every_level
def test_only_the_marks_asked_for_appear(level, marks, expected):
    for record in made(level, count=3, marks=marks):
        assert {mark for _, mark in record.puzzle.given()} == {"S", "G", *expected}


def test_the_ends_can_lie_in_opposite_corners():
    records = made(size=(11, 9), count=12, corners=True)
    ends = {frozenset(cells_with(record.puzzle, "S", "G")) for record in records}
    assert ends == {frozenset({(0, 0), (8, 10)}), frozenset({(0, 10), (8, 0)})}
    for record in records:
        assert_route_is_long(record)


@pytest.mark.parametrize(
    ("symmetry", "image"),
    [
        ("point", lambda row, column: (9 - row, 10 - column)),
        ("mirror", lambda row, column: (row, 10 - column)),
    ],
)
@every_level
def test_symmetric_marks_are_kept_or_lost_in_pairs(level, symmetry, image):
    for record in made(level, (11, 10), 4, symmetry=symmetry):
        cells = dict(record.puzzle.given()).keys()
        assert {image(*cell) for cell in cells} == cells
        assert_route_is_long(record)
        for cell in waymarks(record.puzzle):
            assert_needed(record, {cell, image(*cell)})


@pytest.mark.parametrize(
    ("size", "level", "theme", "reason"),
    [
        (10, Level.EASY, Theme(corners=True, symmetry="mirror"), "not mirror images"),
        (10, Level.EASY, Theme(rooms=(0, 3)), "start at 1"),
        (10, Level.EASY, Theme(rooms=(3, 2)), "smaller comes first"),
        (10, Level.EASY, Theme(rooms=(1, 1)), "too little to go on"),
        (10, Level.HARD, Theme(rooms=(1, 1), marks="circles"), "both circles and triangles"),
        (11, Level.HARD, Theme(rooms=(1, 1)), "only up to"),
        (9, Level.EASY, Theme(rooms=(2, 2)), "cannot fill 81 cells"),
        (18, Level.EASY, Theme(rooms=(2, 2)), "only up to"),
        (10, Level.MEDIUM, Theme(rooms=(3, 6)), "choose easy"),
        (10, Level.EASY, Theme(rooms=(3, 6), marks="triangles"), "need no triangles"),
        (10, Level.EASY, Theme(rooms=(3, 3)), "reach 4 cells"),
        (10, Level.EASY, Theme(rooms=(5, 9)), "some small rooms"),
    ],
)
def test_a_theme_out_of_reach_is_refused(size, level, theme, reason):
    with pytest.raises(InputError, match=reason):
        check_recipe(Recipe("nurimeizu", size, size, level, theme))
