"""Edits to five files that release 1's `init` wrote keep their effect for good."""

import re

import pytest
import yaml

from tests.publish.pdfs import Pdf
from tests.release1.files import edit

LINES = {
    "language: en": "language: de",
    "  easy: Easy": "  easy: Leicht",
    "  contents: Contents": "  contents: Inhalt",
    "Answer on page {page}": "Lösung auf Seite {page}",
    "one_puzzle: Puzzle {first}": "one_puzzle: Nur Rätsel {first}",
    "puzzles: Puzzles {first}–{last}": "puzzles: Rätsel {first} bis {last}",
    '"{count} puzzles"': '"{count} Rätsel"',
    "Leaving a white cell that belongs to no number.": "Ein Feld ohne Zahl lassen.",
    "  name: Name": "  name: Vorname",
    "  archive: Archive": "  archive: Archiv",
    "solved: Solved!": "solved: Geschafft!",
    "pool: A 2 × 2 block is wholly painted.": "pool: Ein Becken.",
    '"{weekday} {day} {month} {year}"': '"{weekday}, den {day}. {month} {year}"',
    # Not the names that a calendar of the language would give.
    "february: February": "february: Hornung",
    "monday: Monday": "monday: Mondtag",
    "The {clue} in row {row}, column {column} has all its cells.": "Die {clue} in Z{row} ist voll.",
    "Suppose that the cell in row {row}, column {column} were {supposed}. {consequences}Then": (
        "Sei Z{row} S{column} {supposed}. {consequences}Dann"
    ),
    "So that cell is {concluded}.": "Also {concluded}.",
    "  That would make: That would make": "  That would make: Es folgt",
    "  painted: painted\n  white: white\n  in:": "  painted: schwarz\n  white: weiss\n  in:",
}
FLAWS = {
    "one cell would have to be both painted and white": "wäre ein Feld beides",
    "a 2x2 block would be all painted": "gäbe es ein Becken",
    "the sea would be cut in two": "zerfiele das Meer",
    "two clues would share an island": "träfen sich zwei Zahlen",
    "an island would be too large": "wäre eine Insel zu gross",
    "an island would not have enough room": "fehlte der Platz",
    "a white cell could not join any clue": "bliebe ein Feld allein",
    "a 2x2 block could not get a white cell": "bliebe ein Becken",
}


@pytest.fixture
def edited(starter, stored):
    """The stored book and series, with the edited folder's wording and templates."""
    templates = starter / "templates"
    for old, new in LINES.items():
        edit(templates / "wording.yaml", old, new)
    for old, new in FLAWS.items():
        edit(templates / "wording.yaml", f"  {old}: {old}\n", f"  {old}: {new}\n")
    assert yaml.safe_load((templates / "wording.yaml").read_bytes())["phrases"]["white"] == "weiss"

    style, cover = templates / "print/style.typ", templates / "print/cover.typ"
    edit(style, "sea: grey(if data.style.ink_saving { 25% } else { 76% })", 'sea: rgb("#0000ff")')
    edit(style, "  set par(leading", '  show "Kept": "Restyled"\n  set par(leading')
    edit(cover, "  barcode\n})", "  barcode\n  place(horizon)[Island Press]\n})")
    edit(templates / "web/styles/page.css", "--accent: #a32a1c", "--accent: #123abc")
    edit(templates / "web/page.html", "</footer>", "<p>Imprint of {{ site.title }}</p></footer>")

    for config, folder in (("book/book.yaml", "print"), ("daily/daily.yaml", "web")):
        own = f"wording: ../templates/wording.yaml\ntemplate: ../templates/{folder}\n"
        (stored / config).write_text(own + (stored / config).read_text())
    return stored


def test_edits_show_in_a_book(run, edited):
    run("book book/book.yaml --out book/out --workers 1")
    interior, cover = (Pdf(edited / "book/out" / name) for name in ("interior.pdf", "cover.pdf"))
    text = interior.text()
    for line in ("Leicht", "Inhalt", "Lösung auf Seite", "Nur Rätsel 11", "Rätsel 5 bis 10"):
        assert line in text
    assert "Ein Feld ohne Zahl lassen." in text
    assert re.search(r"Die \d+ in Z\d+ ist voll\.", text)
    colour, flaw = "(schwarz|weiss)", "|".join(FLAWS.values())
    chain = rf"Es folgt [^.]*{colour}\."
    assert re.search(rf"Sei Z\d S\d {colour}\. {chain} Dann ({flaw})\. Also {colour}\.", text)

    assert "Restyled" in interior.text(1)
    pages = (interior.pixels(number, ppi=20) for number in interior.numbers)
    assert any((pixels == (0, 0, 255)).all(axis=2).any() for pixels in pages)
    for words in ("Island Press", "Restyled", "15 Rätsel"):
        assert words in cover.text()


def test_edits_show_on_a_sheet(run, edited):
    run("sheet --from runs/nurikabe.jsonl --wording templates/wording.yaml --out a.pdf")
    assert "Vorname" in Pdf(edited / "a.pdf").text()


def test_edits_show_on_a_site(run, edited):
    run("daily daily/daily.yaml --out daily/out --date 2027-02-01 --rebuild")
    public = edited / "daily/out/public"
    for path in public.rglob("index.html"):
        page = path.read_text("utf-8")
        assert 'lang="de"' in page and "<p>Imprint of Kept Daily</p>" in page
        styles = re.findall(r'<link rel="stylesheet" href="([^"]+)"', page)
        assert any("--accent: #123abc" in (path.parent / s).read_text("utf-8") for s in styles)

    date = "Mondtag, den 1. Hornung 2027"
    page = (public / "2027-02-01/index.html").read_text("utf-8")
    for words in (date, ">Archiv<", "Leicht", "Geschafft!", "Ein Becken.", 'id="puzzle-2"'):
        assert words in page
    assert "Hornung 2027" in (public / "archive/2027-02/index.html").read_text("utf-8")
    assert date in (public / "atom.xml").read_text("utf-8")
    assert date in Pdf(public / "2027-02-01/puzzles.pdf").text()
