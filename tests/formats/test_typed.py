import random
from dataclasses import replace

import pytest

from nuripress.kinds.operations.files import read_inputs, read_text, to_text
from nuripress.puzzle import Puzzle, Record
from tests.samples import SAMPLES, every_kind, one, random_puzzle

PUZZLE = Puzzle("nurikabe", 4, 3, ((None,) * 4, ("?", None, None, None), (None, 3, None, 2)))
PLAIN = ". . . .\n? . . .\n. 3 . 2\n"
SPARSE = ",,,\n?,,,\n,3,,2\n"


@every_kind
def test_what_we_write_comes_back(kind):
    rng = random.Random(7)
    sample = SAMPLES[kind]
    credits = {"title": "Rooms: 5x5, see https://example.org/a", "author": "Ñandú", "source": "#1"}
    sizes = [(1, 2), (2, 1), *((rng.randint(1, 9), rng.randint(2, 9)) for _ in range(40))]
    records = [Record(random_puzzle(rng, kind, *size)) for size in sizes]
    records.insert(1, Record(sample.puzzle, sample.answer, **credits))
    for joint in ("\n", ""):
        text = joint.join(map(to_text, records))
        assert [entry.record or entry.error for entry in read_text(text)] == records


@every_kind
@pytest.mark.parametrize("separator", ["\t", ",", ";", ", ", "   "])
@pytest.mark.parametrize("empty", [".", "-", ""])
def test_every_kind_as_a_spreadsheet_saves_it(kind, separator, empty):
    if not empty and not separator.strip(" "):
        empty = "_"
    sample = SAMPLES[kind]
    header, *lines = to_text(Record(sample.puzzle, sample.answer)).splitlines()
    rows = [
        [header],
        *([empty if cell == "." else cell for cell in line.split()] for line in lines),
    ]
    width = max(map(len, rows))
    text = "\n".join(separator.join(row + [""] * (width - len(row))) for row in rows)
    assert one(text) == Record(sample.puzzle, sample.answer)


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        PLAIN.replace(".", "-"),
        PLAIN.replace(".", "．").replace(" ", "\u3000"),
        PLAIN.replace(" ", ""),
        PLAIN.replace(" ", "\u00a0"),
        PLAIN.replace(" ", "\t").replace("\n", "\t\n"),
        PLAIN.replace("\n", ";\n").replace(" ", ";"),
        PLAIN.replace(" ", "\t", 2),
        PLAIN.rstrip(),
        f"\n\n{PLAIN}\n\n",
        f"# my first\n// try\n{PLAIN}# the end\n",
        f"```text\n{PLAIN}```\n",
        f"4x3\n{PLAIN}",
        f"3 4\n{PLAIN}",
        f"4 × 3\n{PLAIN}".replace("\n", "\n\n"),
        f"# Nurikabe 4x3\n{PLAIN}",
        f"Kind: Nurikabe\nSize: 4 x 3\n\nClues:\n{PLAIN}",
        ",,,,,\n,.,.,.,.,\n,?,.,.,.,\n,.,3,.,2,\n,,,,,\n",
        SPARSE,
        SPARSE.replace(",", ";"),
        SPARSE.replace(",", "\t"),
        SPARSE.replace("3", "3.0"),
        SPARSE.replace("3", "３"),
        "sep=;\n" + SPARSE.replace(",", ";"),
        '"","","",""\n"?","","",""\n"","3","","2"\n',
        "4x3\n\t\n?\n\t3\t\t2\n",
    ],
)
def test_loose_forms(text, caplog):
    assert one(text) == Record(PUZZLE)
    assert not caplog.text


@pytest.mark.parametrize("grid", [PLAIN, SPARSE, SPARSE.replace(",", "\t")])
@pytest.mark.parametrize(
    ("line", "title"),
    [
        ("Sunday", "Sunday"),
        ("Puzzle 1", "Puzzle 1"),
        ("My puzzle no. 3, for Ann\n", "My puzzle no. 3, for Ann"),
        ("Puzzle 12 - 4 by 3", "Puzzle 12 - 4 by 3"),
        ("2026-12-25", "2026-12-25"),
        ("Word of the day", "Word of the day"),
        ("Sunday,,,", "Sunday"),
        ("Sunday,,,\n,,,\nby the editor,,,", "Sunday"),
        ('"Easy, really";;;', "Easy, really"),
        ('"title: Easy, really",,,', "Easy, really"),
        ("title,Sunday,,", "Sunday"),
    ],
)
def test_a_title_line(grid, line, title):
    assert one(f"{line}\n{grid}") == Record(PUZZLE, title=title)


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings_and_line_ends(tmp_path, encoding, ending, caplog):
    path = tmp_path / "grid.csv"
    path.write_bytes(f"Füße\n{SPARSE}".replace("\n", ending).encode(encoding))
    assert [entry.record for entry in read_inputs([path])] == [Record(PUZZLE, title="Füße")]
    assert ("Windows-1252" in caplog.text) == (encoding == "cp1252")


def test_the_kind_comes_from_the_header_then_the_flag_then_the_title(caplog):
    grid = "1 .\n. 1"
    assert one(grid).puzzle.kind == "nurikabe"
    assert one(f"Double Nurikabe no. 3\n{grid}").puzzle.kind == "double"
    assert one(f"My Nurikabe\n{grid}", "Tapa Islands").puzzle.kind == "tapa-islands"
    assert not caplog.text
    assert one(f"double\n{grid}", "nurikabe").puzzle.kind == "double"
    assert "the header says double" in caplog.text


