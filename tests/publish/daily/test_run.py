"""What is published when, and what never changes."""

import json
import shutil
from datetime import UTC, datetime

import pytest

from nuripress.errors import InputError, WorkError
from nuripress.kinds.operations import making
from nuripress.kinds.operations.files import read_records
from nuripress.kinds.operations.fingerprint import fingerprint
from nuripress.kinds.operations.solving import verify
from nuripress.kinds.operations.trial import GivenUpError
from nuripress.publish.daily.run import publish_daily
from tests.publish.daily.desk import CODE, OTHER, SMALL, day


def test_it_publishes_every_missing_day_and_stocks_the_next(desk):
    assert desk.run(3) == "Published Nos. 1 to 3 (2027-01-01 to 2027-01-03); 3 days in stock."
    ahead = desk.stocked(4)
    assert desk.run(4) == "Published No. 4 (2027-01-04); 3 days in stock."
    assert desk.days() == [day(1), day(2), day(3), day(4)]
    assert desk.puzzles(4)[0]["clues"] == ahead[0]["clues"]


@pytest.mark.parametrize("number", [-3, 3])
def test_a_second_run_on_the_same_day_writes_no_public_file(desk, number):
    desk.run(number)
    before = desk.files()
    desk.now = desk.now.replace(hour=23)
    desk.run()
    assert desk.files() == before


def test_a_site_does_not_depend_on_which_nights_ran(desk):
    desk.run(33)
    at_once = desk.contents()
    shutil.rmtree(desk.out)
    for number in (-1, 1, 2, 31, 32, 33):
        desk.run(number)
    assert desk.contents() == at_once


def test_the_day_turns_at_midnight_in_the_series_zone(desk):
    desk.edit(timezone="Pacific/Kiritimati")
    desk.now = datetime(2027, 1, 1, 9, 59, tzinfo=UTC)
    desk.run()
    assert desk.days() == [day(1)]
    desk.now = datetime(2027, 1, 1, 10, 0, tzinfo=UTC)
    desk.run()
    assert desk.days() == [day(1), day(2)]


def test_before_the_start_the_site_says_when_it_begins(desk):
    assert desk.run(-5) == "The series begins on 2027-01-01; 3 days in stock."
    assert "Friday 1 January 2027" in desk.text("index.html")
    assert desk.days() == [] and desk.dead_links("index.html") == []
    desk.edit(start=day(3))
    desk.run(3)
    assert desk.days() == [day(3)]
    assert sorted(path.stem for path in desk.store.glob("stock/*")) == [
        str(day(number)) for number in (4, 5, 6)
    ]


def test_without_a_start_or_a_code_the_first_run_settles_both(desk):
    desk.edit(start=None, code=None)
    desk.run(5)
    code = desk.stocked(6)[0]["origin"]["code"]
    desk.run(7)
    assert desk.days() == [day(5), day(6), day(7)]
    assert desk.stocked(10)[0]["origin"]["code"] == code
    assert not any(code.encode() in content for content in desk.contents().values())


def test_the_start_cannot_move_once_a_day_is_out(desk):
    desk.run(2)
    desk.edit(start=day(0))
    with pytest.raises(InputError, match=r"line 4: this series began on 2027-01-01"):
        desk.run(3)


@pytest.mark.parametrize("runs", [1, 2])
@pytest.mark.parametrize("start", [1, 40, 43])
def test_a_start_after_a_trial_is_refused_until_the_series_is_restarted(desk, runs, start):
    desk.edit(start=None)
    for _ in range(runs):
        desk.run(41)
    trial, state = desk.contents(), (desk.store / "series.json").read_bytes()
    desk.edit(start=day(start))
    with pytest.raises(InputError, match=r"began on 2027-02-10.*--restart"):
        desk.run(41)
    assert (desk.store / "series.json").read_bytes() == state
    for _ in range(2):
        desk.run(43, restart=True)
    assert desk.days() == [day(number) for number in range(start, 44)]
    (aside,) = desk.out.glob("trial-*")
    assert (aside / "store/series.json").read_bytes() == state
    assert all((aside / "public" / name).read_bytes() == trial[name] for name in trial)


