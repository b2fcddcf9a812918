import shutil

import pytest

from nuripress.errors import InputError, WorkError
from nuripress.kinds.operations import solving
from nuripress.publish.daily import folder, nightly, proof
from nuripress.publish.daily.store import SeriesStore
from nuripress.publish.shared import locking
from tests.publish.daily.desk import day

BOOK = "title: {}\ncode: b\nprinter: none\nsections: [{{kind: nurikabe, size: 6, count: 1}}]\n"


@pytest.fixture
def night(desk):
    def run(number, **options):
        desk.set_clock(number)
        return nightly.run_nightly(desk.config, desk.out, books_out=desk.config.parent, **options)

    return run


def test_new_days_are_proved_at_once_and_old_ones_in_turn(desk, night, monkeypatch):
    proved, verify = set(), solving.verify
    monkeypatch.setattr(proof, "verify", lambda r: proved.add(r.id) or verify(r))
    assert night(50).endswith("50 days proved again.")
    assert proved >= {desk.puzzles(number)[0]["id"] for number in range(1, 51)}
    proved.clear()
    for number in (51, 52, 53):
        assert night(number).endswith(f"{nightly.SAMPLE_DAYS + 1} days proved again.")
    assert proved >= {desk.puzzles(number)[0]["id"] for number in range(1, 54)}


def test_old_days_are_mended_in_their_turn(desk, night):
    night(45)
    before = desk.contents()
    (desk.store / f"days/{day(2)}.json").write_text("")
    (desk.public / f"{day(4)}/answers.pdf").write_text("")
    (desk.public / f"{day(6)}/puzzle-1.png").unlink()
    assert night(45).endswith("7 days proved again.")
    assert desk.contents() == before
    assert "is restored from the site" in (desk.out / "nightly.log").read_text()


def test_a_day_that_cannot_be_mended_is_reported_until_it_is(desk, night):
    night(45)
    path = desk.store / f"days/{day(2)}.json"
    sound = path.read_text()
    path.write_text("")
    shutil.rmtree(desk.public / str(day(2)))
    for number in (46, 47):
        with pytest.raises(WorkError, match="2027-01-02 is not drawn"):
            night(number)
        assert desk.days()[-1] == day(number)
    assert "Failed: 2027-01-02 is not drawn" in (desk.out / "nightly.log").read_text()
    path.write_text(sound)
    night(48)
    assert desk.dead_links("archive/2027-01/index.html") == []
    assert str(day(2)) in desk.text("archive/2027-01/index.html")


def test_a_night_reads_no_more_days_of_a_long_archive_than_of_a_short_one(desk, night, monkeypatch):
    read, read_day, counts = set(), SeriesStore.read_day, []
    monkeypatch.setattr(
        SeriesStore, "read_day", lambda store, day: read.add(day) or read_day(store, day)
    )
    for number in (45, 134):
        night(number)
        night(number)
        read.clear()
        night(number + 1)
        counts.append(len(read))
    assert max(counts) <= 30 + nightly.SAMPLE_DAYS + 1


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
