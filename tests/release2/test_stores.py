"""What release 2 was the first to store still opens. Its archive is never made again.

The archive lacks the PDFs and the site, which are drawn from what it holds.
"""

import json

import pytest

from nuripress import read
from tests.publish.pdfs import Pdf
from tests.release1.conftest import unpacked
from tests.release1.files import contents, edit, records

BOOK = "book/book.yaml --out book/out --workers 1"
SERIES = "daily/daily.yaml --out daily/out"


@pytest.fixture(autouse=True)
def stored(tmp_path):
    return unpacked("release-2-stores.tar.xz", tmp_path)


def test_a_book_keeps_its_ramp_layout_need_and_replacement(run, stored):
    store, aside = stored / "book/out/puzzles.json", stored / "book/out/set-aside.jsonl"
    before, (replaced,) = records(store), records(aside)
    assert before[1]["replaces"] == [replaced["id"]] and replaced["replaced"]
    run(f"book {BOOK}")
    assert records(store) == before

    edit(stored / "book/book.yaml", "count: 3", "count: 4")
    run(f"book {BOOK}")
    after = records(store)
    assert len(after) == 6 and all(record in after for record in before)
    assert replaced["id"] not in [record["id"] for record in after]


def test_a_series_keeps_its_feed_ids_its_stock_and_what_it_delivered(run, stored):
    out, days = stored / "daily/out", ("2026-12-02", "2026-12-03")
    stock = [json.loads((out / f"store/stock/{day}.json").read_bytes()) for day in days]
    assert "delivered" in run(f"stock reject {SERIES} {days[0]} --slot 1", status=2).err
    run(f"syndicate {SERIES} --from {days[0]} --days 1 --to svg --into sent")
    assert contents(stored / "sent") == contents(out / "store/delivered/85mm")

    edit(stored / "daily/daily.yaml", "example.org", "example.net")
    run(f"daily {SERIES} --date {days[1]}")
    for day, held in zip(days, stock, strict=True):
        (published,) = records(out / "public" / day / "puzzles.json")
        assert published["clues"] == held["slots"][0]["record"]["clues"]
    (first,) = records(stored / "daily/feed.json")["items"]
    assert records(out / "public/feed.json")["items"][-1]["id"] == first["id"]
    assert not (out / "store/damaged").exists()


@pytest.mark.parametrize(
    "flags",
    [
        "--size 6 --difficulty easy --out runs/idea.jsonl",
        "--layout book/corner.txt --style plain --out runs/layout.jsonl",
    ],
)
def test_the_call_that_made_a_file_leaves_it_be(run, stored, flags):
    before = contents(stored / "runs")
    run(f"generate nurikabe --count 2 --code kept {flags}")
    assert contents(stored / "runs") == before


def test_records_keep_their_idea_and_progress(stored):
    ideas = [record["origin"]["idea"] for record in records(stored / "runs/idea.jsonl")]
    assert [record.origin.idea for record in read(stored / "runs/idea.jsonl")] == ideas
    assert next(read(stored / "runs/progress.jsonl")).progress == ("-#-", "---")


def test_edits_to_inits_stamped_copies_show_and_the_rest_stops_nothing(run, stored):
    templates = stored / "starter/templates"
    edit(templates / "wording.yaml", "  easy: Easy", "  easy: Breezy")
    edit(templates / "print/style.typ", "  set par(", '  show "Kept": "Restyled"\n  set par(')
    edit(templates / "web/page.html", "</footer>", "<p>Our imprint</p></footer>")
    for config, folder in (("book/book.yaml", "print"), ("daily/daily.yaml", "web")):
        own = f"wording: {templates / 'wording.yaml'}\ntemplate: {templates / folder}\n"
        edit(stored / config, "title: Kept", f"{own}title: Kept")

    assert "templates" not in run(f"book {BOOK}").err
    text = Pdf(stored / "book/out/interior.pdf").text()
    assert "Restyled" in text and "Breezy" in text
    assert "templates" not in run(f"daily {SERIES} --date 2026-12-01").err
    page = (stored / "daily/out/public/index.html").read_text("utf-8")
    assert "Our imprint" in page and "Breezy" in page
