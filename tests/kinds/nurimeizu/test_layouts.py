"""Nurimeizu made to a layout, with its rooms or without, and the layouts that are refused."""

import pytest

from nuripress import resources
from nuripress.batch.options import PuzzleOptions
from nuripress.errors import InputError
from nuripress.kinds.operations.making import check_recipe, make
from nuripress.recipe import Recipe
from tests.samples import keeps_layout

NAMED = sorted(path.stem for path in (resources.CONFIG / "layouts").glob("*.txt"))
FREE = "+ + + + +"
SIGNS = {None: ".", "circle": "o", "triangle": "t", "S": "S", "G": "G"}


def recipe(layout, **flags):
    return PuzzleOptions.from_flags(kind="nurimeizu", layout=layout, **flags).recipe()


def filled(layout, **flags):
    asked = recipe(layout, **flags)
    puzzle = make(asked, b"layout").puzzle
    assert keeps_layout(puzzle, asked.theme.layout)
    return puzzle


@pytest.mark.parametrize("name", NAMED)
@pytest.mark.parametrize("level", ["easy", "hard"])
def test_every_named_layout_is_filled(name, level):
    filled(name, difficulty=level)


@pytest.mark.parametrize("with_rooms", [False, True])
@pytest.mark.parametrize("blanked", [{}, {"circle": "*", "triangle": "*"}, {None: "+", "S": "*"}])
def test_a_puzzle_is_made_again_from_part_of_itself(blanked, with_rooms):
    puzzle = make(Recipe("nurimeizu", 8, 8), b"model").puzzle
    rows = [" ".join((SIGNS | blanked)[mark] for mark in row) for row in puzzle.clues]
    rooms = ["rooms:", *(" ".join(map(str, row)) for row in puzzle.rooms)]
    again = filled(rows + rooms * with_rooms)
    assert (again.rooms == puzzle.rooms) == with_rooms


def test_the_goal_may_come_before_the_start_and_have_its_image_found():
    puzzle = filled(["G + + + +", *[FREE] * 4], symmetry="point")
    assert puzzle.clues[4][4] == "S"


ROWS_OF_ROOMS = ["rooms:", *(" ".join(room * 5) for room in "abcde")]


@pytest.mark.parametrize(
    ("top", "flags", "reason"),
    [
        (["S + + + S"], {}, r"more than one S .*column 1; .*column 5"),
        (["* * + + +", "* * + + +"], {}, "a 2x2 block white"),
        (["* * * + +", "* + * + +", "* * * + +"], {}, "a loop white"),
        (["o S o + +"], {}, "branch at row 1, column 2"),
        (["o t + + +"], {}, "shut the route out of row 1, column 1"),
        (["* . . . .", *[". . . . ."] * 4], {}, "no two cells"),
        (["+ S + + +"], {"corners": True}, "does not let S and G stand"),
        (["+ t + + +"], {"marks": "circles"}, "disagree .* row 1, column 2"),
        (["* + + + ."], {"symmetry": "mirror"}, "disagree .* row 1, column 5"),
        (["S + + + +", *[FREE] * 3, "+ + + + G", *ROWS_OF_ROOMS], {}, "no maze fits"),
        ([*[FREE] * 5, *ROWS_OF_ROOMS], {"rooms": "1-4"}, "outside the theme's range"),
        ([*[FREE] * 5, "rooms:", *["a a b c d"] * 5], {}, "fills the 2x2 block at row 1"),
    ],
)
def test_a_layout_that_cannot_work_is_refused_with_its_cells(top, flags, reason):
    with pytest.raises(InputError, match=reason):
        check_recipe(recipe(top + [FREE] * (5 - len(top)), **flags))
