"""What each kind's drawer puts on the paper."""

import io
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from nuripress import Puzzle, Record, write
from nuripress.kinds.nurimeizu.rules import route
from nuripress.publish.typeset.pictures import CELL, picture
from nuripress.puzzle import answer_grids
from tests.publish.pdfs import Pdf, day_pdf, squeezed
from tests.samples import SAMPLES, every_kind

SCALE = 4


def greys(record, answer):
    """The grey at a row and column, which may be fractions, of a picture's first grid."""
    png = picture(record, "png", answer=answer, ppi=72 * SCALE)
    pixels = np.asarray(Image.open(io.BytesIO(png)).convert("L"))

    def grey(row, column, shift=0):
        return pixels[int(SCALE * (4 + row * CELL)), int(SCALE * (4 + shift + column * CELL))]

    return grey


def words_in(record, answer=False):
    return squeezed(Pdf(picture(record, "pdf", answer=answer)).text())


@every_kind
def test_an_answer_is_dark_in_just_its_painted_cells(kind):
    record = SAMPLES[kind]
    grey, width = greys(record, True), record.puzzle.width
    for index, (_, rows) in enumerate(answer_grids(record.puzzle, record.answer)):
        for row, column in np.ndindex(len(rows), width):
            dark = grey(row + 0.13, column + 0.13, index * (width * CELL + 6)) < 128
            assert dark == (rows[row][column] == "#")


@every_kind
def test_a_puzzle_gives_nothing_of_its_answer_away(kind):
    record = SAMPLES[kind]
    assert picture(record, "svg") == picture(Record(record.puzzle), "svg")
    assert ElementTree.fromstring(picture(record, "svg")).tag.endswith("svg")


def test_nurimeizu_shows_its_room_borders_even_on_paint_and_dots_its_route():
    record = SAMPLES["nurimeizu"]
    puzzle, grey = record.puzzle, greys(record, True)
    on_route = route(puzzle, record.answer)
    for row, column in np.ndindex(puzzle.height, puzzle.width):
        if column:
            border = puzzle.rooms[row][column] != puzzle.rooms[row][column - 1]
            assert (grey(row + 0.2, column) < 50) == border
        if puzzle.clues[row][column] is None:
            assert (grey(row + 0.5, column + 0.5) < 50) == ((row, column) in on_route)


def test_pento_has_its_key():
    assert words_in(SAMPLES["pento"]).endswith("FILNPTUVWXYZ")


def test_tapa_prints_four_numbers_in_a_cell():
    puzzle = Puzzle("tapa-islands", 2, 1, (((1, 1, 1, 1), (3, 1, 2)),))
    assert words_in(Record(puzzle)) == "1111123"


def test_word_prints_its_list_and_then_its_letters_in_any_alphabet():
    puzzle = Puzzle("word", 3, 2, (("Ж", None, None), (None,) * 3), words=("ЖУК",))
    record = Record(puzzle, ("ЖУК", "###"))
    assert words_in(record) == "ЖЖУК"
    assert sorted(words_in(record, answer=True)) == sorted("ЖУК")


def test_double_has_a_clue_grid_and_two_to_work_in():
    record = SAMPLES["double"]
    clues = "".join(str(clue) for _, clue in record.puzzle.given())
    assert words_in(record) == f"Clues{clues}Grid1{clues}Grid2{clues}"
    assert sorted(words_in(record, answer=True)) == sorted(clues)


@pytest.mark.parametrize(("suffix", "start"), [("svg", b"<svg"), ("png", b"\x89PNG")])
def test_export_numbers_its_pictures(tmp_path, suffix, start):
    write(SAMPLES.values(), tmp_path / f"day.{suffix}")
    assert [path.read_bytes()[:4] for path in tmp_path.iterdir()] == [start] * len(SAMPLES)


def test_export_to_pdf_gives_each_puzzle_a_page(tmp_path):
    write(SAMPLES.values(), tmp_path / "all.pdf")
    assert len(Pdf(tmp_path / "all.pdf")) == len(SAMPLES)


def test_plain_pages_hold_the_largest_grids_that_are_made():
    for width, height in ((30, 30), (36, 20)):
        record = Record(Puzzle("nurikabe", width, height, ((None,) * width,) * height))
        for paper in ("a4", "letter"):
            assert "Paint some cells" in day_pdf([record], paper=paper).text(1)
        painted = replace(record, answer=("#" * width,) * height)
        assert len(day_pdf([painted], answers=True)) == 1
