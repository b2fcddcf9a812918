"""What a rebuild keeps."""

import errno
import itertools
import json
import os
import shutil
from pathlib import Path

import pytest

from nuripress import InputError, WorkError, read
from nuripress.publish.book import build, puzzles
from nuripress.publish.book.build import build_book
from nuripress.publish.book.editions import load_editions
from nuripress.publish.book.inputs import book_changed, digest_inputs
from nuripress.publish.shared import locking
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


BOOK = ("puzzles.json", ".titles.json", "interior.pdf", "cover.pdf", "screen.pdf")


@pytest.fixture
def out(tmp_path, monkeypatch):
    """The folder of a built book. Its PDFs only list their puzzles, which is quicker."""

    def typeset(config, typesetter, sections):
        return dict.fromkeys(BOOK[2:], repr(sections).encode()), 24

    monkeypatch.setattr(build, "typeset", typeset)
    return built(tmp_path, EASY | {"title": "Old"}).store.parent


def files_in(folder, but=""):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.name != but}


@pytest.mark.parametrize("name", BOOK)
@pytest.mark.parametrize("failure", [PermissionError(13, "In use"), KeyboardInterrupt()], ids=repr)
def test_a_books_files_change_together_or_not_at_all(tmp_path, out, monkeypatch, name, failure):
    def replace_all_but_one(draft, path):
        if path.name == name:
            raise failure
        return replace(draft, path)

    before, replace = files_in(out), Path.replace
    monkeypatch.setattr(Path, "replace", replace_all_but_one)
    with pytest.raises((WorkError, KeyboardInterrupt)) as raised:
        built(tmp_path, MEDIUM)
    assert raised.type is KeyboardInterrupt or f"{name}: In use" in str(raised.value)
    assert files_in(out, but="set-aside.jsonl") == before
    assert "medium" in {each.difficulty for each in read(out / "set-aside.jsonl")}


@pytest.mark.parametrize("room", range(1, len(BOOK) + 1))
def test_a_full_disk_names_the_file_that_did_not_fit(tmp_path, out, monkeypatch, room):
    def sync_until_full(file):
        if next(files) >= room:
            raise OSError(errno.ENOSPC, "No space left on device")

    before, files = files_in(out), itertools.count()
    monkeypatch.setattr(os, "fsync", sync_until_full)
    with pytest.raises(WorkError, match=f"{BOOK[room - 1]}: No space"):
        built(tmp_path, MEDIUM)
    assert files_in(out) == before


def test_drafts_left_by_a_kill_are_cleared(tmp_path, out):
    (out / ".mine.tmp").touch()
    before = files_in(out)
    for name in (*BOOK, "set-aside.jsonl", ".built.json"):
        (out / f".{name}.0123abcd.tmp").touch()
    built(tmp_path, EASY | {"title": "Old"})
    assert files_in(out) == before


@pytest.mark.parametrize(
    "text", ["", "[]", " \n", "[\n]\n", "null", "[null]", "{}", "[", "\0\0", None]
)
def test_an_empty_or_lost_store_is_not_taken_for_a_new_book(tmp_path, out, text):
    (out / "puzzles.json").unlink()
    if text is not None:
        (out / "puzzles.json").write_text(text)
    before = files_in(out)
    with pytest.raises(InputError, match=r"puzzles\.json"):
        built(tmp_path, code=None)
    assert files_in(out) == before


def test_an_earlier_volume_with_an_empty_store_does_not_pass_for_excluded(tmp_path):
    (tmp_path / "volume-1").mkdir()
    (tmp_path / "volume-1" / "puzzles.json").write_text("[]")
    with pytest.raises(InputError, match=r"line 4: .*holds no puzzles"):
        gathered(tmp_path, exclude="volume-1")


def test_a_puzzle_that_returns_from_being_set_aside_is_proved(tmp_path):
    gathered(tmp_path, EASY)
    gathered(tmp_path, MEDIUM)
    aside = tmp_path / "out" / "set-aside.jsonl"
    aside.write_text(aside.read_text().replace("null", "1", 1))
    with pytest.raises(WorkError, match=r"set-aside.jsonl puzzle 1 .*cannot be printed"):
        gathered(tmp_path, EASY)


def test_an_edited_record_is_printed_at_its_true_level(tmp_path):
    gathered(tmp_path, EASY, MEDIUM)
    first, second, third, medium, *_ = stored(tmp_path)
    swapped = second | {key: medium[key] for key in ("clues", "answer", "url")}
    edited = [first | {"difficulty": "expert"}, swapped, third]
    (tmp_path / "out" / "puzzles.json").write_text(json.dumps(edited))
    assert [each.difficulty for each in gathered(tmp_path, EASY)[0]] == ["easy", "easy", "medium"]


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


def test_a_template_that_is_renamed_out_of_use_is_a_change(tmp_path):
    (folder := tmp_path / "print").mkdir()
    (folder / "cover.typ").touch()
    (folder / "style.typ").write_text("#let mine = 1")
    config = write_config(tmp_path, template="print")
    before = digest_inputs(config, load_editions(config))
    (folder / "style.typ").rename(folder / "style.typ.old")
    assert digest_inputs(config, load_editions(config)) != before
