"""What a rebuild keeps."""

import json
import shutil
from pathlib import Path

import pytest

from nuripress import InputError, WorkError, read
from nuripress.publish import locking
from nuripress.publish.book import build, puzzles, store
from nuripress.publish.book.build import build_book
from nuripress.publish.book.inputs import book_changed
from tests.publish.book.books import EASY, MEDIUM, built, gathered, ids, stored, write_config
from tests.samples import ROOT


@pytest.fixture
def no_more_making(monkeypatch):
    """Call it to stand in for a generator that would now make other puzzles."""
    return lambda: monkeypatch.setattr(puzzles, "make_records", None)


def test_moving_retitling_and_laying_out_change_no_puzzle(tmp_path, no_more_making):
    easy, medium = gathered(tmp_path, EASY, MEDIUM)
    no_more_making()
    changed = MEDIUM | {"title": "New", "per_page": 1, "size": "7 × 7", "difficulty": "Medium"}
    assert gathered(tmp_path, changed, EASY, title="Other", trim="a4") == [medium, easy]


def test_a_larger_count_adds_what_a_fresh_build_would_have(tmp_path):
    (few,) = gathered(tmp_path, EASY)
    (more,) = gathered(tmp_path, EASY | {"count": 6})
    assert ids(few) < ids(more)
    shutil.rmtree(tmp_path / "out")
    assert gathered(tmp_path, EASY | {"count": 6}) == [more]


def test_dropped_puzzles_are_set_aside_and_come_back(tmp_path, no_more_making):
    easy, medium = gathered(tmp_path, EASY, MEDIUM)
    no_more_making()
    (left,) = gathered(tmp_path, EASY | {"count": 1})
    aside = tmp_path / "out" / "set-aside.jsonl"
    assert ids(read(aside)) == ids(easy + medium) - ids(left)
    assert gathered(tmp_path, EASY, MEDIUM) == [easy, medium]
    assert not aside.exists()


def test_a_new_code_or_option_changes_only_its_section(tmp_path):
    easy, medium = gathered(tmp_path, EASY, MEDIUM)
    for change in ({"code": "other"}, {"symmetry": "point"}):
        same, other = gathered(tmp_path, EASY, MEDIUM | change)
        assert same == easy
        assert not ids(other) & ids(medium)


@pytest.mark.parametrize("marks", [({"title": "A"}, {"title": "B"}), ({"count": 2}, {"count": 4})])
def test_sections_with_the_same_options_keep_their_own_puzzles(tmp_path, marks, no_more_making):
    one, two = (EASY | mark for mark in marks)
    first, second = gathered(tmp_path, one, two)
    assert not ids(first) & ids(second)
    no_more_making()
    assert gathered(tmp_path, two, one) == [second, first]
    assert gathered(tmp_path, two) == [second]


def test_a_book_with_no_code_draws_one_and_keeps_it(tmp_path):
    (first,) = gathered(tmp_path, code=None)
    assert gathered(tmp_path, code=None) == [first]
    shutil.rmtree(tmp_path / "out")
    assert gathered(tmp_path, code=None)[0][0].origin.code != first[0].origin.code


@pytest.mark.parametrize("first", [EASY, MEDIUM], ids=["twin", "other"])
def test_a_sections_own_code_is_never_taken_for_the_books(tmp_path, first):
    _, kept = gathered(tmp_path, first | {"code": "one"}, EASY, code=None)
    assert gathered(tmp_path, first | {"code": "two"}, EASY, code=None)[1] == kept
    assert gathered(tmp_path, EASY, code=None) == [kept]


def test_a_section_may_name_the_code_that_the_book_drew(tmp_path):
    before = gathered(tmp_path, EASY, MEDIUM, code=None)
    drawn = before[0][0].origin.code
    assert gathered(tmp_path, EASY | {"code": drawn}, MEDIUM, code=None) == before


def test_a_twin_added_in_front_does_not_take_a_sections_puzzles(tmp_path):
    gathered(tmp_path, EASY | {"title": "Draft"})
    (old,) = gathered(tmp_path, EASY | {"title": "Old"})
    _, moved = gathered(tmp_path, EASY | {"title": "Draft"}, EASY | {"title": "Old"})
    assert ids(moved) == ids(old)


def test_twins_are_known_by_the_store_alone(tmp_path):
    one, two = EASY | {"title": "A"}, EASY | {"title": "B"}
    first, second = gathered(tmp_path, one, two)
    (tmp_path / "out" / ".titles.json").write_text("[")
    assert gathered(tmp_path, two, one) == [second, first]


def test_a_book_cannot_take_guests_from_its_own_store(tmp_path):
    gathered(tmp_path)
    with pytest.raises(InputError, match="own store"):
        gathered(tmp_path, {"from": "out/puzzles.json", "count": 1})


