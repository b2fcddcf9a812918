import json
import random
from dataclasses import replace
from importlib.resources import files
from unicodedata import normalize

import pytest
from jsonschema import Draft202012Validator

from nuripress.errors import InputError
from nuripress.kinds.operations.files import (
    check_puzzle,
    read_records,
    record_from_json,
    record_to_json,
    write_records,
)
from nuripress.kinds.registry import KINDS
from nuripress.puzzle import Level, Origin, Puzzle, Record
from tests.samples import FIXTURES, SAMPLES, every_kind, random_puzzle

SCHEMA = json.loads(files("nuripress").joinpath("record.schema.json").read_text(encoding="utf-8"))
VALIDATOR = Draft202012Validator(SCHEMA)


def changed(kind="nurikabe", /, **fields):
    return {**record_to_json(SAMPLES[kind]), **fields}


def with_clue(kind, clue):
    data = changed(kind)
    data["clues"][0][1] = clue
    return data


def nested(depth):
    return [nested(depth - 1)] if depth else 0


def test_format_1_is_read_and_written_as_it_always_was(tmp_path):
    write_records(tmp_path / "again.jsonl", read_records(FIXTURES))
    assert (tmp_path / "again.jsonl").read_bytes() == FIXTURES.read_bytes()
    record = SAMPLES["nurikabe"]
    assert record.puzzle.clues[2] == (None, None, 3, None, None)
    assert (record.title, record.difficulty, record.score) == ("Füße & Ñandú", Level.EASY, 12)
    assert record.origin == Origin("garden", 3, {"size": "5x4"}, generator=1, grader=1)
    assert record.extra == {"notes": {"kept": [1, 2.5, None]}}


@pytest.mark.parametrize("count", [0, 1, 7])
def test_a_json_file_is_an_array(tmp_path, count):
    records, path = list(SAMPLES.values())[:count], tmp_path / "puzzles.JSON"
    write_records(path, iter(records))
    assert json.loads(path.read_bytes()) == [record_to_json(record) for record in records]
    assert list(read_records(path)) == records


def test_another_ending_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"\.json or \.jsonl"):
        write_records(tmp_path / "puzzles.txt", [])


def test_only_the_puzzle_is_needed_and_other_tools_spellings_are_taken():
    data = {"kind": "Nurikabe", "width": 3.0, "height": "1", "clues": [[1.0, None, "2"]]}
    assert record_from_json(data) == Record(Puzzle("nurikabe", 3, 1, ((1, None, 2),)))
    word = {"kind": "word", "width": 1, "height": 1, "clues": [["e\u0301"]], "words": ["Süß-e"]}
    assert record_from_json(word).puzzle == Puzzle("word", 1, 1, (("É",),), words=("SÜSSE",))


def test_decomposed_letters_and_numbers_from_a_data_frame():
    word = changed("word", answer=[normalize("NFD", row) for row in SAMPLES["word"].answer])
    assert record_from_json(word) == SAMPLES["word"]
    floats = json.loads(json.dumps(changed(notes=None)), parse_int=float)
    assert record_from_json(floats) == replace(SAMPLES["nurikabe"], extra={"notes": None})


def test_unknown_fields_are_kept_and_the_link_is_not_trusted():
    data = changed(words="not a field of Nurikabe", mine=nested(19))
    data["origin"]["later"] = True
    assert record_to_json(record_from_json({**data, "url": "elsewhere"})) == data


def test_rooms_are_renumbered_only_if_they_must_be():
    puzzle = SAMPLES["nurimeizu"].puzzle
    for shift, kept in [(1, True), (-3, False), (10**12, False)]:
        rooms = tuple(tuple(room + shift for room in row) for row in puzzle.rooms)
        assert check_puzzle(replace(puzzle, rooms=rooms)).rooms == (rooms if kept else puzzle.rooms)


