"""Files as people have them. `inputs/expected.json` has the right result of each."""

import json
import random
from pathlib import Path

import pytest

from nuripress.formats.words import read_words
from nuripress.kinds.operations.files import link, read_inputs, read_text, record_to_json
from nuripress.puzzle import Record
from tests.samples import SAMPLES, one, random_puzzle

INPUTS = Path(__file__).parent / "inputs"
EXPECTED = json.loads((INPUTS / "expected.json").read_text(encoding="utf-8"))
REFUSED = {
    "boxed.txt": "a grid drawn with lines",
    "cluelist.txt": "a list of clues",
    "legup.xml": "XML",
    "packed-two-digit.txt": "two digits",
    "pencilbox-xml.xml": "XML",
    "penpa.txt": "Penpa+",
    "puzzlekit.json": "puzzlekit",
    "runlength.txt": "run-length",
    "spaces.txt": "spaces for empty cells",
}
SAVINGS = [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]


@pytest.mark.parametrize(("encoding", "ending"), SAVINGS)
@pytest.mark.parametrize("name", EXPECTED)
def test_each_file(tmp_path, caplog, name, encoding, ending):
    path, expected = tmp_path / name, EXPECTED[name]
    path.write_text((INPUTS / name).read_text(encoding="utf-8"), encoding, newline=ending)
    if "words" in expected:
        assert list(read_words(path)) == expected["words"]
        assert len(caplog.messages) == (name == "words-heading.txt")
    elif name in REFUSED:
        (entry,) = read_inputs([path])
        assert expected["may_refuse"]
        assert REFUSED[name] in entry.error
    else:
        found = [entry.error or link(entry.record.puzzle) for entry in read_inputs([path])]
        assert found == expected["links"]
        assert len(caplog.messages) == (name == "pzprv3-history.txt")


@pytest.mark.parametrize("name", ["janko.txt", "pzprv3-info.txt"])
def test_the_author_is_kept(name):
    (entry,) = read_inputs([INPUTS / name])
    assert entry.record.author == "A. Setter"


def cells(puzzle, empty, between=" "):
    return "".join(between.join(str(clue or empty) for clue in row) + "\n" for row in puzzle.clues)


def janko(p):
    sides = f"rows {p.height}\ncols {p.width}"
    return f"begin\npuzzle nurikabe\n{sides}\nproblem\n{cells(p, '-')}moves\naa,x;\nend\n"


def clue_list(p, first):
    lines = [f"{row + first} {column + first} {clue}\n" for (row, column), clue in p.given()]
    return f"{p.height} {p.width}\n\n{''.join(lines)}"


READ = {
    "zeros": lambda p: cells(p, "0"),
    "zeros and commas": lambda p: f"{p.width}x{p.height}\n{cells(p, '0', ',')}",
    "rows first": lambda p: f"{p.height} {p.width}\n{cells(p, '0')}",
    "columns first": lambda p: f"{p.width} {p.height}\n\n{cells(p, '-')}",
    "padded size": lambda p: f"{p.width},{p.height}{',' * (p.width - 2)}\n{cells(p, '.', ',')}",
    "PencilBox": lambda p: f"{p.height}\n{p.width}\n{cells(p, '.')}",
    "PencilBox with notes": lambda p: f"{p.height}\n{p.width}\n{cells(p, '+')}",
    "janko": janko,
    "janko in sections": lambda p: (
        f"[setup]\npuzzle = nurikabe\nrows = {p.height}\ncols = {p.width}\n\n"
        f"[problem]\n{cells(p, '-')}\n[end]\n"
    ),
    "list of rows": lambda p: json.dumps([[clue or 0 for clue in row] for row in p.clues]) + "\n",
    "indented rows": lambda p: json.dumps(p.clues, indent=2) + "\n",
    "Python": lambda p: f"{list(map(list, p.clues))}\n",
    "Python with a name": lambda p: (
        "grid = [\n" + "".join(f"    {[clue or 0 for clue in row]},\n" for row in p.clues) + "]\n"
    ),
    "Python's text": lambda p: f"{cells(p, '.').splitlines()}\n",
    "rows as text": lambda p: json.dumps(cells(p, ".").splitlines()) + "\n",
}
UNREAD = {
    "spaces": lambda p: cells(p, " "),
    "spaces under a header": lambda p: f"nurikabe\n{cells(p, ' ')}",
    "clues from 1": lambda p: clue_list(p, 1),
    "clues from 0": lambda p: clue_list(p, 0),
    "clues in JSON": lambda p: json.dumps([[*cell, clue] for cell, clue in p.given()]),
    "table": lambda p: "".join(f"|{row}|\n" for row in cells(p, " ", "|").splitlines()),
    "XML": lambda p: f'<grid xmlns="http://example.org/a">\n\n{cells(p, ".")}\n</grid>',
}


