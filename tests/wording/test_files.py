import re
from datetime import date

import pytest
import yaml

from nuripress import InputError, Level
from nuripress.phrase import Phrase
from nuripress.wording import files, lines
from nuripress.wording.files import load_wording, whole_wording
from tests.publish.book.books import built
from tests.publish.pdfs import Pdf


def wording_from(folder, text):
    (folder / "words.yaml").write_text(text, encoding="utf-8")
    return load_wording(folder / "words.yaml")


def test_what_a_file_leaves_out_stays_ours(tmp_path):
    wording = wording_from(tmp_path, "puzzle:\n  answer_page: Lösung auf Seite {page}")
    assert wording.say("puzzle.answer_page", page=3) == "Lösung auf Seite 3"
    assert wording.say("puzzle.credit", author="{page}") == "by {page}"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("cover:\n  count: {one: x}", "line 2: count should have the form `other:`"),
        ("book:\n  notes: {other: x}", "line 2: notes should be text"),
        ("kinds:\n  word:\n    rules: one", "line 3: rules should be a list"),
        ("book: x", "line 1: book should hold keys"),
        ("language: German", "line 1: language"),
        ("- a", "line 1: a wording file holds keys"),
    ],
)
def test_a_bad_file_names_its_line(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        wording_from(tmp_path, text)


def test_stale_lines_are_named_in_one_warning_and_the_rest_is_used(tmp_path, caplog):
    text = "book:\n  anwsers: x\n  notes: Jottings\npuzzle:\n  credit: von {autor}"
    wording = wording_from(tmp_path, text)
    assert wording.say("book.notes") == "Jottings"
    assert wording.say("puzzle.credit", author="A") == "by A"
    (warning,) = caplog.messages
    assert "2 stale lines" in warning and "untranslated" not in warning
    assert "line 2: the nearest known key to 'anwsers' is 'answers'" in warning
    assert "line 5: credit can use {author}, but not {autor}" in warning


def test_only_a_translation_is_told_what_it_lacks(tmp_path, caplog):
    wording_from(tmp_path, "book: {notes: Jottings}")
    wording_from(tmp_path, whole_wording())
    assert caplog.messages == []
    wording_from(tmp_path, "language: fi\nbook: {notes: Muistiinpanot}")
    wording_from(tmp_path, "language: fi\nbook: {notes: Muistiinpanot, tips: Vinkit}")
    more, fewer = (int(re.search(r"(\d+) untranslated", line)[1]) for line in caplog.messages)
    assert more == fewer + 1


def test_a_sentence_is_never_in_two_languages(tmp_path):
    hint = Phrase("book.hint_paint", {"cell": Phrase("book.cell", {"row": 1, "column": 2})})
    text = "language: nl\nbook:\n  hint_paint: Dus {cell} is zwart.\n"
    assert wording_from(tmp_path, text).render(hint) == "So row 1, column 2 is painted."
    whole = wording_from(tmp_path, text + "  cell: rij {row}, kolom {column}")
    assert whole.render(hint) == "Dus rij 1, kolom 2 is zwart."


@pytest.fixture
def later_release(tmp_path, monkeypatch):
    """Gives a copy of today's wording. Then one line changes, one goes, and German comes."""
    copy, folder = whole_wording(), tmp_path / "languages"
    folder.mkdir()
    today = (lines.LANGUAGES / "en.yaml").read_text("utf-8")
    later = today.replace("notes: Notes", "notes: Your notes").replace("  tips: Tips\n", "")
    (folder / "en.yaml").write_text(later, "utf-8")
    (folder / "de.yaml").write_text("language: de\nbook: {notes: Notizen}", "utf-8")
    for module in (lines, files):
        monkeypatch.setattr(module, "LANGUAGES", folder)
    lines.packaged.cache_clear()
    yield copy
    lines.packaged.cache_clear()


@pytest.mark.parametrize("stamped", [True, False])
def test_an_unedited_line_holds_nothing_back(tmp_path, later_release, caplog, stamped):
    copy = later_release if stamped else "book:\n  notes: Notes\n  tips: Tips\n  hints: Hints"
    wording = wording_from(tmp_path, copy.replace("hints: Hints", "hints: Nudges"))
    assert (wording.say("book.notes"), wording.say("book.hints")) == ("Your notes", "Nudges")
    assert load_wording(tmp_path / "words.yaml", "de-AT").say("book.notes") == "Notizen"
    assert caplog.messages == []


def test_a_language_needs_lines(tmp_path):
    with pytest.raises(InputError, match=r"no wording in 'pt-BR'; choose from .*en"):
        load_wording(language="pt_br")
    assert wording_from(tmp_path, "language: pt-br").say("language") == "pt-BR"


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("book: {}", "Tuesday 5 January 2027|5 January|January 2027|Tuesday"),
        ("language: qqq", "Tuesday 5 January 2027|5 January|January 2027|Tuesday"),
        ("language: de", "Dienstag, 5. Januar 2027|5. Januar|Januar 2027|Dienstag"),
        ("web: {months: {january: Jan}}", "Tuesday 5 Jan 2027|5 Jan|Jan 2027|Tuesday"),
        (
            "language: pl\nweb: {weekdays: {tuesday: Wt}}",
            "Wt 5 stycznia 2027|5 stycznia|styczeń 2027|Wt",
        ),
    ],
)
def test_dates_follow_the_language_unless_edited(tmp_path, text, written):
    wording, forms = wording_from(tmp_path, text), ("date", "short_date", "month", "weekday")
    assert "|".join(wording.dated(date(2027, 1, 5), form) for form in forms) == written


def test_the_one_file_holds_every_printed_word(tmp_path):
    def translated(value):
        if isinstance(value, dict):
            return {key: translated(each) for key, each in value.items()}
        if isinstance(value, list):
            return [translated(each) for each in value]
        return re.sub(r"(\{\w+\})|[A-Za-z]", lambda found: found[1] or "ж", value)

    words = translated(yaml.safe_load(whole_wording())) | {"language": "ru"}
    wording_from(tmp_path, yaml.safe_dump(words, allow_unicode=True))
    sections = [
        {"kind": "nurikabe", "size": 7, "difficulty": level.value, "count": 2}
        for level in list(Level)
    ]
    sections.append({"kind": "nurimeizu", "size": 7, "difficulty": "expert", "count": 4})
    book = built(tmp_path, *sections, title="Ж", author="Ж", wording="words.yaml", hints=True)
    text = Pdf(book.interior).text() + Pdf(book.cover).text()
    assert re.findall("[A-Za-z]{2,}", text) == []
