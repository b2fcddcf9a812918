"""The site as a reader meets it, in a real browser."""

import json
import re
import tarfile

import pytest
from playwright.sync_api import expect

from nuripress.kinds.operations.files import read_records, record_from_json
from nuripress.publish.daily.run import publish_daily
from tests.publish.browser import serious_faults
from tests.publish.daily.desk import SMALL, day
from tests.publish.daily.serving import Host
from tests.publish.web.playing import Game
from tests.release1.conftest import FIXTURES

PHONE = {"viewport": {"width": 320, "height": 640}}
MAZE = "{kind: nurimeizu, size: 6x6, difficulty: easy}"
MEDIUM = "{kind: nurikabe, size: 7x7, difficulty: medium}"


@pytest.fixture
def host(desk):
    """It serves the site in a sub-folder that its `base_url` does not name."""
    host = Host(desk.config.parent, "out/public/")
    yield host
    host.stop()


def record_of(desk, number):
    stored = json.loads((desk.store / f"days/{day(number)}.json").read_bytes())
    return record_from_json(stored["puzzles"][0])


def paint(page, record, part=slice(None)):
    game = Game(page, record.puzzle)
    for row, column, _ in [*game.entries(record.answer)][part]:
        game.click(row, column)
    return game


def wait_until_kept(page, *paths):
    script = """async urls => {
      while (!(await Promise.all(urls.map(url => caches.match(url)))).every(Boolean)) {
        if (performance.now() > 30000) throw new Error("not kept");
        await new Promise(resolve => setTimeout(resolve, 30));
      }
    }"""
    page.evaluate(script, list(paths))


def test_a_reader_begins_today_and_finishes_tomorrow_from_the_archive(desk, host, new_page):
    desk.run(1)
    page, record = new_page(host.address, **PHONE), record_of(desk, 1)
    game = paint(page, record, slice(-1))
    assert game.status == "" and game.button("Show the answer").count() == 0

    desk.run(2)
    for name in ("Archive", "January", "Friday 1 January"):
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        page.get_by_role("link", name=re.compile(f"^{name}")).first.click()
    page.wait_for_url(f"{host.address}{day(1)}/index.html")
    paint(page, record, slice(-1, None))
    assert game.status == "Solved!" and game.button("Show the answer").is_visible()
    fetched = page.evaluate("performance.getEntriesByType('resource').map(file => file.name)")
    assert fetched and all(name.startswith(host.address) for name in fetched)


def test_the_offline_page_gives_way_to_the_day_that_was_asked_for(desk, host, new_page):
    desk.run(2)
    page = new_page(f"{host.address}offline.html#{day(1)}/")
    expect(page.locator("h1")).to_contain_text("1 January")


def test_an_opened_day_plays_offline(desk, host, new_page):
    desk.run(2)
    page = new_page(host.address)
    wait_until_kept(page, host.address, f"{host.address}{day(2)}/", f"{host.address}offline.html")
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    page.goto(f"{host.address}{day(1)}/")
    expect(page.get_by_role("heading", level=1)).to_have_text("You are offline")
    assert page.url.endswith(f"#{day(1)}/")
    expect(page.locator("main a")).to_have_text(["No. 2 Saturday 2 January 2027"])
    page.locator("main a").click()
    page.wait_for_url(f"{host.address}{day(2)}/index.html")
    assert paint(page, record_of(desk, 2)).status == "Solved!"
    page.goto(host.address)
    assert Game(page, None).status == "Solved!"


@pytest.mark.parametrize("workers", ["allow", "block"])
@pytest.mark.parametrize("name", ["", "embed.html"])
def test_the_front_page_is_fresh_after_a_new_day(desk, host, new_page, workers, name):
    desk.run(0)
    page = new_page(host.address + name, service_workers=workers)
    if workers == "allow" and not name:
        wait_until_kept(page, host.address)
    page.goto("about:blank")
    desk.run(1)
    page.goto(host.address + name)
    expect(page.locator("h1")).to_contain_text("1 January")

    desk.run(2)
    come_back = "document.dispatchEvent(new Event('visibilitychange'))"
    page.evaluate(come_back)
    expect(page.locator("h1")).to_contain_text("2 January")

    page.wait_for_load_state()
    paint(page, record_of(desk, 2), slice(1))
    desk.run(3)
    page.evaluate(come_back)
    notice = page.get_by_role("link", name="A new puzzle is out")
    expect(notice).to_be_visible()
    expect(page.locator("h1")).to_contain_text("2 January")
    notice.click()
    expect(page.locator("h1")).to_contain_text("3 January")


@pytest.mark.parametrize("screen", [PHONE, {}], ids=["phone", "desktop"])
def test_the_calendar_shows_what_is_solved_and_begun_and_finds_a_kind(desk, host, new_page, screen):
    desk.edit(schedule=f"{{default: [{SMALL}], sunday: [{MAZE}, {MEDIUM}]}}")
    desk.run(3)
    page = new_page(f"{host.address}{day(1)}/", **screen)
    paint(page, record_of(desk, 1))
    page.goto(f"{host.address}{day(2)}/")
    paint(page, record_of(desk, 2), slice(1))

    page.goto(f"{host.address}archive/2027-01/")
    shown = page.locator(".card-puzzle:visible")
    solved, begun = "Nurikabe, Easy, 6 × 6 Solved", "Nurikabe, Easy, 6 × 6 Begun"
    maze, medium = "Nurimeizu, Easy, 6 × 6", "Nurikabe, Medium, 7 × 7"
    expect(shown).to_have_text([solved, begun, maze, medium])
    page.get_by_label("Kind").select_option(label="Nurikabe")
    expect(shown).to_have_text([solved, begun, medium])
    page.get_by_label("Level").select_option(label="Easy")
    page.get_by_label("Progress").select_option(label="Begun")
    page.reload()
    expect(shown).to_have_text([begun])
    page.get_by_label("Level").select_option(label="Hard")
    expect(page.get_by_text("No puzzle here matches.")).to_be_visible()
    page.goto(host.address)
    expect(shown).to_have_text([begun, solved])