def puzzles():
    rng = random.Random(11)
    sizes = [(5, 9), (18, 10), (7, 7), (6, 5), (36, 20)]
    return [random_puzzle(rng, "nurikabe", w, h, w * h // 7, [1, 2, 5, 10, 23]) for w, h in sizes]


@pytest.mark.parametrize("form", READ)
def test_other_puzzles_in_the_forms_that_are_read(form):
    texts = list(map(READ[form], puzzles()))
    assert [one(text).puzzle for text in texts] == puzzles()
    assert [e.error or e.record.puzzle for e in read_text("\n".join(texts))] == puzzles()


@pytest.mark.parametrize("form", ["rows first", "PencilBox", "janko", "list of rows"])
def test_a_form_that_marks_its_start_needs_no_blank_line(form):
    text = "".join(map(READ[form], puzzles()))
    assert [entry.error or entry.record.puzzle for entry in read_text(text)] == puzzles()


@pytest.mark.parametrize("form", UNREAD)
def test_other_puzzles_in_the_forms_that_are_refused_once(form):
    for puzzle in puzzles():
        (entry,) = read_text(UNREAD[form](puzzle))
        assert "is not read" in entry.error


@pytest.mark.parametrize("form", ["PencilBox with notes", "janko", "rows as text"])
def test_a_form_is_known_wherever_a_long_file_is_cut_into_pieces(form):
    puzzle = puzzles()[-1]
    entries = read_text("\n".join([READ[form](puzzle)] * 100))
    assert [entry.error or entry.record.puzzle for entry in entries] == [puzzle] * 100


def test_clues_along_the_edges_are_still_a_list_when_counted_from_0():
    (entry,) = read_text("0 0 2\n0 3 3\n3 0 4\n0 5 1")
    assert "a list of clues" in entry.error


def test_a_row_that_numbers_the_columns_is_doubted():
    (entry,) = read_text("1 2 3 4\n. . . .\n2 . . .\n. . . 3\n. . . .")
    (warning,) = entry.warnings
    assert "number the columns" in warning


def test_a_list_of_lists_of_rows():
    text = json.dumps([puzzle.clues for puzzle in puzzles()])
    assert [entry.record.puzzle for entry in read_text(text)] == puzzles()


def test_a_nurimeizu_from_janko_has_its_rooms_and_answer():
    text = (
        "begin\npuzzle nurimeizu\nrows 2\ncols 3\nproblem\nS - G\n- - -\n"
        "areas\n1 2 1\n2 1 1\nsolution\n- - -\nx - -\nend"
    )
    record = one(text)
    assert record.puzzle.clues == (("S", None, "G"), (None, None, None))
    assert (record.puzzle.rooms, record.answer) == (((0, 1, 2), (3, 2, 2)), ("...", "#.."))


@pytest.mark.parametrize("title", ["Crossword Nurikabe", "Cross-word Nurikabe"])
def test_a_kind_in_a_title_is_whole_words(title, caplog):
    assert one(f"{title}\n1 . .\n. . 2").puzzle.kind == "nurikabe"
    assert not caplog.messages


def test_several_doubts_about_a_size_give_one_warning(caplog):
    one("Sunday (9x9),,,,\n,,,,\n1,,,,\n,,2,,\n,,,,\n")
    assert len(caplog.messages) == 1


def test_joined_files_may_differ_in_encoding(tmp_path, caplog):
    sample = SAMPLES["nurikabe"].puzzle
    line = json.dumps(record_to_json(Record(sample, title="Füße")), ensure_ascii=False) + "\n"
    (tmp_path / "a").write_bytes(line.encode() + line.encode("cp1252") * 2 + line.encode())
    assert [entry.record.title for entry in read_inputs([tmp_path / "a"])] == ["Füße"] * 4
    assert len(caplog.messages) == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("shift", range(4))
def test_a_long_file_splits_no_character(tmp_path, caplog, encoding, shift):
    title = "x" * shift + "🧩a上" * 30_000
    (tmp_path / "a").write_text(f"title: {title}\n1 .", encoding)
    assert next(read_inputs([tmp_path / "a"])).record.title == title
    assert not caplog.messages
