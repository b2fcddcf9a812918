"""The languages that we ship: each is whole, and each has words and lessons of its own."""

import re
import unicodedata
from datetime import date

import pytest
from babel import Locale

import nuripress
from nuripress import InputError, Record
from nuripress.batch.options import PuzzleOptions, options_of
from nuripress.formats.config import load_config
from nuripress.kinds.operations.solving import verify
from nuripress.kinds.registry import kind_named
from nuripress.kinds.word.lexicon import OUR_LISTS, our_lists
from nuripress.kinds.word.recipes import refusal
from nuripress.publish.book.config import BookConfig
from nuripress.publish.book.editions import lacks_own_words, load_editions
from nuripress.publish.daily.config import DailyConfig
from nuripress.publish.shared import lessons
from nuripress.publish.starter import write_starter
from nuripress.wording.files import load_wording
from nuripress.wording.lines import NAME, english, is_prose, languages, packaged

TRANSLATED = [language for language in languages() if language != "en"]
every_language = pytest.mark.parametrize("language", TRANSLATED)


def texts(tree, key=""):
    """Every text under its dotted key. Plural forms and the items of lists have keys too."""
    if isinstance(tree, str):
        return {key[1:]: tree}
    parts = tree.items() if isinstance(tree, dict) else enumerate(tree)
    return {k: text for name, part in parts for k, text in texts(part, f"{key}.{name}").items()}


def gaps(language, tree):
    """The keys at which a translation differs in shape from the English, or is still English."""
    ours, theirs = texts(english().tree), texts(tree)
    forms = {Locale(language).plural_form(count) for count in range(10_000)}
    counted = {key.removesuffix(".other") for key in ours if key.endswith(".other")}
    counted = {key for key in counted if f"{key}.one" in ours}
    wanted = ours.keys() | {f"{key}.{form}" for key in counted for form in forms}
    return sorted(wanted ^ theirs.keys()) + [
        key
        for key in sorted(ours.keys() & theirs.keys())
        if {*NAME.findall(ours[key])} != {*NAME.findall(theirs[key])}
        or re.search("[{}]", NAME.sub("", theirs[key]))
        or (ours[key] == theirs[key] and is_prose(ours[key]))
        or bool(ours[key]) != bool(theirs[key])
    ]


@every_language
def test_a_language_has_every_line_form_and_name_and_no_other(language):
    assert packaged(language).say("language") == language
    assert gaps(language, packaged(language).tree) == []


@pytest.mark.parametrize(
    ("group", "lines", "found"),
    [
        ("levels", {"easy": None}, "levels.easy"),
        ("levels", {"brutal": "Brutal"}, "levels.brutal"),
        ("counts", {"cells": {"other": "{count} Felder"}}, "counts.cells.one"),
        ("puzzle", {"credit": "von"}, "puzzle.credit"),
        ("puzzle", {"credit": "von {author}, {year}"}, "puzzle.credit"),
        ("book", {"promise": english().say("book.promise")}, "book.promise"),
    ],
)
def test_a_gap_is_found(group, lines, found):
    tree = packaged("de").tree
    spoilt = {key: line for key, line in (tree[group] | lines).items() if line}
    assert gaps("de", tree | {group: spoilt}) == [found]


@every_language
def test_a_language_keeps_to_its_typography(language):
    for key, text in texts(packaged(language).tree).items():
        assert unicodedata.is_normalized("NFC", text), key
        assert not re.search(r"""['"]|r\{\w*row|\br\dc\d""", text), key
        if language == "fr":
            assert not re.search("[^\u00a0][:;!?»]|«[^\u00a0]", text), key
        if language == "es":
            assert (text.count("¿"), text.count("¡")) == (text.count("?"), text.count("!")), key


@pytest.mark.parametrize(
    ("tag", "written"),
    [
        ("DE", "Freitag, 1. Januar 2027|1. Januar|Januar 2027|Fr"),
        ("de_at", "Freitag, 1. Jänner 2027|1. Jänner|Jänner 2027|Fr"),
        ("fr-CA", "vendredi 1er janvier 2027|1er janvier|janvier 2027|ven."),
        ("en", "Friday 1 January 2027|1 January|January 2027|Fri"),
    ],
)
def test_a_region_has_its_languages_lines_and_its_own_calendar(tag, written):
    wording, day = load_wording(language=tag), date(2027, 1, 1)
    dates = [wording.dated(day, form) for form in ("date", "short_date", "month")]
    assert "|".join([*dates, wording.short_weekday(day)]) == written
    assert wording.part("book") == packaged(tag[:2].lower()).part("book")


