"""What release 1 stored keeps its puzzles and their levels, whatever generator goes on with it."""

import json
from xml.etree import ElementTree

import pytest

from tests.release1.files import contents, edit, records

RUN = "generate nurikabe --size 6x6 --difficulty easy --workers 1"
SERIES = "daily/daily.yaml --out daily/out"


@pytest.mark.parametrize(
    ("kind", "flags"),
    [
        ("nurikabe", "--size 7x7 --symmetry point --clues 1-6 --hidden 1"),
        ("nurimeizu", "--size 6x6 --rooms 1-3 --marks circles --corners"),
        ("word", "--size 6x6 --words cat,owl,émeu,dog,lion --all-words"),
        ("pento", "--size 6x6"),
        ("tapa-islands", "--size 6x6"),
        ("full", "--size 6x6"),
        ("double", ""),
    ],
)
def test_the_call_that_made_a_file_leaves_it_be(run, stored, kind, flags):
    before = contents(stored / "runs")
    run(f"generate {kind} {flags} --code kept --out runs/{kind}.jsonl")
    assert contents(stored / "runs") == before


def assert_extended(before, after, log):
    assert after[: len(before)] == before
    assert len({record["id"] for record in after}) == len(after) == 5
    first, last = after[0]["origin"], after[-1]["origin"]
    assert (first["code"], first["options"]) == (last["code"], last["options"])
    assert first["generator"] == last["generator"] or "generator" in log


@pytest.mark.parametrize("name", ["finished.jsonl", "finished.json"])
def test_a_finished_file_is_extended(run, stored, name):
    before = records(path := stored / "runs" / name)
    log = run(f"{RUN} --code kept --count 5 --out", path).err
    assert_extended(before, records(path), log)


def test_an_unfinished_run_goes_on_under_its_drawn_code(run, stored):
    *whole, torn = (stored / "runs/unfinished.jsonl.part").read_text("utf-8").split("\n")
    assert len(whole) == 3 and torn
    log = run(f"{RUN} --count 5 --out runs/unfinished.jsonl").err
    (path,) = stored.glob("runs/unfinished*")
    assert_extended([*map(json.loads, whole)], records(path), log)


def test_a_book_keeps_its_puzzles_and_takes_back_those_set_aside(run, stored):
    config, store = stored / "book/book.yaml", stored / "book/out/puzzles.json"
    before, aside = records(store), records(stored / "book/out/set-aside.jsonl")
    run("book book/book.yaml --out book/out --workers 1")
    assert records(store) == before

    edit(config, "count: 2 }\n  - { title: Two", "count: 4 }\n  - { title: Two")
    run("book book/book.yaml --out book/out --workers 1")
    after = records(store)
    assert after[4:] == before[2:]
    assert all(record in after[:4] for record in before[:2] + aside)


def test_a_series_publishes_its_stock_and_keeps_its_past(run, stored):
    public, days = stored / "daily/out/public", ("2027-02-02", "2027-02-03")
    before = contents(public)
    stock = [run(f"stock show {SERIES} {day}").lines for day in days]
    assert [[record["score"] for record in day] for day in stock] == [[201, 160], [214, 140, 1271]]
    run(f"daily {SERIES} --date 2027-02-04")
    for day, held in zip(days, stock, strict=True):
        published = records(public / day / "answers.json")
        for field in ("id", "clues", "answer", "difficulty", "score"):
            assert [record[field] for record in published] == [record[field] for record in held]
    after = contents(public)
    assert all(after[name] == before[name] for name in before if name.endswith(("s.json", ".pdf")))


def test_a_rejected_puzzle_stays_out(run, stored):
    (path,) = stored.glob("daily/out/store/rejected/*")
    link = json.loads(path.read_bytes())["record"]["url"]
    assert "rejected" in run(f"stock pin {SERIES} 2027-02-02 --slot 1", link, status=2).err


def test_the_stock_can_be_changed_and_the_night_run(run, stored):
    old = run(f"stock show {SERIES} 2027-02-02 --answer").lines
    run(f"stock reject {SERIES} 2027-02-02 --slot 1")
    run(f"stock pin {SERIES} 2027-02-02 runs/nurikabe.jsonl --slot 3 --kind nurikabe")
    new = run(f"stock show {SERIES} 2027-02-02").lines
    assert new[0]["id"] != old[0]["id"] and new[1] == old[1]
    assert run(f"stock list {SERIES}").out.count("pinned") == 2

    before = records(stored / "book/out/puzzles.json")
    (stored / "book/out").rename(stored / "book/book")
    run(f"nightly {SERIES} --date 2027-02-01 --book book/book.yaml --books-out book")
    assert records(stored / "book/book/puzzles.json") == before
    assert (stored / "book/book/interior.pdf").is_file()


def feed_addresses(files):
    atom = ElementTree.fromstring(files["atom.xml"])
    items = json.loads(files["feed.json"])["items"]
    return (
        [element.text for element in atom.iterfind(".//{*}id")],
        [element.get("href") for element in atom.iterfind(".//{*}link[@rel='alternate']")],
        [(item["id"], item["url"]) for item in items],
    )


@pytest.mark.parametrize("lost", [False, True])
def test_a_site_that_is_drawn_again_keeps_its_addresses(run, stored, lost):
    public = stored / "daily/out/public"
    before = contents(public)
    if lost:
        public.rename(stored / "lost")
        # They are named by their content, and only the lost pages asked for them.
        before = {name: before[name] for name in before if not name.startswith("assets/")}
    run(f"daily {SERIES} --date 2027-02-01 --rebuild")
    after = contents(public)
    assert before.keys() <= after.keys()
    assert all(after[name] == before[name] for name in before if name.endswith("s.json"))
    assert feed_addresses(after) == feed_addresses(before)
    assert b'id="puzzle-2"' in after["2027-01-31/index.html"]