def test_a_start_that_changes_no_day_may_be_set_later(desk):
    desk.edit(start=None, schedule=f"{{default: [{SMALL}], saturday: [], sunday: []}}")
    desk.run(4)
    for start in (4, 2):
        desk.edit(start=day(start))
        desk.run(4)
    desk.edit(schedule=f"{{default: [{SMALL}]}}")
    desk.run(5, restart=True)
    assert desk.days() == [day(4), day(5)]


def test_a_false_start_that_release_1_stored_gets_a_warning(desk, caplog):
    desk.edit(start=None)
    desk.run(41)
    (desk.store / "series.json").write_text('{"format": 1, "start": "2027-01-01"}')
    desk.edit(start=day(1))
    assert desk.run(42).startswith("Published No. 2 ") and "--restart" in caplog.text
    assert desk.run(42, restart=True).startswith("Published Nos. 1 to 42 ")


def test_a_mistyped_year_publishes_nothing(desk):
    desk.edit(start="1987-01-01")
    with pytest.raises(InputError, match="mistyped"):
        desk.run(1)
    assert desk.days() == []


def test_days_of_rest_have_no_number_and_are_not_filled_in_later(desk):
    desk.edit(schedule=f"{{default: [{SMALL}], saturday: [], sunday: []}}")
    desk.run(3)
    assert (desk.public / f"{day(1)}/answers.json").exists()
    desk.edit(schedule=f"{{default: [{SMALL}]}}")
    assert desk.run(4).startswith("Published No. 2 (2027-01-04)")
    assert desk.days() == [day(1), day(4)]


def test_a_date_ahead_and_the_examples_code_get_warnings(desk, caplog):
    desk.run(2, today=day(1))
    assert not [record for record in caplog.records if record.levelname == "WARNING"]
    desk.edit(code="replace-with-a-private-code")
    desk.run(2, today=day(3))
    assert "lies ahead" in caplog.text and "line 5: this is the example's code" in caplog.text


def test_an_earlier_date_takes_nothing_back(desk):
    desk.run(4)
    before = desk.files()
    desk.run(4, today=day(2))
    assert desk.files() == before


def test_answers_come_the_next_day_or_the_same_and_stay(desk):
    desk.run(2)
    assert {path.parent.name for path in desk.public.glob("*/answers.*")} == {str(day(1))}
    assert 'data-action="answer"' in desk.text(f"{day(1)}/index.html")
    assert 'data-action="answer"' not in desk.text("index.html")
    for setting in ("Same Day", "next-day"):
        desk.edit(answers=setting)
        desk.run(2)
        assert desk.puzzles(2, "answers.json")[0]["answer"]
        assert 'data-action="answer"' in desk.text("index.html")


def test_nothing_public_gives_away_the_code_an_answer_or_the_stock(desk):
    desk.run(2)
    public = b"".join(desk.contents().values()).decode(errors="replace")
    first, today = (
        json.loads((desk.store / f"days/{day(number)}.json").read_bytes())["puzzles"][0]
        for number in (1, 2)
    )

    def compact(value):
        return json.dumps(value, separators=(",", ":"))

    assert compact(first["answer"]) in public and compact(today["clues"]) in public
    secrets = [CODE, '"origin"', compact(today["answer"]), "".join(today["answer"])]
    for number in (3, 4, 5):
        (record,) = desk.stocked(number)
        secrets += [str(day(number)), record["id"], record["url"], compact(record["clues"])]
    assert [secret for secret in secrets if secret in public] == []


def test_a_rebuild_redraws_all_but_the_puzzles(desk):
    desk.run(3)
    before = desk.files()
    desk.edit(title="Renamed", code="another", schedule=f"{{default: [{OTHER}]}}")
    desk.run(3)
    assert "Renamed" not in desk.text(f"{day(1)}/index.html")
    desk.run(3, rebuild=True)
    for name, (content, written) in desk.files().items():
        if name.endswith(("puzzles.json", "answers.json")):
            assert (content, written) == before[name]
        elif name.endswith((".html", ".pdf", "atom.xml", ".json")):
            assert b"Renamed" in content


