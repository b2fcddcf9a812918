import json

import pytest

from nuripress.errors import InputError, WorkError
from nuripress.kinds.operations import solving
from nuripress.publish import locking
from nuripress.publish.daily import audit, folder, nightly
from nuripress.publish.daily.audit import SAMPLE_DAYS
from nuripress.publish.daily.store import SeriesStore
from tests.publish.daily.desk import day

BOOK = "title: {}\ncode: b\nprinter: none\nsections: [{{kind: nurikabe, size: 6, count: 1}}]\n"


@pytest.fixture
def night(desk):
    def run(number, **options):
        desk.set_clock(number)
        return nightly.run_nightly(desk.config, desk.out, books_out=desk.config.parent, **options)

    return run


def test_new_days_are_proved_at_once_and_old_ones_in_turn(desk, night, monkeypatch):
    proved, verify = [], solving.verify
    monkeypatch.setattr(audit, "verify", lambda r: proved.append(r.id) or verify(r))
    assert night(20).endswith("20 days proved again.")
    nights = []
    for number in (21, 22, 23):
        proved.clear()
        night(number)
        assert len(proved) == SAMPLE_DAYS + 1 and desk.puzzles(number)[0]["id"] in proved
        nights += proved
    assert {desk.puzzles(number)[0]["id"] for number in range(1, 21)} <= set(nights)


def test_a_day_that_fails_its_proof_is_reported_until_it_is_mended(desk, night):
    night(20)
    path = desk.store / f"days/{day(2)}.json"
    sound = path.read_text()
    data = json.loads(sound)
    data["puzzles"][0]["answer"][0] = "######"
    data["puzzles"][0]["answer"][1] = "######"
    path.write_text(json.dumps(data))
    for number in (21, 22):
        with pytest.raises(WorkError, match="puzzle 1 of 2027-01-02 fails its proof"):
            night(number)
        assert desk.days()[-1] == day(number)
    assert "Failed: puzzle 1 of 2027-01-02" in (desk.out / "nightly.log").read_text()
    path.write_text(sound)
    night(23)


def test_a_public_puzzle_that_was_changed_is_reported(desk, night):
    night(2)
    path = desk.public / f"{day(1)}/puzzles.json"
    path.write_text(desk.text(f"{day(2)}/puzzles.json"))
    with pytest.raises(WorkError, match="differs from the store"):
        night(3)
    path.unlink()
    night(3)


def test_a_night_reads_no_more_days_of_a_long_archive_than_of_a_short_one(desk, night, monkeypatch):
    read, read_day, counts = set(), SeriesStore.day, []
    monkeypatch.setattr(
        SeriesStore, "day", lambda store, day: read.add(day) or read_day(store, day)
    )
    for number in (45, 134):
        night(number)
        night(number)
        read.clear()
        night(number + 1)
        counts.append(len(read))
    assert max(counts) <= 30 + SAMPLE_DAYS + 1


def test_a_book_is_built_when_it_changes_and_holds_nothing_else_up(desk, night):
    book = desk.config.with_name("volume.yaml")
    book.write_text(BOOK.format("One"))
    assert night(1, books=[book]).endswith(f"built {book.with_suffix('')}.")
    assert "built" not in night(2, books=[book])
    book.write_text(BOOK.format("Two"))
    desk.edit(answers="never")
    with pytest.raises(InputError, match=r"(?s)answers should be.*built"):
        night(3, books=[book])
    desk.edit(answers=None)
    book.write_text("titel: Three")
    with pytest.raises(InputError, match=r"volume\.yaml line 1"):
        night(3, books=[book])
    assert desk.days()[-1] == day(3)


def test_two_books_cannot_share_a_folder(desk, night):
    with pytest.raises(InputError, match="is taken"):
        night(1, books=[desk.out / "a/book.yaml", desk.out / "b/book.yaml"])


def test_the_log_rotates(desk, night, monkeypatch):
    monkeypatch.setattr(nightly, "LOG_BYTES", 50)
    for _ in range(nightly.OLD_LOGS + 3):
        night(1)
    assert len(list(desk.out.glob("nightly.log*"))) == nightly.OLD_LOGS + 1
    assert "Nothing new since No. 1" in (desk.out / "nightly.log").read_text()


def test_a_run_that_never_ends_is_reported(desk, night, monkeypatch):
    monkeypatch.setattr(locking, "LONGEST_WAIT", 0.01)
    with folder.locked(desk.out), pytest.raises(WorkError, match="another run"):
        night(1)
    assert desk.days() == []
