import itertools
import json
import random
from dataclasses import replace

import pytest

from nuripress.formats.notation import in_rows
from nuripress.kinds.nurimeizu.rules import route
from nuripress.kinds.operations.files import read_records, record_from_json, record_to_json
from nuripress.kinds.registry import KINDS, kind_named
from nuripress.kinds.shared import plain_rules as plain
from nuripress.puzzle import Half, Puzzle, Record
from nuripress.wording.lines import english
from tests.samples import SAMPLES, SHARED, every_kind, needs_shared, one, random_puzzle, referee


def broken_rule(puzzle, answer):
    return kind_named(puzzle.kind).rules.broken_rule(puzzle, answer)


def plain_cause(puzzle):
    return kind_named(puzzle.kind).rules.plain_cause(puzzle)


def typed(kind, clues, more=""):
    return one(f"{kind}\n{clues}\n{more}".replace("/", "\n")).puzzle


def one_cell_off(rows, signs):
    cells = "".join(rows)
    for index, sign in itertools.product(range(len(cells)), signs):
        if sign != cells[index]:
            changed = cells[:index] + sign + cells[index + 1 :]
            yield tuple(map("".join, in_rows(changed, len(rows[0]))))


def near_misses(puzzle, answer):
    if puzzle.kind != "double":
        signs = {"#", *"".join(puzzle.words)} if puzzle.words else "#."
        yield from one_cell_off(answer, sorted(signs))
        return
    first, second = answer
    yield from ((replace(first, answer=rows), second) for rows in one_cell_off(first.answer, "#."))
    yield from ((first, replace(second, answer=rows)) for rows in one_cell_off(second.answer, "#."))
    yield second, first
    yield first, first
    yield Half(first.clues, second.answer), Half(second.clues, first.answer)


def test_every_kind_has_a_sample():
    assert list(SAMPLES) == [kind.name for kind in KINDS]


@every_kind
def test_the_answer_passes_and_no_near_miss_does(kind):
    puzzle, answer = SAMPLES[kind].puzzle, SAMPLES[kind].answer
    assert broken_rule(puzzle, answer) is None
    assert plain_cause(puzzle) is None
    assert all(broken_rule(puzzle, miss) for miss in near_misses(puzzle, answer))


@every_kind
@pytest.mark.parametrize("answer", [(), ("#",), ("....",) * 4, ("?????",) * 4, ("....", "...")])
def test_a_misshapen_answer_is_a_broken_rule(kind, answer):
    assert broken_rule(SAMPLES[kind].puzzle, answer)


SINGLE_ROOMS = "rooms:/a b c/d e f/g h i"


@pytest.mark.parametrize(
    ("puzzle", "answer", "fault"),
    [
        (("nurikabe", "1 . ./. . ."), ".##/###", "block is all painted, from row 1, column 2"),
        (("nurikabe", ". 1 ."), "#.#", "sea at row 1, column 3 is cut off"),
        (("nurikabe", "1 . ."), "###", "clue at row 1, column 1 is painted"),
        (("nurikabe", "? . ?"), "...", "share an island"),
        (("nurikabe", "1 . ."), ".#.", "island at row 1, column 3 has no clue"),
        (("nurikabe", "1 . ."), "..#", "has 2 cells, not 1"),
        (("nurikabe", "? . ."), "...", None),
        (("pento", "L . . . ./. . . . ."), "...../#####", "is not the pentomino L"),
        (("pento", "I . . . ./. . . . ."), "...../#####", None),
        (("tapa-islands", "3 ./. ."), ".#/##", "has 1 cell, not 3"),
        (("tapa-islands", "1 ./. ."), ".#/##", "runs around row 1, column 1 are 3, not 1"),
        (("tapa-islands", "1 . . ."), ".#..", None),
        (("full", "2 3 1"), "..#", "3 at row 1, column 2 lies in an island of 2 cells"),
        (("word", "T . .", "words: TOP"), "TPO", "spells none of the words"),
        (("word", "T . .", "words: TOP"), "POT", "T at row 1, column 1 is answered as P"),
        (("word", "A . . A .", "words: AB AC"), "AB#AB", "is used by another island"),
        (("word", "T . ./. . .", "words: TOP"), "TO#/#P#", "is cut off"),
        (("word", "A . . . A .", "words: AB BA"), "AB##AB", None),
        (("word", "A . .", "words: AB C"), "AB#", "1 island for 2 words"),
        # The second island spells only ABC, so the first must give it up and take BCA.
        (("word", "A . . A/. . . ./. . . .", "words: ABCD BCDA"), "AB#A/DC#B/##DC", "is cut off"),
        (("word", "A . . A . . ./. . . . . . .", "words: ABCD BCDA"), "AB#ABCD/DC#####", None),
        (("nurimeizu", "S . G/. . ./. . .", SINGLE_ROOMS), ".../.#./...", "make a loop"),
        (("nurimeizu", "S . G/. . ./. . .", SINGLE_ROOMS), ".../###/...", "cut off from G"),
        (("nurimeizu", "S . G/. . ./. . .", SINGLE_ROOMS), ".../..#/#.#", "block is all white"),
        (("nurimeizu", "S . G/. o ./. . .", SINGLE_ROOMS), ".../#.#/#.#", "misses the circle"),
        (("nurimeizu", "S t G/. . ./. . .", SINGLE_ROOMS), ".../#.#/#.#", "passes the triangle"),
        (("nurimeizu", "S G t", "rooms:/a b c"), "..#", "mark at row 1, column 3 is painted"),
        (("nurimeizu", "S G .", "rooms:/a b b"), "..#", "only partly painted"),
        (("nurimeizu", "t S o G t", "rooms:/a a a a a"), ".....", None),
    ],
)
def test_each_rule_is_named(puzzle, answer, fault):
    found = broken_rule(typed(*puzzle), tuple(answer.split("/")))
    assert fault in str(found) if fault else found is None


