"""What a rebuild keeps."""

import json
import shutil

import pytest

from nuripress import InputError, WorkError, read
from nuripress.publish.book import puzzles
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
