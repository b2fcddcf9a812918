import json
from datetime import UTC, datetime, timedelta

import pytest

from nuripress import generate
from nuripress.publish.daily.editor import look_at_stock
from nuripress.publish.daily.run import publish_daily
from tests.publish.browser import serious_faults
from tests.publish.preview.running import PATIENCE, previewing, save

START = datetime.now(UTC).date() + timedelta(days=5)
SERIES = f"""\
title: The Test
base_url: https://example.org/
start: {START}
stock: 2
schedule:
  default:
    - {{kind: nurikabe, size: 6x6, difficulty: easy}}
    - {{kind: nurikabe, size: 7x6, difficulty: easy}}
"""


@pytest.fixture
def config(tmp_path):
    save(tmp_path / "daily.yaml", SERIES)
    return tmp_path / "daily.yaml"


def slots(view):
    return {day["date"]: day["slots"] for day in view["days"] if day["slots"]}


def stock(config, out):
    days = look_at_stock(config, out).values()
    return [slot.record for day in days for slot in day]


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_an_editor_plays_rejects_and_pins_and_nothing_is_published(config, tmp_path, new_page):
    out = tmp_path / "out"
    (own,) = generate("nurikabe", 6, "easy", count=1, code="own")
    with previewing(config, out) as preview:
        assert list(slots(preview.view())) == [str(START), str(START + timedelta(days=1))]
        before = stock(config, out)
        assert before[0].origin.code.encode() not in preview.get("status")
        page = new_page(preview.address, timezone_id="Pacific/Honolulu")
        page.set_default_timeout(1000 * PATIENCE)
        day = page.locator(f'.day:has([datetime="{START}"])')
        assert day.locator("time").inner_text().split()[0] == str(START.day)
        day.locator(".slot img").nth(1).click()
        page.frame_locator("#puzzle iframe").get_by_role("button", name="Check").wait_for()
        page.frame_locator("#puzzle iframe").locator('[href*="puzz.link"][target]').wait_for()
        page.get_by_role("button", name="Reject").click()
        page.get_by_text("Go ahead").click()
        page.locator(f'iframe:not([src*="{before[1].id}"])').wait_for()
        changed = [old != new for old, new in zip(before, stock(config, out), strict=True)]
        assert changed == [False, True, False, False]
        stale = {"date": str(START), "number": 2, "id": before[1].id}
        assert "no longer in its place" in preview.act("reject", **stale)
        page.get_by_label("Close").click()

        day.get_by_role("button", name="Pin a puzzle").click()
        page.locator("textarea").fill("2 . .\n. . .\n. . 2\n")
        page.get_by_text("Prove and pin").click()
        page.get_by_text("cannot be pinned").wait_for()
        page.locator("textarea").fill(own.url)
        page.get_by_label("Title").fill("<i>Mine</i>")
        page.get_by_text("Prove and pin").click()
        assert day.locator(".slot:has(mark) b").inner_text() == "1. <i>Mine</i>"
        assert stock(config, out)[0].puzzle == own.puzzle
        assert not serious_faults(page)
    assert not (out / "public").exists()
    assert not (out / "store" / "days").exists()


def test_the_stock_of_a_running_series_changes_only_on_request(config, tmp_path):
    out = tmp_path / "out"
    publish_daily(config, out)
    before, public = contents(out / "store"), contents(out / "public")
    save(config, SERIES.replace("7x6", "7x7"))
    with previewing(config, out) as preview:
        assert [day["state"] for day in preview.view()["days"]].count("outdated") == 2
        assert contents(out / "store") == before
        assert preview.act("restock") is None
        assert "outdated" not in json.dumps(view := preview.view())
        assert slots(view)[str(START)][1]["size"] == "7×7"
        assert contents(out / "public") == public

        publish_daily(config, out, today=START)
        view = preview.view(lambda now: str(START) not in slots(now))
        assert [d["date"] for d in view["days"] if d["state"] == "published"] == [str(START)]
