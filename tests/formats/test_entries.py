import itertools
import json
import random
import tracemalloc

import pytest

from nuripress.errors import InputError
from nuripress.formats import json_stream
from nuripress.formats.entries import EntryReader, UnreadLines
from nuripress.formats.records import dump_json
from nuripress.kinds.operations import files
from nuripress.kinds.operations.files import read_inputs, read_records, read_text, record_to_json
from nuripress.kinds.operations.fingerprint import fingerprint
from nuripress.kinds.registry import kind_named
from tests.samples import SAMPLES

RECORDS = list(SAMPLES.values())
DATA = [record_to_json(record) for record in RECORDS]
LINE = dump_json(DATA[0])
LINK = DATA[0]["url"]
TEXTS = {
    "lines": "\n".join(map(dump_json, DATA)),
    "array": json.dumps(DATA),
    "indented array": json.dumps(DATA, indent=2, sort_keys=True),
    "indented objects": "\n".join(json.dumps(data, indent=0) for data in DATA),
    "run together": "".join(map(dump_json, DATA)),
    "arrays joined": f"{json.dumps(DATA[:3])}\n\ufeff{json.dumps(DATA[3:])}\n[]",
}
MB = 1 << 20


def in_pieces(pieces):
    return EntryReader(iter(pieces), "text", files.catalogue_for(None))


def outcomes(text):
    return [entry.error or "ok" for entry in read_text(text)]


@pytest.mark.parametrize("layout", TEXTS)
@pytest.mark.parametrize("piece", [7, 1000, MB])
def test_json_in_any_layout_however_it_arrives(layout, piece):
    text = TEXTS[layout]
    entries = in_pieces(text[start : start + piece] for start in range(0, len(text), piece))
    assert [entry.record or entry.error for entry in entries] == RECORDS


def test_forms_may_be_mixed():
    record = RECORDS[0]
    parts = [LINK, LINE, files.to_text(record), files.to_pzprv3(record), f"{LINK} {LINK}"]
    for order in itertools.permutations(parts):
        entries = read_text("\n".join(part.strip() for part in order))
        assert [entry.error or entry.record.puzzle for entry in entries] == [record.puzzle] * 6


def test_a_list_of_links_may_have_comments_and_empty_rows():
    assert outcomes(f"# Monday\n{LINK},\n\n,\n# {LINK}\n{LINK},\n,\n") == ["ok", "ok"]
    assert outcomes(json.dumps([LINK, LINK])) == outcomes(repr([LINK, LINK])) == ["ok", "ok"]


