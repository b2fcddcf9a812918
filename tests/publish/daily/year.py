"""A year in the life of a series, with everything that schedulers and editors do to it."""

import json
import multiprocessing
import os
import random
import signal
import sys
from collections import Counter
from datetime import UTC, date, datetime, timedelta

from nuripress.batch.options import PuzzleOptions
from nuripress.kinds.operations.files import read_records
from nuripress.kinds.operations.fingerprint import fingerprint
from nuripress.kinds.operations.making import prepare
from nuripress.kinds.operations.solving import verify
from tests.publish.daily.desk import OTHER, SMALL

FIRST, LAST = date(2027, 12, 20), date(2028, 12, 24)
SUMMER = datetime(2028, 3, 12, 7, tzinfo=UTC), datetime(2028, 11, 5, 6, tzinfo=UTC)
EDIT = date(2028, 6, 1)
NEVER_SKIPPED = {
    night + timedelta(days=step)
    for night in (date(2028, 2, 29), SUMMER[0].date(), SUMMER[1].date(), EDIT, LAST)
    for step in (0, 1)
}
_CHANGES = {"os.rename", "os.remove", "os.mkdir", "os.rmdir"}


def live_a_year(desk, *, seed, skipped, apart=False):
    """Check the site after each night and at the end, and count what befell it.

    `skipped` is the share of nights without a run. With `apart`, no run is in this process.
    """
    rng, events, first_seen = random.Random(seed), Counter(), {}
    desk.edit(start=FIRST, schedule=f"{{default: [{SMALL}], sunday: [{SMALL}, {OTHER}]}}")
    prepare(PuzzleOptions.from_flags(kind="nurikabe", size="7x6").recipe())
    for number in range(1, (LAST - FIRST).days + 2):
        night = FIRST + timedelta(days=number)
        # In New York this is half past midnight in summer, and still the day before in winter.
        desk.now = datetime(night.year, night.month, night.day, 4, 30, tzinfo=UTC)
        today = night if SUMMER[0] <= desk.now < SUMMER[1] else night - timedelta(days=1)
        if night == EDIT:
            desk.edit(title="A New Name", code="a-new-secret", schedule=f"{{default: [{OTHER}]}}")
        fate = _fate(rng, night, skipped)
        events[_run(desk, fate, rng, apart)] += 1
        if fate != "skipped":
            _check_as_a_reader(desk, first_seen)
        if fate in ("single", "double"):
            assert desk.days()[-1] == today
            assert not (desk.public / str(today) / "answers.json").exists()
    _check_the_archive(desk, first_seen)
    return events


def _fate(rng, night, skipped):
    if night in NEVER_SKIPPED:
        return "single"
    if rng.random() < skipped:
        return "skipped"
    return rng.choices(["single", "double", "killed"], [4, 1, 5])[0]


def _run(desk, fate, rng, apart):
    if fate == "single" and not apart:
        desk.run()
        return fate
    lives = {"skipped": [], "single": [None], "double": [None, None]}.get(fate)
    if lives is None:
        lives = [int(2 ** rng.uniform(2, 7.5))]
    fork = multiprocessing.get_context("fork")
    runs = [fork.Process(target=_run_until, args=(desk, life)) for life in lives]
    for run in runs:
        run.start()
    for run in runs:
        run.join()
        assert run.exitcode in ((0, -signal.SIGKILL) if fate == "killed" else (0,))
    return "single" if fate == "killed" and runs[0].exitcode == 0 else fate


def _run_until(desk, life):
    """Die without any clean-up just before the change to the disk that `life` counts down to."""

    def count_down(event, _):
        nonlocal life
        if event in _CHANGES and (life := life - 1) == 0:
            os.kill(os.getpid(), signal.SIGKILL)

    if life:
        sys.addaudithook(count_down)
    desk.run()


def _check_as_a_reader(desk, first_seen):
    entrances = [n for n in ("index.html", "atom.xml", "feed.json") if (desk.public / n).exists()]
    assert desk.dead_links(*entrances) == []
    for day in desk.days():
        path = desk.public / str(day) / "puzzles.json"
        if day not in first_seen and path.exists():
            first_seen[day] = path.read_bytes()
            assert json.loads(first_seen[day])


def _check_the_archive(desk, first_seen):
    days = [FIRST + timedelta(days=number) for number in range((LAST - FIRST).days + 1)]
    assert desk.days() == days == sorted(first_seen)
    marks = []
    for number, day in enumerate(days, 1):
        assert (desk.public / str(day) / "puzzles.json").read_bytes() == first_seen[day]
        page = desk.text(f"{day}/index.html")
        assert f"<b>No. {number}</b>" in page
        assert ('rel="next"' in page) == (f"{day}/answers.pdf" in page) == (day < LAST)
        records = list(read_records(desk.public / str(day) / "puzzles.json"))
        marks += [fingerprint(record.puzzle) for record in records]
        if day >= EDIT:
            assert [record.puzzle.width for record in records] == [7]
        if day < LAST:
            answers = list(read_records(desk.public / str(day) / "answers.json"))
            assert [record.puzzle for record in answers] == [record.puzzle for record in records]
            assert all(record.answer and verify(record) is None for record in answers)
    assert len(set(marks)) == len(marks)
    names = list(desk.files())
    assert not [name for name in names if "/." in f"/{name}"]
    assert desk.dead_links(*(name for name in names if name.endswith(".html"))) == []
    archived = "".join(desk.text(name) for name in names if name.startswith("archive/"))
    assert all(archived.count(f'href="../../{day}/index.html"') == 1 for day in days)