@pytest.mark.parametrize("text", [". 1+3 .", ". 13 .", ". 1,3 .", ". [1,3] .", ',"1,3",', ";1 3;"])
def test_tapa_clues(text):
    assert one(text, "tapa-islands").puzzle.clues == ((None, (1, 3), None),)


@pytest.mark.parametrize("separator", "\t,;")
@pytest.mark.parametrize("first", [(5, None, None, None, 4), (None, 4, None, 5, None)])
def test_two_clues_in_the_first_row_are_not_taken_for_the_size(first, separator):
    clues = (first, *[(None,) * 5] * 3, (1, None, None, None, 1))
    text = "\n".join(separator.join(str(clue or "") for clue in row) for row in clues)
    assert one(text).puzzle.clues == clues


def test_rooms_take_any_labels_and_may_reuse_them():
    record = one("Nurimeizu\ns ○ △\n. . g\n\nRooms\nAAB\nBAA\n")
    assert record.puzzle.clues == (("S", "circle", "triangle"), (None, None, "G"))
    assert record.puzzle.rooms == ((0, 0, 1), (2, 0, 0))


@pytest.mark.parametrize(
    "text",
    [
        "word\nt . .\n. . i\nwords: tea, ice cream",
        "word\nwords: tea; Ice-Cream\nT . .\n. . I",
        "word\nT . .\n. . I\n\nWords:\ntea\nice-cream\n",
        "word\nwords\ntea\nice-cream\n\nT,,\n,,I\n",
    ],
)
def test_word_lists(text):
    clues = (("T", None, None), (None, None, "I"))
    assert one(text).puzzle == Puzzle("word", 3, 2, clues, words=("TEA", "ICECREAM"))


def test_blank_lines_part_grids_and_a_bad_grid_loses_no_other():
    square = ". . . .\n" + PLAIN
    entries = list(read_text(f"{square}\n{square.replace('3', 'x')}\nThird\n{PLAIN}\n1 .\n"))
    assert [entry.place for entry in entries] == [f"text line {n}" for n in (1, 9, 11, 16)]
    assert [entry.record and entry.record.puzzle.height for entry in entries] == [4, None, 3, 1]
    assert entries[2].record == replace(Record(PUZZLE), title="Third")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Title\n. . .\n. 2\n. . .", "line 3: the row has 2 cells, but the grid is 3 wide"),
        (". . .\n. x .", "line 2: column 2: 'x' is not a clue"),
        (". 1O two .\n. . . 1", "line 1: column 2: '1O' is not a clue"),
        (",,2\n#N/A,,\n1,,", "line 2: column 1: '#N/A' is not a clue"),
        ("1\t\t\n\t\t#DIV/0!\n", "line 2: column 3: '#DIV/0!' is not a clue"),
        (". . .\n# . 12\n. . .", "line 2: column 1: '#' is not a clue"),
        ("one,,2\n,,", "line 1: column 1: 'one' is not a clue"),
        (". . .\n. 0 .", "line 2: column 2: a clue of 0"),
        (". L\n. .", "read as nurikabe; name another kind on the first line"),
        ("3x3\n. . .\n. 1 .", "line 3: the grid has 2 rows, but its size is 3x3"),
        ("2x3\n. . .\n. 1 .", "line 2: the row has 3 cells, but the grid is 2 wide"),
        ("size: large\n1 .", "line 1: 'large' is not a size"),
        ("kind: sudoku\n1 .", "no kind 'sudoku'"),
        (PLAIN.replace("\n", "\n\n"), "line 2: a blank line parts rows that may be one grid"),
        ("pento 6x6\n", "line 1: the grid is missing"),
        ("Dear editor,\nhere it is", "line 1: 'Dear editor,' is not a link, a record or a row"),
        ("nurimeizu\nS G", "`rooms` is missing"),
        ("nurimeizu\nS G\nrooms:\n1 .", "line 4: column 2 has no room label"),
        ("nurimeizu\nS G\nrooms:", "line 3: there is no grid under `rooms:`"),
        ("word\nA .", "`words` is missing"),
        ("1 .\nrooms:\n1 2", "has no rooms"),
        ("double\n1 1\nanswer:\n1 #", "line 3: the answer is two grids"),
        ("1" + " ." * 64, "the width is 65"),
        ("1 .\n" * 1000, "the height is 1000"),
        ("2  \n  1", "spaces for empty cells"),
        ("4 4\n" + PLAIN, "line 1: '4 4' is neither a row nor the size"),
        ("99x99\n1 .", "the width is 99"),
    ],
)
def test_refusals_name_line_and_cause(text, message):
    (entry,) = read_text(text)
    assert message in entry.error


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("Sunday,,,\n" + SPARSE, "read as 4x3, with the empty row under the title"),
        (SPARSE + ",,,\n", "read as 4x4, with its empty last row"),
        (SPARSE.replace("\n", ",\n"), "read as 5x3, with its empty last column"),
        ("1......\n" * 5 + "\n" + "1......\n" * 2, "read as 7x5, ending at the blank line 6"),
        ("dobule 4x3\n" + PLAIN, "read as nurikabe; if it is double"),
        ("Double no. 3\n" + PLAIN, "read as nurikabe; if it is double"),
        ("Sunday (4x4)\n" + PLAIN, "read as 4x3, though its title says 4x4"),
        ("1,,,,\n,,,,\n,,,,\n,,,,2\n", "read as 5x4, as a spreadsheet leaves out empty rows"),
    ],
)
def test_doubtful_readings_are_warned_of(text, warning, caplog):
    assert all(entry.record for entry in read_text(text))
    assert warning in caplog.text
