"""Sections that take their puzzles `from` a file."""

from dataclasses import replace

import pytest

from nuripress import InputError, Level, Record, WorkError, read, write
from nuripress.publish.shared import proof
from tests.publish.book.books import EASY, built, gathered, made
from tests.publish.pdfs import Pdf

GUESTS = {"title": "Guests", "from": "guests.jsonl"}
UNGRADED = "nurikabe/10/10/p2q8j7m2h7zh4h8m4j2q6p"


def test_guests_are_proved_graded_credited_and_ordered(tmp_path):
    (beyond,) = read(UNGRADED)
    guests = [
        replace(beyond, difficulty=Level.EASY, score=1, author="A Guest"),
        *(Record(record.puzzle, title="*Isle*", author="Ñ #2") for record in made(2)),
    ]
    write(guests, tmp_path / "guests.jsonl")
    book = built(tmp_path, GUESTS, hints=True)
    records, interior = list(read(book.store)), Pdf(book.interior)
    assert [record.score for record in records] == [*sorted(r.score for r in made(2)), None]
    assert all(record.answer for record in records)
    text = interior.text()
    assert text.count("*Isle* · by Ñ #2") == 2
    assert "3 Ungraded" in text and "by A Guest" in text
    assert text.count("Hint on page") == 2


def test_a_guest_with_two_answers_stops_the_build(tmp_path):
    (tmp_path / "guests.jsonl").write_text("\nhttps://puzz.link/p?nurikabe/6/6/m8n8i9u\n")
    with pytest.raises(WorkError, match=r"guests.jsonl line 2 .*multiple"):
        gathered(tmp_path, GUESTS)


def test_repeats_are_left_out_even_when_mirrored(tmp_path, caplog):
    (own,) = gathered(tmp_path)
    mirrored = replace(own[0].puzzle, clues=own[0].puzzle.clues[::-1])
    write([mirrored, made()[0], made()[0]], tmp_path / "guests.jsonl")
    guests, kept = gathered(tmp_path, GUESTS, EASY)
    assert ([guest.puzzle for guest in guests], kept) == ([made()[0].puzzle], own)
    assert caplog.text.count("is left out") == 2
    with pytest.raises(InputError, match="only 1 puzzles"):
        gathered(tmp_path, GUESTS | {"count": 2}, EASY)


def test_a_new_grader_does_not_move_a_stored_guest(tmp_path, monkeypatch):
    write(made(), tmp_path / "guests.jsonl")
    before = gathered(tmp_path, GUESTS)
    monkeypatch.setattr(proof, "grade_of", lambda puzzle: (Level.HARD, 7, 0))
    assert gathered(tmp_path, GUESTS) == before
