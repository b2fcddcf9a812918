import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nuripress.errors import InputError
from nuripress.formats.words import normal_word, normal_words, read_words

WORDS = ("cat", "elk", "guinea pig", "owl")


@pytest.mark.parametrize(
    ("typed", "letters"),
    [
        (" ice Cream ", "ICECREAM"),
        ("jack-o’-lantern", "JACKOLANTERN"),
        ("Füße", "FÜSSE"),
        ("FÜẞE", "FÜSSE"),
        ("n\u0303andu\u0301", "ÑANDÚ"),
        ("ёжик", "ЁЖИК"),
        ("φως", "ΦΩΣ"),
        ("μαΐου", "ΜΑΪΟΥ"),
        ("ﬁsh", "FISH"),
        ("soft\u00adhyphen", "SOFTHYPHEN"),
        ("か\u3099き", "がき"),
    ],
)
def test_a_word_becomes_grid_letters(typed, letters):
    assert normal_word(typed) == letters


@pytest.mark.parametrize(("typed", "cause"), [("r2d2", "'2'"), ("a#b", "'#'"), ("q\u0301", "0301")])
def test_what_cannot_go_in_a_cell_is_named(typed, cause):
    with pytest.raises(InputError, match=cause):
        normal_word(typed)


def test_a_list_is_sorted_and_holds_each_word_once():
    assert normal_words(["owl", "Cat", " ", "OWL", "c-a-t"]) == ("CAT", "OWL")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_of_words(tmp_path, encoding):
    path = tmp_path / "words.txt"
    path.write_bytes('# Pets 1\r\ncat\r\n\r\n"guinea pig", émeu;dog\t\r\n'.encode(encoding))
    assert read_words(path) == ("CAT", "DOG", "GUINEAPIG", "ÉMEU")


def test_a_bad_word_in_a_file_is_named_with_its_line(tmp_path):
    (tmp_path / "words.txt").write_text("cat\n4ox\n")
    with pytest.raises(InputError, match=r"words.txt line 2: the word '4ox'"):
        read_words(tmp_path / "words.txt")


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.text(st.characters(categories=["Lu", "Ll", "Lt", "Lm", "Zs", "Pd"]), max_size=8))
def test_normalising_twice_changes_nothing(typed):
    word = normal_word(typed)
    assert normal_word(word) == word == word.upper() == unicodedata.normalize("NFC", word)


def listed(tmp_path, text):
    (tmp_path / "words.txt").write_text(text, encoding="utf-8")
    return read_words(tmp_path / "words.txt")


@pytest.mark.parametrize(
    "text",
    [
        *(
            "".join(mark.format(n, "abcd"[n]) + word + "\n" for n, word in enumerate(WORDS))
            for mark in ("{0}. ", "{0})", "({0}) ", "{0} ", "{0},", "{0}\t", "{1}) ", "• ", "* ")
        ),
        "- [ ] cat\n- [x] elk\n- guinea pig\n- owl",
        "1. cat   3. guinea pig\n2. elk   4. owl",
        "1. cat 2. elk 3. guinea pig 4. owl",
        "Pets:\ncat\nguinea pig\n-----\nWild ones: elk, owl",
        "cat\n\nelk\n\nguinea pig\n\nowl\n",
    ],
)
def test_marks_and_labels_are_no_part_of_a_list(tmp_path, caplog, text):
    assert listed(tmp_path, text) == ("CAT", "ELK", "GUINEAPIG", "OWL")
    assert len(caplog.messages) == ("   " in text)


@pytest.mark.parametrize(
    ("text", "words", "warning"),
    [
        ("Week 3\n\ncat\nelk", "CAT ELK", "left out as a heading"),
        ("My pets\n=======\nCat\nElk", "CAT ELK", "left out as a heading"),
        ("Pets\n1. Cat\n2. Elk", "CAT ELK", "left out as a heading"),
        ("Pets\ncat\nelk", "CAT ELK PETS", "if it is a heading"),
        ("Pets\n\nCat\nElk", "CAT ELK PETS", "if it is a heading"),
        ("cat\nelk\n\nBirds\nowl\nemu", "BIRDS CAT ELK EMU OWL", "if it is a heading"),
        ("cat elk owl", "CATELKOWL", "read as one word"),
        ("cat   elk\nheron owl\nbee   ant", "ANT BEE CAT ELK HERONOWL", "read as one word"),
        ("cat: a pet\nelk: a deer", "ADEER APET", "'cat' is left out as a label"),
        ("word\ncat\nelk", "CAT ELK WORD", "if it is a heading"),
        ("kedi\nkuş", "KEDI KUŞ", "if the words are Turkish"),
    ],
)
def test_a_doubt_gets_one_warning(tmp_path, caplog, text, words, warning):
    assert listed(tmp_path, text) == tuple(words.split())
    (message,) = caplog.messages
    assert warning in message


def test_an_initial_is_not_a_list_mark(tmp_path):
    assert listed(tmp_path, "T. rex\nRaptor\nDodo") == ("DODO", "RAPTOR", "TREX")
