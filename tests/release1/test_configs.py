"""Every key of a config. The puzzles come from the stores, so that few are made."""

import json

import pytest
from PIL import Image

from tests.publish.pdfs import Pdf
from tests.release1.files import edit, records

BOOK = """
title: Every Key
subtitle: A Subtitle
author: An Author
code: kept
exclude: [runs/finished.jsonl, book/out]
year: 2027
isbn: 978-0-306-40615-7
copyright: A notice of our own.
introduction: |
  A first paragraph.

  A second one.
hints: yes
qr: yes
trim: 8.5x11
per_page: 2
large_print: yes
ink_saving: yes
printer: lulu
paper: cream
cover:
  background: "#0000ff"
  accent: "#ff0000"
  ink: "#ffffff"
  back: Words on the back.
  spine: ""
  art: art.png
  lettering: no
wording: templates/wording.yaml
template: templates/print
fonts: fonts
font: Inter
sections:
  - { title: Made, kind: Nurikabe, size: 7, difficulty: Medium, count: 1, code: own, per_page: 1,
      symmetry: mirror, clues: 1 to 6, hidden: 1 }
  - { kind: nurimaze, size: 6 x 6, count: 1, rooms: 1-3, marks: none, corners: yes }
  - { from: runs/nurikabe.jsonl, kind: nurikabe, count: 1 }
"""
DAILY = """
title: Every Key
author: An Author
description: A line under the title.
base_url: https://example.org/maze/
timezone: Europe/London
start: 2027-01-04
code: kept
answers: same-day
stock: 0
paper: letter
wording: templates/wording.yaml
template: templates/web
fonts: fonts
schedule:
  default: [{ kind: word, size: 8x8, words: ocean }]
  monday: [{ kind: nurikabe, size: 7, difficulty: medium, symmetry: point, clues: 1-6, hidden: 1 }]
  tuesday: [{ kind: nurimeizu, rooms: 1-4, marks: triangles, corners: yes }]
  wednesday: [{ kind: word, size: 6, words: [cat, owl, émeu, dog, lion], all_words: yes }]
  thursday: [{ kind: pento }, { kind: Tapa Islands }]
  friday: [{ kind: full }, { kind: double }]
  saturday: [{ kind: nurikabe, size: 18×10, difficulty: expert }]
  sunday: []
"""


def test_every_key_of_a_book(run, stored, starter):
    (stored / "fonts").mkdir()
    Image.new("RGB", (2588, 3375), "#00ff00").save(stored / "art.png")
    (stored / "all.yaml").write_text(BOOK, "utf-8")
    run("book all.yaml --workers 1")
    out = stored / "output/all"
    interior, cover = Pdf(out / "interior.pdf"), Pdf(out / "cover.pdf")
    assert interior.inches() == (8.5, 11) and min(interior.type_sizes()) >= 16
    for words in ("Every Key", "A Subtitle", "An Author", "40615", "our own.", "A second one."):
        assert words in interior.text()
    assert "Words on the back." in cover.text()
    top = cover.pixels(ppi=10)[1]
    assert (top[1].tolist(), top[-2].tolist()) == ([0, 0, 255], [0, 255, 0])
    assert [record["origin"]["code"] for record in records(out / "puzzles.json")] == [
        *("own", "kept", "kept")
    ]


def test_every_key_of_a_series(run, starter):
    (starter / "fonts").mkdir()
    (starter / "all.yaml").write_text(DAILY, "utf-8")
    run("daily all.yaml --date 2027-01-04")
    public = starter / "output/daily/public"
    page = (public / "index.html").read_text("utf-8")
    assert all(words in page for words in ("Every Key", "An Author", "A line under the title."))
    assert Pdf(public / "2027-01-04/answers.pdf").inches() == (8.5, 11)
    (item,) = json.loads((public / "feed.json").read_bytes())["items"]
    assert item["url"] == "https://example.org/maze/2027-01-04/"


@pytest.mark.parametrize("name", ["book", "seven-kinds"])
def test_the_books_of_init_are_still_read(run, starter, name):
    """Making them is slow, so a missing file stops each once its keys have been accepted."""
    edit(starter / f"config/{name}.yaml", "\nsections:", "\nexclude: last-step.jsonl\nsections:")
    assert "last-step.jsonl" in run(f"book config/{name}.yaml", status=2).err


def test_the_series_of_init_is_still_read(run, starter):
    edit(starter / "config/daily.yaml", "\nschedule:", "\nstart: 2027-01-04\nstock: 0\nschedule:")
    run("daily config/daily.yaml --date 2027-01-01")
    assert "Daily Shading" in (starter / "output/daily/public/index.html").read_text("utf-8")