@every_language
def test_word_nurikabe_is_taught_with_the_languages_words(language):
    known = {word for words in our_lists(language) for word in words}
    names = [technique.name for technique in kind_named("word").ladder]
    taught = [lessons.lesson("word", name, language) for name in names]
    assert [each and each.step.technique for each in taught] == names, "run `make lessons`"
    puzzles = [lessons.example("word", language)[0], *(each.puzzle for each in taught)]
    assert {word for puzzle in puzzles for word in puzzle.words} <= known
    for file in (lessons.EXAMPLES, lessons.LESSONS):
        for record in nuripress.read(lessons.in_language(file, language)):
            assert verify(Record(record.puzzle, record.answer)) is None


@every_language
def test_each_list_goes_by_its_name_and_suits_every_size(language):
    for name, words in zip(OUR_LISTS[language], our_lists(language), strict=True):
        assert re.fullmatch("[A-ZÄÖÜÑ]+", "".join(words))  # No solver takes É for E.
        for size in kind_named("word").sides:
            recipe = PuzzleOptions.from_flags(kind="word", size=size, words=name).recipe()
            assert recipe.theme.words == words and refusal(recipe) is None


def test_without_words_a_publication_draws_on_the_lists_of_its_language():
    slots = [
        {"kind": "word"},
        {"kind": "word", "words_in": "en"},
        {"kind": "word", "words_in": "fr-CA"},
        {"kind": "word", "words": "ocean"},
        {"kind": "pento"},
    ]
    sections = [slot | {"count": 1} for slot in slots]
    for tag, first in (("de-AT", "de"), ("en", None), ("pt-BR", None)):
        keys = {"title": "T", "language": tag}
        book = load_config(keys | {"sections": sections}, BookConfig)
        keys |= {"base_url": "https://example.org/", "schedule": {"default": slots}}
        week = load_config(keys, DailyConfig).schedule.week
        for wanted in (book.sections, week[0], week[6]):
            chosen = [options_of(each.recipe()).get("words_in") for each in wanted]
            assert chosen == [first, None, "fr", None, None]
    (made,) = nuripress.generate("word", size=6, words_in="de", code="x", workers=1)
    assert any(set(made.puzzle.words) <= set(words) for words in our_lists("de"))


def test_an_edition_in_another_language_is_known_to_lack_its_words():
    editions = {"wien": {"language": "de-AT"}, "paris": {"language": "fr"}}
    for section, lacking in (({}, ["paris"]), ({"words_in": "de"}, []), ({"kind": "pento"}, [])):
        sections = [{"kind": "word", "count": 1} | section]
        keys = {"title": "T", "language": "de", "sections": sections, "editions": editions}
        found = load_editions(keys)
        assert [name for name in found if lacks_own_words(found[name], found[""])] == lacking


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"words_in": "nl"}, "no word lists in 'nl'; choose from de, en"),
        ({"words_in": "de", "words": "ocean"}, "leave it or words out"),
    ],
)
def test_lists_that_cannot_be_drawn_on_are_refused(keys, message):
    with pytest.raises(InputError, match=message):
        PuzzleOptions.from_flags(kind="word", **keys)


@pytest.mark.parametrize("written_in", [None, "de"])
@every_language
def test_the_copy_that_init_writes_gives_way_but_for_an_edit(
    tmp_path, caplog, written_in, language
):
    write_starter(tmp_path, written_in)
    file, theirs = tmp_path / "templates/wording.yaml", texts(packaged(language).tree)
    assert texts(load_wording(file, language).tree) == theirs
    file.write_text(re.sub("  notes: .*", "  notes: Memo", file.read_text("utf-8")), "utf-8")
    assert texts(load_wording(file, language).tree) == theirs | {"book.notes": "Memo"}
    assert caplog.messages == []
    assert ("\nlanguage: de\n" in (tmp_path / "config/book.yaml").read_text()) == bool(written_in)


def test_a_translation_keeps_a_word_that_it_shares_with_english(tmp_path):
    (file := tmp_path / "de.yaml").write_text("language: de\nlevels: {expert: Expert}")
    assert load_wording(file).part("levels") == packaged("de").part("levels") | {"expert": "Expert"}


def test_init_starts_a_translation_into_a_language_that_we_lack(tmp_path, caplog):
    with pytest.raises(InputError, match="nuripress init DIR --language pt-BR"):
        load_wording(language="pt_br")
    write_starter(tmp_path, "pt_br")
    book = load_editions(tmp_path / "config/book.yaml")[""]
    assert book.language == load_wording(book.wording).say("language") == "pt-BR"
    assert "untranslated lines, left in English" in caplog.text
