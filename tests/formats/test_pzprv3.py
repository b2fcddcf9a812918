import random

import pytest

from nuripress.kinds.operations.files import read_inputs, read_text, to_pzprv3
from nuripress.puzzle import Puzzle, Record
from tests.samples import SAMPLES, one, random_puzzle

FILE = "pzprv3\nnurikabe\n2\n3\n2 + # \n# # # \n"
RECORD = Record(Puzzle("nurikabe", 3, 2, ((2, None, None), (None,) * 3)), ("..#", "###"))


@pytest.mark.parametrize(
    "text",
    [
        FILE,
        FILE.replace("\n", "/"),
        FILE.replace("\n", "\r\n"),
        FILE.replace("+", "."),
        FILE.replace("pzprv3", "pzprv3.1") + 'info:{\n "site": "https://example.org/a"\n}\n',
    ],
)
def test_rows_come_before_columns_in_every_spelling(text):
    assert one(text) == RECORD


@pytest.mark.parametrize("kind", ["nurikabe", "nurimeizu"])
def test_puzzles_and_answers_come_back(kind):
    rng = random.Random(6)
    puzzles = [random_puzzle(rng, kind, rng.randint(1, 12), rng.randint(2, 12)) for _ in range(50)]
    records = [Record(SAMPLES[kind].puzzle, SAMPLES[kind].answer), *map(Record, puzzles)]
    assert [entry.record for entry in read_text("".join(map(to_pzprv3, records)))] == records


def test_work_in_progress_is_an_answer_only_to_those_who_ask(tmp_path, caplog):
    path = tmp_path / "saved.txt"
    path.write_text(FILE.replace("# # #", "# . ."))
    assert next(read_inputs([path], paintings=True)).record.answer == ("..#", "#..")
    assert next(read_inputs([path])).record.answer is None
    assert "not a finished answer" in caplog.text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("pzprv3\nnurikabe\n", "ends early"),
        (FILE.replace("2\n3", "3\n2"), "rows first, then its columns"),
        (FILE.replace("2\n3", "3\n3"), "has 2 rows, not 3"),
        (FILE.replace("2\n3", "1\n3"), "follows the last row"),
        (FILE.replace("2\n3", "2\n300"), "the width is 300"),
        (FILE.replace("nurikabe", "heyawake"), "another genre"),
        (FILE.replace("2 +", "0 +"), "a clue of 0"),
        ("pzprv3/nurimaze/1/2/2/0 1/s x/", "'x' at row 1, column 2"),
        ("pzprv3/nurimaze/1/2/2/0 1/s ./", "there is no G"),
    ],
)
def test_refusals(text, cause):
    (entry,) = read_text(text)
    assert cause in entry.error
