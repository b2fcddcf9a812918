"""A part-solved grid in each form that holds one."""

import random
from dataclasses import replace

import pytest

from nuripress.kinds.operations import files
from tests.kinds.all_kinds import part_solved
from tests.samples import SAMPLES, every_kind, one

GRID = "2 . .\n. . .\nprogress:\n"


def half_done(kind):
    record = SAMPLES[kind]
    return replace(record, progress=part_solved(random.Random(1), record.answer))


@every_kind
def test_progress_comes_back_from_records_and_typed_grids(kind):
    record = half_done(kind)
    assert files.record_from_json(files.record_to_json(record)) == record
    text = files.to_text(record)
    assert files.to_text(one(text)) == text and one(text).answer == record.answer
    if kind != "double":  # A dealt clue is typed in place of its cell's sign.
        assert one(text).progress == record.progress


@pytest.mark.parametrize(
    "text",
    [
        GRID + "- . -\n# # -",
        GRID + "-.-\n##-",
        GRID + "_ + _\n# # _",
        "2,,\n,,.\nprogress:\n,.,\n#,#,",
        "pzprv3/nurikabe/2/3/2 + ./# # .",
        "2\n3\n2 + . \n# # . \n",
    ],
)
def test_an_untouched_cell_is_undecided(text):
    record = one(text)
    assert (record.progress, record.answer) == (("-.-", "##-"), None)


@pytest.mark.parametrize("kind", ["nurikabe", "nurimeizu"])
def test_pzprv3_keeps_the_marks(kind):
    saved = files.to_pzprv3(replace(half_done(kind), answer=None))
    assert "+" in saved and "#" in saved and files.to_pzprv3(one(saved)) == saved


def test_a_typed_clue_must_be_the_puzzles():
    assert one(GRID + "2 - -\n# # #").progress == (".--", "###")
    for rows, cause in (("- 2 -\n- - -", "not the puzzle's clue"), ("- x -\n- - -", "undecided")):
        assert cause in next(files.read_text(GRID + rows)).error


def test_a_users_own_field_of_that_name_is_kept():
    data = files.record_to_json(SAMPLES["nurikabe"]) | {"progress": "50%"}
    assert files.record_to_json(files.record_from_json(data)) == data
