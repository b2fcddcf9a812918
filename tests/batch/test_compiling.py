"""How the kernels that a cache lacks are dealt to the cores."""

import pytest

from nuripress.batch import compiling
from nuripress.engine.board import SHAPES
from nuripress.engine.entry import compiled, lacking_file
from nuripress.engine.memory import Struct
from nuripress.recipe import Recipe

SMALL, SIMILAR, MAZE = Recipe("nurikabe", 7, 7), Recipe("nurikabe", 9, 9), Recipe("nurimeizu", 7, 7)


@pytest.mark.parametrize(
    ("recipes", "width", "sizes"),
    [
        ([], 2, []),
        ([SMALL, SIMILAR], 2, [1, 2]),
        ([SMALL], 8, [1, 1, 1]),
        ([SMALL, MAZE, SIMILAR], 2, [3, 3]),
    ],
)
def test_each_kernel_is_compiled_once_and_no_core_idles(monkeypatch, recipes, width, sizes):
    monkeypatch.setattr(compiling, "lacking_file", lambda load: load.func.__name__)
    assert list(map(len, compiling._jobs(recipes, width))) == sizes


class Tally(Struct):
    count: int


def seven(tally):
    return tally.count + 7


def test_asking_what_is_lacking_compiles_nothing(tmp_path, monkeypatch):
    def load():
        return compiled(seven, Tally, SHAPES[0])

    monkeypatch.setenv("NURIPRESS_CACHE", str(tmp_path))
    file = lacking_file(load)
    assert not any(tmp_path.iterdir())
    assert load().run() == 7
    assert file.exists()
    assert lacking_file(load) is None
