import re

import pytest
import yaml

from nuripress import Deduction, InputError, Level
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
        ("book:\n  anwsers: x", "line 2: .*nearest known key is 'answers'"),
        ("puzzle:\n  credit: von {autor}", r"line 2: credit cannot use \{autor\}.*\{author\}"),
        ("kinds:\n  word:\n    rules: one", "line 3: rules should be a list"),
        ("book: x", "line 1: book should hold keys"),
        ("language: German", "line 1: language"),
        ("- a", "line 1: a wording file holds keys"),
    ],
)
def test_a_bad_file_names_its_line(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        wording_from(tmp_path, text)


def test_a_sentence_and_the_words_in_its_facts_can_be_translated(tmp_path):
    wording = wording_from(
        tmp_path,
        "techniques:\n  nurikabe:\n    suppose: Wäre Zeile {row} {supposed}, {contradiction}.\n"
        "phrases:\n  white: weiß\n  a white cell is lost: fehlte ein Feld",
    )
    facts = {"row": 2, "supposed": "white", "contradiction": "a white cell is lost"}
    step = Deduction("suppose", Level.EXPERT, (), (), "Ours.", facts)
    assert wording.sentence("nurikabe", step) == "Wäre Zeile 2 weiß, fehlte ein Feld."
    assert load_wording().sentence("nurikabe", step) == "Ours."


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