def test_a_fault_is_a_code_and_cells():
    puzzle = typed("double", "1 . 1")
    halves = Half(((1, None, None),), (".##",)), Half(((None, None, 1),), ("###",))
    found = broken_rule(puzzle, halves)
    assert (found.names["fault"].key, found.cells) == ("faults.painted_clue", ((0, 2, 1),))
    assert str(found) == "in the second grid, the clue at row 1, column 3 is painted"


def test_double_needs_an_even_split():
    puzzle = typed("double", "1 . 1")
    uneven = Half(puzzle.clues, (".#.",)), Half(((None,) * 3,), ("###",))
    assert str(broken_rule(puzzle, uneven)) == "the first grid has 2 clues and the second 0"


@pytest.mark.parametrize(
    ("puzzle", "cause"),
    [
        (("nurikabe", "1 2 ."), "the clues at row 1, column 1 and row 1, column 2 touch"),
        (
            ("nurikabe", "9 ./. ."),
            "the clue 9 at row 1, column 1 is larger than the grid's 4 cells",
        ),
        (("nurikabe", "3 ./. 3"), "the islands need 6 cells, but there are only 4"),
        (("nurikabe", ". ./. ."), "there are no clues"),
        (("nurimeizu", "S ./. G", "rooms:/a a/a a"), "one room fills the 2x2 block"),
        (("nurimeizu", "S ./. G", "rooms:/a a/b b"), "marked rooms fill the 2x2 block"),
        (("pento", "I . ./. . ."), "does not fit"),
        (("tapa-islands", "4 . ./. . ."), "the runs 4 do not fit around row 1, column 1"),
        (("word", "A . .", "words: AB CD"), "2 words for 1 given letter"),
        (("word", "Z . .", "words: AB"), "no word has the Z"),
        (("full", "9 9/9 9"), "larger than the grid"),
        (("double", "1 . ."), "1 clue cannot be split evenly"),
    ],
)
def test_plain_causes(puzzle, cause):
    assert cause in str(plain_cause(typed(*puzzle)))


def test_route_and_summaries():
    maze = SAMPLES["nurimeizu"]
    assert route(maze.puzzle, maze.answer) == [
        *[(1, 4), (0, 4), (0, 3), (0, 2), (0, 1), (0, 0)],
        *[(1, 0), (2, 0), (2, 1), (3, 1), (3, 2), (3, 3)],
    ]
    assert route(maze.puzzle, ("#####", "####.", "#####", "###.#")) == []
    assert [
        english().render(kind.rules.summary(r.puzzle, r.answer))
        for kind, r in zip(KINDS, SAMPLES.values(), strict=True)
    ] == [
        "3 islands",
        "14 rooms, 2 marks, 7 painted cells, a route of 12 cells",
        "2 islands",
        "2 islands",
        "3 words",
        "2 islands",
        "2 islands in each grid",
    ]