SCHEMA_SEES = [
    ([1], "a record is a JSON object"),
    ({"kind": "nurikabe"}, "lacks `width`, `height`, `clues`"),
    (changed(format=2), "format 2, which is newer"),
    ({"format": 2, "grid": "new"}, "newer"),
    (changed(format="one"), "`format` is 'one'"),
    (changed(kind="sudoku"), "no kind 'sudoku'"),
    (changed(kind=["nurikabe"]), "`kind` must be text"),
    (changed(width=65), "the width is 65; grids run from 1x1 to 64x64"),
    (changed(height=0), "the height is 0"),
    (changed(height=True), "the height is True"),
    (changed(clues="....."), "must be a list of rows"),
    (changed(clues=["....."] * 4), "row 1 of `clues` must be a list"),
    (with_clue("nurikabe", 0), "row 1, column 2: a clue of 0"),
    (with_clue("nurikabe", 2**32 + 1), "larger than any grid"),
    (with_clue("nurikabe", 2.5), "2.5 is not a clue"),
    (with_clue("nurikabe", True), "True is not a clue"),
    (with_clue("nurimeizu", "square"), "not a mark"),
    (with_clue("pento", "A"), "names no pentomino"),
    (with_clue("pento", "IL"), "names no pentomino"),
    (with_clue("tapa-islands", []), "1 to 4 numbers"),
    (with_clue("tapa-islands", [0]), "each from 1 to 8"),
    (with_clue("tapa-islands", [1] * 5), "1 to 4 numbers"),
    (with_clue("word", "AB"), "one upper-case letter"),
    (with_clue("full", None), "row 1, column 2 is empty"),
    (with_clue("double", "?"), "not a clue"),
    (changed("nurimeizu", rooms=None), "`rooms` is missing"),
    (changed("nurimeizu", rooms=[[None] * 5] * 4), "whole number for every cell"),
    (changed("word", words=None), "`words` is missing"),
    (changed("word", words="CAT"), "`words` must be a list"),
    (changed("word", words=[""]), "not a word"),
    (changed("word", words=["A"] * 3000), "no grid holds more than"),
    (changed(answer=["#x###"] * 4), "'x' at row 1, column 2"),
    (changed("double", answer=["####"] * 3), "two objects"),
    (changed(difficulty="fiendish"), "use easy, medium, hard, expert"),
    (changed(score="high"), "`score` must be a whole number"),
    (changed(title=["a"]), "`title` must be text"),
    (changed(origin={"code": "garden"}), "`origin.index` is missing"),
]
SCHEMA_MISSES = [
    (changed(height=5), "`clues` has 4 rows, but the height is 5"),
    (changed(width=4), "row 1 of `clues` has 5 cells, but the width is 4"),
    (changed(answer=["#####"]), "`answer` has 1 row"),
    (with_clue("nurimeizu", "S"), "more than one S, at row 1, column 2 and row 2, column 5"),
    (changed("nurimeizu", clues=[["S"] + [None] * 4] + [[None] * 5] * 3), "there is no G"),
    (with_clue("word", "ß"), "one upper-case letter"),
    (with_clue("word", "#"), "one upper-case letter"),
    (changed("word", words=["R2D2"]), "no letter"),
    (changed(mine=nested(20)), "nested more than 20 levels"),
    (changed(mine=float("nan")), "JSON does not allow"),
    (changed(title="\ud83d"), "half of a character"),
]


@pytest.mark.parametrize(("data", "cause"), SCHEMA_SEES + SCHEMA_MISSES, ids=lambda v: str(v)[:20])
def test_a_bad_record_names_its_cause(data, cause):
    with pytest.raises(InputError) as caught:
        record_from_json(data)
    assert cause in str(caught.value)


def test_the_schema_knows_every_kind_and_refuses_what_it_can_see():
    Draft202012Validator.check_schema(SCHEMA)
    assert SCHEMA["properties"]["kind"]["enum"] == [kind.name for kind in KINDS]
    assert [cause for data, cause in SCHEMA_SEES if VALIDATOR.is_valid(data)] == []


@every_kind
def test_written_records_fit_the_schema_and_come_back(kind):
    rng = random.Random(4)
    puzzles = [random_puzzle(rng, kind, rng.randint(1, 8), rng.randint(2, 8)) for _ in range(10)]
    for record in [SAMPLES[kind], *map(Record, puzzles)]:
        data = json.loads(json.dumps(record_to_json(record)))
        VALIDATOR.validate(data)
        assert record_from_json(data) == record


def test_a_puzzle_built_by_hand_is_checked_and_put_in_order():
    assert check_puzzle(Puzzle("Tapa Islands", 2, 1, [[[1], None]])) == Puzzle(
        "tapa-islands", 2, 1, (((1,), None),)
    )
    with pytest.raises(InputError, match="has no rooms"):
        check_puzzle(Puzzle("nurikabe", 1, 1, ((1,),), rooms=((0,),)))
    with pytest.raises(InputError, match="has no words"):
        check_puzzle(Puzzle("nurikabe", 1, 1, ((1,),), words=("A",)))


def test_a_puzzle_is_validated_once_but_a_changed_copy_afresh():
    puzzle = check_puzzle(Puzzle("nurikabe", 2, 1, [[1, None]]))
    assert check_puzzle(puzzle) is puzzle
    for clue in (0, True):
        with pytest.raises(InputError, match="row 1, column 2"):
            check_puzzle(replace(puzzle, clues=((1, clue),)))