@pytest.mark.parametrize(
    "lost",
    ["", "2027-01-02", "2027-01-03/puzzles.pdf", "archive", "assets", "learn", "sitemap-2027.xml"],
)
def test_what_is_deleted_from_the_site_comes_back_the_same(desk, lost):
    desk.run(5)
    before = desk.contents()
    path = desk.public / lost
    shutil.rmtree(path) if path.is_dir() else path.unlink()
    desk.run(5)
    assert desk.contents() == before


def test_no_puzzle_comes_twice_even_when_the_generator_repeats(desk, monkeypatch):
    make = making.make
    monkeypatch.setattr(
        making, "make", lambda recipe, seed: make(recipe, bytes([seed[0] % 24]) * 32)
    )
    desk.edit(schedule=f"{{default: [{SMALL}, {SMALL}]}}", stock=2)
    desk.run(3)
    shutil.rmtree(desk.store / "used")
    desk.run(7)
    files = desk.public.glob("*/puzzles.json")
    marks = [fingerprint(record.puzzle) for path in files for record in read_records(path)]
    assert len(set(marks)) == len(marks) == 14


def test_a_theme_is_tried_once_a_night_and_not_at_all_once_it_is_in_stock(desk, monkeypatch):
    tried = []

    def give_up(recipe, seeds):
        tried.append(recipe.theme.symmetry)
        raise GivenUpError("none found.")

    slot = "{kind: nurikabe, size: 7, difficulty: easy, symmetry: %s}"
    desk.edit(schedule=f"{{default: [{slot % 'point'}]}}")
    desk.run(1)
    monkeypatch.setattr("nuripress.batch.draws.try_out", give_up)
    desk.run(2)
    desk.edit(schedule=f"{{default: [{slot % 'mirror'}]}}")
    with pytest.raises(WorkError, match="none found"):
        desk.run(3)
    assert tried == ["mirror"]


def test_the_stock_publishes_while_the_generator_is_broken(desk, break_generator):
    desk.run(1)
    break_generator()
    with pytest.raises(WorkError, match=r"(?s)for 2027-01-05: .*out of order.*Published No\. 2"):
        desk.run(2)
    desk.edit(schedule=f"{{default: [{OTHER}]}}")
    with pytest.raises(WorkError, match="what was in stock went out in its place"):
        desk.run(6)
    assert desk.days() == [day(1), day(2), day(3), day(4)]
    assert desk.puzzles(4, "answers.json")[0]["width"] == 6


def test_a_changed_schedule_replaces_only_the_stock_that_it_touches(desk):
    desk.run(1)
    saturday, sunday, monday = (desk.stocked(number) for number in (2, 3, 4))
    desk.edit(schedule=f"{{default: [{SMALL}], saturday: [{OTHER}], sunday: [{OTHER}, {SMALL}]}}")
    desk.run(1)
    assert desk.stocked(2) != saturday and desk.stocked(2)[0]["width"] == 7
    assert desk.stocked(3)[1:] == sunday and desk.stocked(4) == monday
    desk.edit(code="another")
    desk.run(1)
    assert desk.stocked(4) != monday


@pytest.mark.parametrize("field", ["answer", "clues"])
def test_stock_that_was_altered_is_made_again(desk, caplog, field):
    desk.run(1)
    (other,) = desk.stocked(3)
    path = desk.store / f"stock/{day(2)}.json"
    data = json.loads(path.read_bytes())
    data["slots"][0]["record"][field] = other[field]
    path.write_text(json.dumps(data))
    desk.run(3)
    assert "is dropped" in caplog.text
    (published,) = read_records(desk.public / f"{day(2)}/answers.json")
    assert verify(published) is None and published.id != other["id"]


@pytest.mark.parametrize("inside", [".", "2027/more"])
def test_a_store_is_never_made_inside_a_site(desk, inside):
    desk.run(1)
    before = desk.files()
    with pytest.raises(InputError, match="would put the private store on the site"):
        publish_daily(desk.config, desk.public / inside)
    assert desk.files() == before


def test_another_site_is_not_written_over(desk):
    desk.public.mkdir(parents=True)
    (desk.public / "index.html").write_text("My home page")
    with pytest.raises(InputError, match="belongs to another site"):
        desk.run(1)
    assert desk.contents() == {"index.html": b"My home page"}