def test_a_search_and_another_like_this_reach_into_other_months(desk, host, new_page):
    desk.edit(start=day(-30), schedule=f"{{default: [{SMALL}], tuesday: [{MEDIUM}]}}")
    desk.run(5)
    page = new_page(f"{host.address}{day(-2)}/")
    paint(page, record_of(desk, -2))
    another = page.get_by_role("link", name="Another like this")
    expect(another).to_have_attribute("href", f"{host.address}{day(5)}/index.html#puzzle-1")
    another.click()
    page.wait_for_url(f"**/{day(5)}/*")
    paint(page, record_of(desk, 5))
    expect(another).to_have_attribute("href", f"{host.address}{day(-9)}/index.html#puzzle-1")

    page.get_by_role("link", name="More puzzles like this").click()
    dates = [f"Tuesday {day(n).day} {day(n):%B %Y}" for n in range(5, -31, -7)]
    expect(page.locator(".found b:visible")).to_have_text(dates)
    expect(page.locator(".found .card-progress")).to_have_text(["Solved"] * 2 + [""] * 4)
    page.get_by_label("Level").select_option(label="Easy")
    expect(page.locator(".found .card")).to_have_count(30)


def test_a_search_of_the_archive_opened_as_a_file_says_why_it_cannot_look(desk, host, new_page):
    desk.run(2)
    notice, search = "opened as a file", "?kind=nurikabe"
    served = new_page(f"{host.address}archive/index.html{search}")
    expect(served.locator(".found .card")).to_have_count(2)
    expect(served.get_by_text(notice)).to_be_hidden()

    page = new_page((desk.public / "archive/index.html").as_uri() + search)
    expect(page.get_by_text(notice)).to_be_visible()
    expect(page.locator(".nothing-found")).to_be_hidden()
    page.get_by_label("Kind").select_option(label="All kinds")
    expect(page.get_by_text(notice)).to_be_hidden()

    page.get_by_role("link", name="January").click()
    page.get_by_label("Level").select_option(label="Hard")
    expect(page.locator(".nothing-found")).to_be_visible()


def test_yesterdays_answer_is_one_click_from_the_front_page(desk, host, new_page):
    desk.run(2)
    page = new_page(host.address, **PHONE)
    expect(page.get_by_role("link", name="Puzzles to print").first).to_be_in_viewport()
    page.get_by_role("link", name="Answers for 1 January", exact=True).click()
    expect(page.get_by_role("button", name="Hide the answer")).to_be_visible()
    assert tuple(Game(page, None).marks) == record_of(desk, 1).answer


def test_release_1s_pages_play_beside_new_ones(tmp_path, new_page, caplog):
    with tarfile.open(FIXTURES / "release-1-stores.tar.xz") as files:
        files.extractall(tmp_path, filter="data")
    out = tmp_path / "daily/out"
    old = min(out.glob("public/????-??-??"))
    before = (old / "index.html").read_bytes()
    publish_daily(tmp_path / "daily/daily.yaml", out, today=day(33))
    assert "a change to nuripress" in caplog.text
    (old / "index.html").write_bytes(before)  # As it would stay in a longer series.

    host, record = Host(out, "public/"), next(iter(read_records(old / "answers.json")))
    page = new_page(host.address)
    wait_until_kept(page, host.address)
    page.goto(f"{host.address}{old.name}/")
    paint(page, record, slice(-1))
    wait_until_kept(page, page.url)
    page.goto(f"{host.address}archive/{old.name[:7]}/")
    expect(page.locator(".card-puzzle").first).to_contain_text("Begun")
    host.stop()
    page.goto(f"{host.address}{old.name}/")
    assert paint(page, record, slice(-1, None)).status == "Solved!"


@pytest.mark.parametrize(("scheme", "screen"), [("light", {}), ("dark", PHONE)])
def test_no_page_has_a_serious_fault_or_is_wider_than_its_screen(
    desk, host, new_page, scheme, screen
):
    about = "# About\n\n[A link](index.html)\n\n| a |\n| - |\n| b |\n\n    " + "code " * 40
    (desk.config.parent / "about.md").write_text(about)
    desk.edit(pages="about.md", base_url=host.address)
    desk.run(3)
    page = new_page(f"{host.address}{day(1)}/", color_scheme=scheme, **screen)
    paint(page, record_of(desk, 1))
    folders = ["", "archive/?kind=nurikabe", "archive/2027-01/", "learn/", "learn/nurikabe/"]
    for name in [*folders, "about.html", "404.html", "offline.html", "embed.html"]:
        page.goto(host.address + name)
        if "?" in name:
            expect(page.locator(".found .card")).to_have_count(3)
        assert serious_faults(page) == [], name
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), name
        paper = page.evaluate("getComputedStyle(document.body).backgroundColor")
        assert (paper == "rgb(255, 255, 255)") == (scheme == "light")
