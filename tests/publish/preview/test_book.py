"""One preview serves them all, as starting it costs more than any of them."""

import json
from urllib.error import HTTPError

import pytest
from PIL import Image

from nuripress.publish.book.build import build_book
from nuripress.publish.book.inputs import book_changed
from nuripress.publish.shared.locking import alone_in
from tests.publish.browser import serious_faults
from tests.publish.preview.running import PATIENCE, previewing, save

CODE = "a-secret-nobody-may-see"
BOOK = f"""\
title: TITLE
code: {CODE}
trim: 6x9
printer: none
leave_out: [rules, copyright, contents]
sections:
  - {{title: <b>Bold</b>, kind: nurikabe, size: 6x6, difficulty: easy, count: 3, per_page: 1}}
"""


class Editor:
    def __init__(self, preview, config, out):
        self.preview, self.config, self.out = preview, config, out
        self._saves = 0

    def save(self, old="", new="", more=""):
        """Gives a title that no earlier save had."""
        self._saves += 1
        title = f"Walls {self._saves}"
        save(self.config, BOOK.replace(old, new).replace("TITLE", title) + more)
        return title

    def shown(self, *changes, more=""):
        title = self.save(*changes, more=more)
        return self.preview.view(lambda view: view["title"] == title)

    def after(self, view):
        return self.preview.view(lambda now: now["key"] != view["key"])

    def stored(self):
        return [record["id"] for record in json.loads((self.out / "puzzles.json").read_bytes())]

    def files(self):
        return [(self.out / name).read_bytes() for name in ("puzzles.json", "interior.pdf")]


@pytest.fixture(scope="module")
def editor(tmp_path_factory):
    folder = tmp_path_factory.mktemp("book")
    config, out = folder / "book.yaml", folder / "out"
    config.write_text("title: [")
    with previewing(config, out) as preview:
        assert preview.error("not valid YAML")["view"] is None
        assert not out.exists()
        yield Editor(preview, config, out)


def ids(view):
    return [puzzle["id"] for puzzle in view["puzzles"]]


def test_it_writes_and_serves_what_book_would_and_nothing_else(editor):
    view, get = editor.shown(), editor.preview.get
    assert ids(view) == editor.stored()
    assert not book_changed(editor.config, editor.out)
    assert view["files"] == ["interior.pdf", "cover.pdf", "screen.pdf"]
    assert get("files/cover.pdf") == (editor.out / "cover.pdf").read_bytes()
    puzzle = f"puzzles/{ids(view)[0]}"
    layout = f"drafts/{view['key']}/layout"
    for path in ("status", layout, f"{puzzle}/play.html", f"{puzzle}/solution.html"):
        assert CODE.encode() not in get(path)
    others = "files/puzzles.json", "files/.built.json", "files/%2E%2E/book.yaml", "book.yaml"
    for path in (*others, f"drafts/{view['key']}/999.png", f"{layout}?edition=x", f"{puzzle}/x"):
        with pytest.raises(HTTPError, match="404"):
            get(path)


def test_findings_do_not_show_the_code(editor):
    editor.save(CODE, f"[{CODE}]")
    assert editor.preview.error("line 2")["findings"][0]["line"] == {"number": 2, "text": "code: …"}


def test_no_puzzle_leaves_the_book_until_the_editor_says_so(editor):
    whole, before = editor.shown(), editor.files()
    for *change, gone in (("count: 3", "count: 1", 2), (CODE, "a-sec", 3)):
        assert editor.shown(*change)["upset"] == f"set aside {gone} puzzles"
        assert editor.files() == before
    assert ids(editor.shown()) == ids(whole)

    shorter = editor.shown("count: 3", "count: 2")
    assert "changed meanwhile" in editor.preview.act("write", key=whole["key"])
    assert editor.preview.act("write", key=shorter["key"]) is None
    assert editor.stored() == ids(shorter)
    assert editor.after(shorter)["upset"] is None
    assert ids(editor.shown()) == editor.stored() == ids(whole)


def test_it_follows_the_files_that_the_config_names_and_those_that_appear(editor):
    folder, preview = editor.config.parent, editor.preview
    editor.save(more="front: pages/first.md\n")
    preview.error("first.md")
    (folder / "pages").mkdir()
    save(folder / "pages/first.md", "# First\n\n![A dot](dot.png)\n")
    assert preview.error("dot.png")["findings"][0]["line"]["text"] == "![A dot](dot.png)"
    Image.new("L", (900, 900)).save(folder / "pages/dot.png")
    view, before = preview.view(), editor.files()
    Image.new("L", (900, 900), 128).save(folder / "pages/dot.png")
    editor.after(view)
    assert editor.files() != before