@pytest.mark.parametrize("name", ["cover.pdf", "puzzles.json"])
def test_a_file_that_cannot_be_written_leaves_the_earlier_book_whole(tmp_path, monkeypatch, name):
    def files():
        names = ("interior.pdf", "cover.pdf", "screen.pdf", "puzzles.json")
        return [(tmp_path / "out" / each).read_bytes() for each in names]

    def open_unless_full(path, *arguments, **keys):
        if path.name.startswith(f".{name}"):
            raise OSError(28, "No space left on device")
        return real_open(path, *arguments, **keys)

    built(tmp_path)
    before, real_open = files(), Path.open
    monkeypatch.setattr(Path, "open", open_unless_full)
    with pytest.raises(InputError, match="No space"):
        built(tmp_path, MEDIUM)
    assert files() == before
    assert "medium" in {each.difficulty for each in read(tmp_path / "out" / "set-aside.jsonl")}


def test_an_interruption_just_after_the_store_is_written_loses_no_puzzle(tmp_path, monkeypatch):
    def write_then_stop(path, records):
        write_records(path, records)
        if path.name == "puzzles.json":
            raise KeyboardInterrupt

    (easy,), write_records = gathered(tmp_path), store.write_records
    monkeypatch.setattr(store, "write_records", write_then_stop)
    with pytest.raises(KeyboardInterrupt):
        built(tmp_path, MEDIUM)
    assert ids(easy) <= ids(read(tmp_path / "out" / "set-aside.jsonl"))


def test_a_build_does_not_read_a_store_that_another_is_using(tmp_path, monkeypatch):
    monkeypatch.setattr(locking, "LONGEST_WAIT", 0.01)
    monkeypatch.setattr(build, "BookStore", None)
    with locking.alone_in(tmp_path / "out"), pytest.raises(WorkError, match="another run"):
        built(tmp_path)


def test_a_series_never_repeats_a_puzzle(tmp_path):
    (first,) = gathered(tmp_path)
    shutil.copytree(tmp_path / "out", tmp_path / "volume-1")
    (second,) = gathered(tmp_path, exclude="volume-1")
    assert len(second) == 3
    assert not ids(first) & ids(second)


@pytest.mark.parametrize(("name", "cause"), [("out", "own store"), ("lost.json", "no such file")])
def test_a_bad_exclusion_is_refused(tmp_path, name, cause):
    gathered(tmp_path)
    with pytest.raises(InputError, match=f"line 4: .*{cause}"):
        gathered(tmp_path, exclude=[name])


def test_a_stored_puzzle_that_no_longer_verifies_stops_the_build_and_is_named(tmp_path):
    book = built(tmp_path)
    records, before = stored(tmp_path), book.interior.read_bytes()
    records[1]["answer"] = records[0]["answer"]
    book.store.write_text(json.dumps(records))
    with pytest.raises(WorkError, match=rf"puzzles.json puzzle 2 \(id {records[1]['id']}\)"):
        built(tmp_path, title="Changed")
    assert (stored(tmp_path), book.interior.read_bytes()) == (records, before)


def test_a_damaged_store_is_never_overwritten(tmp_path):
    gathered(tmp_path)
    path = tmp_path / "out" / "puzzles.json"
    path.write_bytes(torn := path.read_bytes()[:-40])
    with pytest.raises(InputError, match=r"puzzles\.json"):
        built(tmp_path)
    assert path.read_bytes() == torn


def test_puzzles_made_for_a_failed_build_are_kept_for_the_next(tmp_path, no_more_making):
    with pytest.raises(InputError, match="barcode"):
        built(tmp_path, cover={"back": "Many words. " * 900})
    assert not (tmp_path / "out" / "puzzles.json").exists()
    no_more_making()
    assert built(tmp_path).puzzles == 3


def test_a_format_1_store_still_opens(tmp_path, no_more_making):
    folder = shutil.copytree(ROOT / "tests" / "fixtures" / "book-format-1", tmp_path / "book")
    before = list(read(folder / "puzzles.json"))
    no_more_making()
    assert list(read(build_book(folder / "book.yaml", folder).store)) == before
    config = folder / "book.yaml"
    config.write_text(config.read_text().replace("count: 1", "count: 2"))
    assert build_book(config, folder).puzzles == len(before) + 1


def test_a_book_knows_when_its_inputs_have_changed(tmp_path):
    wording, out = tmp_path / "words.yaml", tmp_path / "out"
    wording.write_text("book: {answers: Solutions}")
    config = write_config(tmp_path, wording="words.yaml")
    assert book_changed(config, out)
    build_book(config, out, workers=1)
    for path in (config, wording, out / "puzzles.json", out / "cover.pdf"):
        assert not book_changed(config, out)
        path.write_bytes((content := path.read_bytes()) + b"\n")
        assert book_changed(config, out)
        path.write_bytes(content)