@pytest.mark.parametrize("good", [LINE, LINK])
@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (LINE[:60], "cut short"),
        (LINE[: LINE.index("[[") + 1], "cut short"),
        (LINE.replace(":", "", 1), "bad JSON at column 10"),
        (LINE.replace("{", '{"kind":"full",', 1), "the key 'kind' is given twice"),
        (LINE.replace("12", "9" * 5000), "too many digits"),
        (LINE.replace("garden", "x" * MB), "larger than 1 MB"),
        (LINE.replace("garden", "é" * (MB // 2)), "larger than 1 MB"),
        ('{"a":' * 100_000, "nested more than 20 levels"),
        ("[" * 100_000, "nested more than 20 levels"),
        (LINK + "g" * 3 * MB, "larger than 1 MB"),
        ("nurikabe/2/1/0g", "a clue of 0"),
        ("not a puzzle", "is not a link, a record or a row"),
        ("[1, 2, 3]", "is not a link, a record or a row"),
        ("42", "is not a link, a record or a row"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_line_loses_no_other(good, bad, cause):
    first, error, *others = outcomes(f"{good}\n{bad}\n{good}\n{good}\n")
    assert [first, *others] == ["ok"] * 3
    assert error.startswith("text line 2: ")
    assert cause in error or (good is LINK and "bad JSON" in error)


@pytest.mark.parametrize(
    ("row", "count", "cause"),
    [("1 .\n", 500_000, "5,000 lines"), ("1 " * 999 + "\n", 999, "1 MB")],
    ids=["long", "wide"],
)
@pytest.mark.parametrize("after", ["\n1x1\n1", LINK])
def test_an_enormous_grid_is_one_refusal(row, count, cause, after):
    refusal, following = outcomes(row * count + after)
    assert cause in refusal
    assert following == "ok"


def test_each_stray_line_among_links_is_an_entry():
    places = [entry.place for entry in read_text(f"oops\n{LINK}\nfirst slip\nsecond slip\n{LINK}")]
    assert places == [f"text line {number}" for number in range(1, 6)]


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(
    "damage", ["Füße", '"Fü\\"]ße" x', "NaN", '"' + "x" * 2 * MB + '"'], ids=len
)
def test_a_bad_item_of_an_array_loses_no_other(indent, damage):
    text = json.dumps([DATA[6], {**DATA[6], "title": "HERE"}, None, DATA[6]], indent=indent)
    first, second, third, last = outcomes(text.replace('"HERE"', damage))
    assert (first, last) == ("ok", "ok")
    assert ", record 2: " in second
    assert ", record 3: a record is a JSON object" in third


@pytest.mark.parametrize("damage", ["[x", "x\n y", "x\n4,"])
def test_two_damaged_items_in_a_row_lose_no_other(damage):
    items = [{**DATA[0], "title": "HERE"}] * 2 + [DATA[0]]
    found = outcomes(json.dumps(items, indent=2).replace('"HERE"', damage))
    assert [outcome == "ok" for outcome in found] == [False, False, True]


@pytest.mark.parametrize("cut", [1, 30])
def test_an_array_that_is_cut_short_says_so(cut):
    *whole, last = outcomes(TEXTS["array"][:-cut])
    assert set(whole) == {"ok"}
    assert "cut short" in last


def test_an_unreadable_record_keeps_its_id():
    (entry,) = read_text('{"id": "mine", "kind": "nurikabe"}')
    assert (entry.id, entry.record) == ("mine", None)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "there are no puzzles in it"),
        (b"# nothing yet\n", "there are no puzzles in it"),
        (b"PK\x03\x04\x14\x00\x06\x00", "not a text file"),
        (None, "there is no such file"),
    ],
)
def test_files_that_hold_no_puzzle(tmp_path, content, cause):
    path = tmp_path / "2026" / "12" / "25" / "puzzles.json"
    path.parent.mkdir(parents=True)
    if content is not None:
        path.write_bytes(content)
    bad, folder, good = read_inputs([str(path), tmp_path, LINK])
    assert bad.error.startswith(str(path))
    assert cause in bad.error
    assert "cannot be read" in folder.error
    assert good.record.puzzle == RECORDS[0].puzzle


def test_read_records_stops_at_a_bad_entry(tmp_path):
    path = tmp_path / "puzzles.jsonl"
    path.write_text(f"{LINE}\n{{\n", encoding="utf-8")
    records = read_records(path)
    assert next(records) == RECORDS[0]
    with pytest.raises(InputError, match=r"puzzles\.jsonl line 2"):
        next(records)


@pytest.mark.parametrize(
    ("start", "item"), [("", f"{LINE}\n"), ("[", f"{LINE},"), ("", f"{LINK}\n"), ("", "1x1\n1\n")]
)
def test_an_endless_input_is_read_as_it_comes(start, item):
    pieces = itertools.chain([start], itertools.repeat(item * 20))
    assert all(entry.record for entry in itertools.islice(in_pieces(pieces), 100))


def test_memory_is_flat_in_a_large_array():
    item = dump_json({**DATA[0], "padding": "x" * 20_000}) + ","
    tracemalloc.start()
    try:
        pieces = itertools.chain("[", itertools.repeat(item, 1000), "]")
        assert sum(entry.record is not None for entry in in_pieces(pieces)) == 1000
        assert tracemalloc.get_traced_memory()[1] < 6 * MB
    finally:
        tracemalloc.stop()


SIGNS = [*'0123456789 \n\t,;.-+?#"{}[]:/\\%&=xzSGé\0\ufeff', "\n\n", "null", "-1", "64", "1e999"]
FORMS = {
    "json": [dump_json(data) for data in DATA] + [TEXTS["indented array"]],
    "link": [data["url"] for data in DATA[:2]],
    "pzprv3": [files.to_pzprv3(record) for record in RECORDS[:2]],
    "typed": [files.to_text(record) for record in RECORDS],
    "spreadsheet": [files.to_text(r).replace(" ", ",").replace(".", "") for r in RECORDS],
}


def damaged(rng, text):
    for _ in range(rng.randint(1, 3)):
        start = rng.randrange(len(text) + 1)
        patch = rng.choice(["", rng.choice(SIGNS), text[rng.randrange(len(text) + 1) :][:12]])
        text = text[:start] + patch + text[start + rng.choice([0, 1, 1, 4, 20]) :]
    return text


def check_fit_for_a_kernel(puzzle):
    assert 1 <= puzzle.width <= 64 and 1 <= puzzle.height <= 64
    for grid in filter(None, (puzzle.clues, puzzle.rooms)):
        assert [len(row) for row in grid] == [puzzle.width] * puzzle.height
    clues = [clue for _, clue in puzzle.given()]
    assert all(1 <= clue <= 4096 for clue in clues if isinstance(clue, int))
    if puzzle.kind == "nurimeizu":
        assert clues.count("S") == clues.count("G") == 1
        assert all(0 <= room < puzzle.width * puzzle.height for row in puzzle.rooms for room in row)


@pytest.mark.parametrize("form", FORMS)
def test_damaged_text_gives_a_fit_puzzle_or_a_message(form):
    rng = random.Random(8)
    read = refused = 0
    for _ in range(1200):
        for entry in read_text(damaged(rng, rng.choice(FORMS[form]))):
            if (record := entry.record) is None:
                assert entry.error.startswith("text")
                refused += 1
                continue
            read += 1
            check_fit_for_a_kernel(record.puzzle)
            stored = dump_json(record_to_json(record)).encode()
            assert files.record_from_json(json.loads(stored)) == record
            assert len(fingerprint(record.puzzle)) == 32
            rules = kind_named(record.puzzle.kind).rules
            cause = rules.plain_cause(record.puzzle)
            assert not (cause and not rules.broken_rule(record.puzzle, record.answer or ()))
    assert read > 30 and refused > 30


@pytest.mark.parametrize("layout", ["{}", "[\n{}\n]"], ids=["lines", "array"])
def test_lines_left_unread_give_what_reading_them_in_place_would(layout, monkeypatch):
    dice, lines = random.Random(1), [dump_json(data) for data in DATA] * 60
    odd = [LINE[:-1], LINE + LINE, LINE + " x}", '{"a":[{"b":1}', '{"a":1,"a":2}', '{"a":"b}']
    odd += [json.dumps(DATA[0], indent=0), LINE.replace("garden", "}]"), f"{LINE},{LINE}"]
    odd += [f'{LINE[:-1]},"like":[{LINE},\n{LINE},\n{LINE}]}}', LINK, "stray"]
    for text in odd * 4:
        lines.insert(dice.randrange(len(lines)), text)
    text = layout.format(("\n" if layout == "{}" else ",\n").join(lines))
    portions = list(in_pieces([text]).portions())
    assert sum(isinstance(portion, UnreadLines) for portion in portions) > 20
    entries = list(files.entries_of(portions))
    monkeypatch.setattr(json_stream, "take_run", lambda *_: None)
    assert entries == list(in_pieces([text]))