@needs_shared
@pytest.mark.parametrize("name", ["nurikabe", "nurimeizu", "variants"])
def test_published_answers_pass(name):
    records = list(read_records(SHARED / "puzzles" / f"{name}.jsonl"))
    assert len(records) > 50
    for record in records:
        assert broken_rule(record.puzzle, record.answer) is None, record.id
        assert plain_cause(record.puzzle) is None, record.id


@needs_shared
@every_kind
def test_agrees_with_the_referee(kind):
    """On every answer of small random boards, on every near miss, and on random paintings."""
    rng = random.Random(3)
    answerable = 0
    while answerable < 6:
        size = rng.choice([(1, 6), (3, 3), (4, 3), (4, 4), (5, 4)])
        puzzle = random_puzzle(rng, kind, *size, clues=rng.choice([1, 2, 2, 3, 4]))
        data = record_to_json(Record(puzzle))
        right = {json.dumps(answer) for answer in referee().answers(data, most=0)}
        assert not (right and plain_cause(puzzle)), puzzle
        answerable += bool(right)
        answers = [
            record_from_json({**data, "answer": json.loads(a)}).answer for a in sorted(right)
        ]
        tried = [*answers, *(miss for a in answers[:6] for miss in near_misses(puzzle, a))]
        for _ in range(100):
            cells = rng.choices("#.", k=puzzle.width * puzzle.height)
            tried.append(tuple(map("".join, in_rows(cells, puzzle.width))))
        for answer in tried:
            accepted = broken_rule(puzzle, answer) is None
            assert accepted == (answer in answers), (puzzle, answer)


@pytest.mark.parametrize("kind", ["nurikabe", "nurimeizu"])
@pytest.mark.parametrize(("width", "height"), [(1, 5), (5, 1), (2, 4), (3, 3)])
def test_the_quick_check_passes_just_the_paintings_that_have_no_fault(kind, width, height):
    rules, draw, passed = kind_named(kind).rules, random.Random(width), 0
    while passed < 5:
        puzzle = random_puzzle(draw, kind, width, height)
        for cells in itertools.product("#.", repeat=width * height):
            rows = tuple(map("".join, in_rows(cells, width)))
            passed += (right := rules.is_right(puzzle, rows))
            assert right == (rules.first_fault(puzzle, rows) is None), (puzzle, rows)


def test_a_loop_and_a_stray_piece_do_not_cancel_out():
    rooms = "rooms:/a b c d e/f g h i j/k l m n o"
    puzzle = typed("nurimeizu", "S . G . ./. . . . ./. . . . .", rooms)
    assert "make a loop" in str(broken_rule(puzzle, ("...#.", ".#.#.", "...#.")))


@pytest.mark.parametrize(("width", "height"), [(1, 5), (5, 1), (2, 4), (3, 3), (4, 3)])
def test_the_sea_by_its_bits_is_the_sea_cell_by_cell(width, height):
    puzzle = Puzzle("nurikabe", width, height, ((None,) * width,) * height)
    for cells in itertools.product("#.", repeat=width * height):
        rows = tuple(map("".join, in_rows(cells, width)))
        pieces = plain.groups(puzzle, plain.cells_where(rows, painted=True))
        is_sea = len(pieces) < 2 and not plain.first(plain.block_faults(rows, "#", "pool"))
        assert is_sea == (plain.first(plain.sea_faults(puzzle, rows)) is None), rows


def test_clues_that_share_an_island_cannot_pass_for_another():
    """The first two labels merge into the third's, which has just the cells that it lacks."""
    puzzle = typed("nurikabe", "? . ? . 4/. . . . .")
    assert "share an island" in str(broken_rule(puzzle, ("...#.", "#####")))


@pytest.mark.parametrize("count", [127, 128, 300])
def test_more_clues_than_labels_are_checked_all_the_same(count):
    cells = [None] * 63 * 21
    for index in range(count):
        cells[index // 31 * 126 + index % 31 * 2 + 64] = 1
    height = 2 * -(-count // 31) + 1
    puzzle = Puzzle("nurikabe", 63, height, in_rows(cells[: 63 * height], 63))
    signs = ["." if clue else "#" for clue in cells[: 63 * height]]
    last = len(signs) - 1 - signs[::-1].index(".")
    # The last island runs to the end of its row, so that no pool is left.
    end = last - last % 63 + 62
    signs[last:end] = "." * (end - last)
    rows = tuple(map("".join, in_rows(signs, 63)))
    assert "not 1" in str(broken_rule(puzzle, rows))
    cells[last] = end - last
    assert broken_rule(replace(puzzle, clues=in_rows(cells[: 63 * height], 63)), rows) is None
