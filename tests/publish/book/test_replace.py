"""`replace`, and an editor's own order."""

import json
import shutil

import pytest

from nuripress import InputError, read, write
from nuripress.cli import main
from nuripress.publish.book import build
from tests.publish.book.books import EASY, MEDIUM, built, gathered, made, stored, write_config
from tests.publish.pdfs import Pdf, squeezed
from tests.upgrade import newer_generator

SIX = EASY | {"count": 6}


@pytest.fixture
def numbered(tmp_path, monkeypatch):
    """Builds with no typesetting, and gives the ids in the order of their numbers."""
    monkeypatch.setattr(build, "typeset", lambda *_: ({}, 24))
    monkeypatch.setattr(build, "check_room", lambda *_: None)

    def numbered(*sections, **options):
        build.build_book(write_config(tmp_path, *sections), tmp_path / "out", workers=1, **options)
        return [record["id"] for record in stored(tmp_path)]

    return numbered


def changed(before, after):
    return [at for at, (old, new) in enumerate(zip(before, after, strict=False), 1) if old != new]


def test_the_pages_change_in_that_puzzle_and_its_answer_alone(tmp_path):
    book = built(tmp_path, SIX | {"per_page": 1})
    before, old = Pdf(book.interior), list(read(book.store))
    with pytest.raises(SystemExit, match="0"):
        main(["replace", f"{tmp_path}/book.yaml", "3", "--out", f"{tmp_path}/out", "--workers=1"])
    after, new = Pdf(book.interior), list(read(book.store))
    assert changed(old, new) == [3]
    assert new[2].score == pytest.approx(old[2].score, rel=0.15)
    puzzle, answer = (page for page in after.numbers if after.text(page) != before.text(page))
    clues = "".join(str(clue) for _, clue in new[2].puzzle.given())
    assert f"3Easy{clues}Answeronpage{answer}" in squeezed(after.text(puzzle))
    assert [each.id for each in read(tmp_path / "out" / "set-aside.jsonl")] == [old[2].id]


@pytest.mark.parametrize("only_the_store", [False, True])
def test_no_later_build_moves_a_number_or_brings_one_back(tmp_path, numbered, only_the_store):
    first = numbered(MEDIUM, SIX)
    second = numbered(MEDIUM, SIX, replace=[4, 8, 1, 4])
    third = numbered(MEDIUM, SIX, replace=[4])
    assert (changed(first, second), changed(second, third)) == ([1, 4, 8], [4])
    if only_the_store:
        (tmp_path / "out" / "set-aside.jsonl").unlink()
    assert numbered(MEDIUM, SIX) == third
    assert numbered(MEDIUM, SIX | {"count": 3}) == third[:6]
    with newer_generator():
        grown = numbered(MEDIUM, SIX | {"count": 12})
    kept = 6 if only_the_store else 9
    assert grown[:kept] == third[:kept] and len(set(grown)) == 15
    assert not {first[0], first[3], first[7], second[3]} & set(grown)


def test_a_fixed_section_is_sorted_again_on_request(tmp_path, numbered):
    numbered(SIX)
    numbered(SIX, replace=[2])
    grown = numbered(SIX | {"count": 12})
    again = numbered(SIX | {"count": 12}, sort=True)
    scores = [record["score"] for record in stored(tmp_path)]
    assert scores == sorted(scores) and again != grown
    assert numbered(SIX | {"count": 12}) == again


def test_the_next_volume_does_not_print_what_was_replaced(tmp_path, numbered):
    old = numbered(EASY)[0]
    numbered(EASY, replace=[1])
    shutil.move(tmp_path / "out", tmp_path / "first")
    assert old not in {record.id for record in gathered(tmp_path, exclude="first")[0]}


def test_a_number_that_may_mean_another_puzzle_is_refused(tmp_path, numbered):
    with pytest.raises(InputError, match="there is no book"):
        numbered(EASY, replace=[1])
    before = numbered(EASY, MEDIUM)
    for number in (0, 7):
        with pytest.raises(InputError, match="from 1 to 6"):
            numbered(EASY, MEDIUM, replace=[1, number])
    with pytest.raises(InputError, match="other puzzles or numbers"):
        numbered(MEDIUM, EASY, replace=[1])
    assert numbered(EASY, MEDIUM) == before


@pytest.mark.parametrize("order", ["score", "given"])
def test_a_guest_gives_way_to_a_spare_one_of_its_file(tmp_path, numbered, order, caplog):
    write(made(), tmp_path / "guests.jsonl")
    guests = {"from": "guests.jsonl", "count": 4, "order": order}
    books = [numbered(guests), numbered(guests, replace=[2]), numbered(guests, replace=[2])]
    assert changed(*books[:2]) == changed(*books[1:]) == [2]
    assert numbered(guests) == books[2] and "left out" not in caplog.text
    with pytest.raises(InputError, match="none to spare"):
        numbered(guests, replace=[2])


def test_a_given_order_is_that_of_the_file(tmp_path, numbered):
    falling = sorted(made(), key=lambda record: -record.score)
    write(falling, tmp_path / "guests.jsonl")
    assert numbered({"from": "guests.jsonl", "order": "given"}) == [each.id for each in falling]


def test_a_given_order_of_made_puzzles_is_that_of_the_store(tmp_path, numbered):
    before = numbered(SIX)
    (tmp_path / "out" / "puzzles.json").write_text(json.dumps(stored(tmp_path)[::-1]))
    assert numbered(SIX | {"order": "given", "count": 8})[:6] == before[::-1]


def test_a_build_says_which_numbers_it_moved(numbered, caplog):
    numbered(EASY, MEDIUM | {"count": 1})
    numbered(EASY, MEDIUM | {"count": 1})
    assert "moved" not in caplog.text
    numbered(MEDIUM | {"count": 1}, EASY)
    assert "numbers have moved: 1-3 to 2-4, 4 to 1" in caplog.messages


def test_a_first_build_with_no_code_says_how_to_repeat_it(tmp_path, caplog):
    (first,) = gathered(tmp_path, code=None)
    gathered(tmp_path, code=None)
    assert caplog.text.count(f"other puzzles, unless you add `code: {first[0].origin.code}`") == 1


def test_a_ramp_spreads_the_scores_and_keeps_the_stores_promises(tmp_path, numbered, caplog):
    def scores():
        return [record["score"] for record in stored(tmp_path)]

    ramp = SIX | {"ramp": True}
    numbered(SIX)
    usual = scores()
    with caplog.at_level("INFO", "nuripress"):
        first = numbered(ramp)
    assert "Making 6 of Nurikabe 7x7, easy, chosen from 192 for the ramp." in caplog.messages
    assert scores() == sorted(set(scores()))
    assert scores()[-1] - scores()[0] > 1.5 * (usual[-1] - usual[0])
    assert set(first) < set(grown := numbered(ramp | {"count": 8}))
    assert numbered(ramp) == first
    shutil.rmtree(tmp_path / "out")
    assert numbered(ramp | {"count": 8}) == grown
    replaced = numbered(ramp | {"count": 8}, replace=[4])
    assert changed(grown, replaced) == [4]
    assert numbered(ramp | {"count": 9})[:8] == replaced
