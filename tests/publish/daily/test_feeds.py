import json
import shutil
from datetime import datetime
from html.parser import HTMLParser

import feedparser
import pytest

from tests.publish.daily.desk import BASE_URL, OTHER, SMALL, day

TITLE = """<script>alert(1)</script> & "quotes" 'too' {date}"""


def atom(desk):
    feed = feedparser.parse((desk.public / "atom.xml").read_bytes())
    assert not feed.bozo and feed.version == "atom10"
    return feed


def test_atom_holds_the_recent_days_with_a_picture_of_each_puzzle(desk):
    desk.edit(schedule=f"{{default: [{SMALL}], tuesday: [{SMALL}, {OTHER}]}}", author="A Press")
    desk.run(33)
    feed = atom(desk)
    assert (feed.feed.title, feed.feed.author) == ("The Test", "A Press")
    assert feed.feed.updated == "2027-02-02T00:00:00-05:00"
    assert [link.href for link in feed.feed.links if link.rel == "self"] == [f"{BASE_URL}atom.xml"]
    assert [entry.link for entry in feed.entries] == [
        f"{BASE_URL}{day(n)}/" for n in range(33, 3, -1)
    ]
    assert len({feed.feed.id, *(entry.id for entry in feed.entries)}) == 31
    assert feed.entries[0].title == "The Test No. 33 · Tuesday 2 February 2027"
    assert feed.entries[0].content[0].value.count(f'src="{BASE_URL}{day(33)}/puzzle-') == 2
    assert desk.dead_links("atom.xml", "feed.json") == []


def test_the_json_feed_has_what_version_1_1_requires(desk):
    desk.run(2)
    feed = json.loads(desk.text("feed.json"))
    assert feed["version"] == "https://jsonfeed.org/version/1.1" and feed["title"] == "The Test"
    assert feed["feed_url"] == f"{BASE_URL}feed.json" and feed["authors"] == [{"name": "The Test"}]
    assert [item["id"] for item in feed["items"]] == [entry.id for entry in atom(desk).entries]
    for item in feed["items"]:
        assert item["content_html"] and datetime.fromisoformat(item["date_published"]).tzinfo
        for address in (item["image"], *(file["url"] for file in item["attachments"])):
            assert (desk.public / address.removeprefix(BASE_URL)).is_file()
        assert all(file["mime_type"] for file in item["attachments"])


def test_the_feeds_are_sound_before_the_start(desk):
    desk.run(0)
    assert atom(desk).feed.updated and atom(desk).entries == []
    assert json.loads(desk.text("feed.json"))["items"] == []


def test_ids_outlast_a_new_address_and_title(desk):
    desk.run(2)
    before = atom(desk)
    desk.edit(base_url="https://example.com/new", title="New")
    desk.run(2, rebuild=True)
    after = atom(desk)
    assert after.entries[0].link == f"https://example.com/new/{day(2)}/"
    assert after.feed.id == before.feed.id
    assert [entry.id for entry in after.entries] == [entry.id for entry in before.entries]


@pytest.mark.parametrize(
    "keys",
    [{"code": None}, {"code": "b"}, {"title": "B"}, {"schedule": f"{{default: [{OTHER}]}}"}],
)
def test_two_series_at_one_address_share_no_id(desk, keys):
    ids = set()
    for changes in ({"code": None} if keys == {"code": None} else {}, keys):
        shutil.rmtree(desk.out, ignore_errors=True)
        desk.edit(**changes)
        desk.run(1)
        ids |= {atom(desk).feed.id, atom(desk).entries[0].id}
    assert len(ids) == 4


def test_published_ids_outlast_the_store(desk):
    desk.edit(code=None)
    desk.run(2)
    before = desk.text("atom.xml")
    shutil.rmtree(desk.store)
    desk.run(2)
    assert desk.text("atom.xml") == before


class Reader(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.texts, self.scripts = [], []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        if tag == "script":
            self.scripts.append(dict(attrs))

    def handle_data(self, data):
        self.texts.append(data)


@pytest.mark.parametrize("number", [0, 2])
def test_a_title_with_markup_stays_text_everywhere(desk, number):
    desk.edit(**dict.fromkeys(["title", "author", "description"], json.dumps(TITLE)))
    desk.run(number)
    for page in desk.public.rglob("*.html"):
        reader = Reader(page.read_text(encoding="utf-8"))
        assert reader.texts.count(TITLE) >= (2 if page.name == "embed.html" else 3)
        assert all("src" in tag or tag.get("type") == "application/json" for tag in reader.scripts)
    feed = atom(desk)
    assert feed.feed.title == feed.feed.author == TITLE
    assert feed.feed.title_detail.type == "text/plain"
    assert all(entry.title.startswith(TITLE) for entry in feed.entries)
    assert json.loads(desk.text("feed.json"))["title"] == TITLE