def test_a_layout_file_takes_the_place_of_the_packaged_one_as_soon_as_it_appears(editor):
    view = editor.shown("size: 6x6, difficulty: easy, count: 3", "layout: ring, count: 1")
    assert view["puzzles"][0]["size"] != "7×6"
    save(editor.config.with_name("ring"), "+ + + + + + +\n" * 6)
    assert editor.after(view)["puzzles"][0]["size"] == "7×6"


def test_a_preflight_finding_names_its_line_and_the_last_good_pages_stay(editor):
    (own := editor.config.parent / "print").mkdir()
    (own / "unused.typ").touch()
    good = editor.shown("printer: none", "template: print")
    before = editor.files()
    save(own / "style.typ", '#let style = (ink: rgb("#ff0000"))\n')
    status = editor.preview.error("fails preflight")
    assert status["findings"][-1]["line"] == {"number": 4, "text": "template: print"}
    assert status["view"]["key"] == good["key"]
    assert editor.preview.get(f"drafts/{good['key']}/3.png").startswith(b"\x89PNG")
    assert editor.files() == before


def test_it_waits_for_a_command_and_follows_what_that_changes(editor):
    before = editor.shown()
    with alone_in(editor.out):
        title = editor.save()
        editor.preview.until(lambda now: "Waiting for another run" in now["detail"], busy=True)
    editor.preview.view(lambda view: view["title"] == title)
    build_book(editor.config, editor.out, workers=1, replace=[1])
    assert ids(editor.preview.view(lambda view: ids(view) != ids(before))) == editor.stored()
    stored = editor.stored()
    assert "no longer in its place" in editor.preview.act("replace", number=1, id=ids(before)[0])
    assert editor.stored() == stored


def test_a_save_ends_the_work_on_a_mistyped_count(editor):
    before = editor.shown()
    editor.save("6x6, difficulty: easy, count: 3", "14x14, difficulty: hard, count: 9999")
    editor.preview.until(lambda now: " of 9,999 made" in now["detail"], busy=True)
    assert ids(editor.shown()) == ids(before)


def test_an_editor_in_the_browser(editor, new_page):
    editions = "editions: {tablet: {binding: tablet, trim: remarkable-2}}\n"
    view = editor.shown(more=editions)
    page = new_page(editor.preview.address, viewport={"width": 1000, "height": 700})
    page.set_default_timeout(1000 * PATIENCE)
    page.locator("#bars button").nth(1).click()
    assert page.locator("#contents span").all_inner_texts() == ["<b>Bold</b>"]
    picture = page.locator('.sheet:has([aria-label="Puzzle 2"]) img').first
    first, place = picture.get_attribute("src"), page.evaluate("scrollY")
    assert place > 700
    assert not page.locator(".cover .barcode").is_visible()
    page.get_by_label("Trim, margins and barcode").check()
    assert page.locator(".cover .barcode").is_visible()

    editor.save("trim:", "<i>trim:", editions)
    assert page.locator(".finding.error pre").inner_text() == "3<i>trim: 6x9"
    assert picture.get_attribute("src") == first
    assert not serious_faults(page)
    editor.shown(more=editions)
    page.locator(f'.sheet:has([aria-label="Puzzle 2"]) img:not([src="{first}"])').first.wait_for()
    assert page.locator(".finding").count() == 0
    assert page.evaluate("scrollY") == pytest.approx(place, abs=1)

    page.get_by_label("Puzzle 2", exact=True).first.click()
    frame = page.frame_locator("#puzzle iframe")
    frame.get_by_role("button", name="Hint").wait_for()
    page.get_by_text("Step by step").click()
    assert "step by step" in frame.locator("h1").inner_text()
    page.get_by_role("button", name="Replace").click()
    page.get_by_text("Go ahead").click()
    page.locator(f'iframe:not([src*="{ids(view)[1]}"])').wait_for()
    changed = [old != new for old, new in zip(ids(view), editor.stored(), strict=True)]
    assert changed == [False, True, False]

    page.get_by_label("Close").click()
    page.get_by_label("Edition").select_option("tablet")
    page.locator('.single img[src$="edition=tablet"]').first.wait_for()
    links = page.locator("#files a").evaluate_all("all => all.map(a => a.getAttribute('href'))")
    assert links == ["files/tablet/screen.pdf"]
