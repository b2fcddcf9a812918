"""The keys `layout` and `needs`, as people type them."""

import json

import pytest

from nuripress import resources
from nuripress.batch.options import PuzzleOptions, options_of
from nuripress.errors import InputError
from nuripress.formats.config import load_config
from nuripress.kinds.registry import KINDS

ROWS = ["* . . . + +", ". . 3 . + +", ". . . . . .", "+ + . . . *", "+ + . ? . ."]
MAZE = ["S + + + +", *["+ + + + +"] * 3, "+ + * . o"]
ROOMS = ["rooms:", *["a a b c c", "d e e f f"] * 2, "a a b c c"]


def recipe(kind="nurikabe", **flags):
    return PuzzleOptions.from_flags(kind=kind, **flags).recipe()


def test_a_layout_sets_the_size_and_knows_its_cells():
    asked = recipe(layout=ROWS)
    layout = asked.theme.layout
    assert (asked.width, asked.height) == (6, 5)
    assert layout.fixed == {(1, 2): 3, (4, 3): "?"}
    assert layout.clued == [(0, 0), (1, 2), (3, 5), (4, 3)]
    assert len(layout.where("+")) == 8
    assert hash(asked) == hash(recipe(layout=ROWS, size="6x5"))


@pytest.mark.parametrize("separator", ["", ",", "\t", "  "])
def test_a_layout_is_the_same_however_it_is_typed_or_named(separator, tmp_path, monkeypatch):
    monkeypatch.setattr(resources, "CONFIG", tmp_path)
    (tmp_path / "layouts").mkdir()
    text = "# Two corners\r\n" + "\r\n".join(row.replace(" ", separator) for row in ROWS)
    for path, name in [("mine.csv", "mine.csv"), ("layouts/two-corners.txt", "Two corners")]:
        (tmp_path / path).write_text(text, encoding="utf-8-sig", newline="")
        (tmp_path / "a.yaml").write_text(f"kind: nurikabe\nlayout: {name}")
        asked = load_config(tmp_path / "a.yaml", PuzzleOptions).recipe()
        assert options_of(asked)["layout"] == ROWS
        assert asked.theme.flags() == [f"--layout {name}"]


@pytest.mark.parametrize(
    ("kind", "rows"), [("nurikabe", ROWS), ("nurimeizu", MAZE), ("nurimeizu", MAZE + ROOMS)]
)
def test_a_layout_comes_back_from_an_origin(kind, rows):
    asked = recipe(kind, layout=rows)
    assert (asked.theme.layout.rooms is not None) == ("rooms:" in rows)
    assert recipe(kind, **json.loads(json.dumps(options_of(asked)))) == asked


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ({"layout": "hart"}, "no packaged layout of that name"),
        ({"layout": ROWS, "size": 10}, "the layout is 6x5"),
        ({"layout": ROWS, "kind": "pento"}, "not of pento"),
        ({"layout": ["nurimeizu", *MAZE]}, "a layout of nurimeizu, not of nurikabe"),
        ({"layout": [*ROWS, "x . . . . ."]}, r"line 6: column 1: .* \* for any clue"),
        ({"layout": [*ROWS, ". ."]}, "line 6: the row has 2 cells"),
        ({"layout": []}, "has none"),
        ({"style": "wild"}, "not one of varied, plain, gentle"),
        ({"needs": "supose"}, "The nearest is suppose"),
        ({"needs": "suppose", "difficulty": "easy"}, "makes a puzzle expert"),
    ],
)
def test_bad_orders(flags, message):
    with pytest.raises(InputError, match=message):
        recipe(**flags)


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
def test_needs_sets_the_level(kind):
    for technique in kind.ladder:
        typed = technique.name.replace("-", " ").title()
        assert recipe(kind.name, needs=typed).level == technique.level
