"""The player, in a real browser."""

from dataclasses import replace

import pytest

from nuripress.publish.web.pages import to_html
from nuripress.puzzle import Puzzle, Record
from tests.publish.web.playing import PHONE, grids_of
from tests.samples import SAMPLES

every_kind = pytest.mark.parametrize("record", SAMPLES.values(), ids=SAMPLES)


@every_kind
def test_clicks_solve_it_and_one_wrong_cell_does_not(play, record):
    game = play(record)
    game.point_at(grids_of(record.answer), game.page.mouse.click)
    assert game.status == "Solved!"

    row, column, _ = next(game.entries(grids_of(record.answer)[0]))
    game.click(row, column, button="right")
    assert game.status != "Solved!"
    game.button("Undo").click()
    assert game.status == "Solved!"


@every_kind
def test_keys_solve_it(play, record):
    game = play(record)
    # Backwards, as two grids may be filled in either order.
    game.type_in(grids_of(record.answer)[::-1])
    assert game.status == "Solved!"
    game.press("Backspace")
    assert game.status != "Solved!"


def test_the_cursor_stays_clear_of_buttons_that_float(play):
    clues = ((1, *[None] * 8, 1), *[(None,) * 10] * 9)
    game = play(Record(Puzzle("double", 10, 10, clues)), viewport={"width": 360, "height": 560})
    game.press("Tab", "Tab", *["ArrowDown"] * 9)
    cell = game.section.get_by_role("gridcell").nth(190).bounding_box()
    assert cell["y"] + cell["height"] <= game.button("Paint").bounding_box()["y"]
    game.press(*["ArrowUp"] * 9)
    game.page.evaluate("scrollTo(0, 0)")
    game.press("ArrowDown")
    cell = game.section.get_by_role("gridcell").nth(110).bounding_box()
    assert cell["y"] + cell["height"] <= game.button("Paint").bounding_box()["y"]


def test_a_drag_is_one_move_and_skips_clues(play):
    game = play(SAMPLES["nurikabe"])
    mouse = game.page.mouse
    mouse.move(*game.centre(2, 0))
    mouse.down()
    mouse.move(*game.centre(2, 4))
    mouse.up()
    assert game.marks[2] == "##_##"
    game.press("Control+z")
    assert game.marks[2] == "_____"
    game.press("Control+y", "ArrowUp", ".", "Shift+ArrowLeft", "Shift+ArrowLeft")
    assert game.marks[1:3] == ["__...", "##_##"]


def test_a_drag_overwrites_no_other_sort_of_mark(play):
    game = play(SAMPLES["nurikabe"])
    mouse = game.page.mouse
    game.click(1, 2, button="right")
    for expected in ("##.##", "__.__"):
        mouse.move(*game.centre(1, 0))
        mouse.down()
        mouse.move(*game.centre(1, 4))
        mouse.up()
        assert game.marks[1] == expected
    game.press("Space", *["Shift+ArrowLeft"] * 3)
    assert game.marks[1] == "_#.##"


def test_marks_and_their_history_last_over_a_reload(play):
    game = play(SAMPLES["nurikabe"])
    game.click(0, 1)
    game.button("White").click()
    game.click(0, 2)
    game.page.reload()
    assert game.marks[0] == "_#.__"
    game.button("Start again").click()
    assert game.marks[0] == "_____"
    game.button("Undo").click()
    game.button("Undo").click()
    assert game.marks[0] == "_#___"

    game.page.evaluate("localStorage.setItem(localStorage.key(0), '{\"marks\": 7')")
    game.page.reload()
    game.click(0, 3)
    assert game.marks[0] == "___#_"


def test_a_full_grid_that_is_wrong_says_why_and_where(play):
    game = play(Record(Puzzle("nurikabe", 3, 1, ((None, 1, None),))))
    game.click(0, 0)
    assert game.status == "" and not game.section.locator(".cursor").is_visible()
    game.press("ArrowRight", "ArrowRight", ".")
    assert game.status == "Not yet. An island is the wrong size. See row 1, column 2."
    assert game.section.locator(".wrong").count() == 2
    assert game.section.locator(".cursor").is_visible()


def test_a_room_paints_whole_unless_it_has_a_mark(play):
    game = play(SAMPLES["nurimeizu"])
    game.click(1, 2)
    game.click(1, 4)
    assert game.marks == ["_____", "_###_", "__#__", "_____"]


def test_the_answer_is_shown_only_if_it_is_out_and_spoils_no_marks(play):
    record = SAMPLES["nurimeizu"]
    assert play(record).button("Show the answer").count() == 0
    game = play(record, answers=True)
    game.click(0, 0)
    game.button("Show the answer").click()
    game.click(0, 2)
    assert game.marks == list(record.answer) and game.status != "Solved!"
    assert game.section.locator(".route").get_attribute("d")
    game.button("Hide the answer").click()
    assert game.marks == ["##___", "_____", "_____", "_____"]


def test_any_right_answer_of_an_ambiguous_puzzle_is_solved(play):
    game = play(Record(Puzzle("nurikabe", 2, 2, ((2, None), (None, None)))))
    for cell in [(1, 1), (0, 1)]:
        game.click(*cell)
    assert game.status == "Solved!"
    for cell in [(0, 1), (1, 0)]:
        game.click(*cell)
    assert game.status == "Solved!"


def test_a_claimed_number_fades_in_the_other_grid(play):
    game = play(SAMPLES["double"])
    game.button("Number").click()
    game.click(0, 0)
    game.click(1, 2)
    assert game.marks[:2] == ["____", "__+_"]
    assert game.section.get_by_role("grid").nth(1).locator(".disowned").text_content() == "2"


def test_without_javascript_every_clue_shows_and_no_dead_button(new_page, tmp_path):
    path = tmp_path / "all.html"
    path.write_text(to_html(list(SAMPLES.values())), encoding="utf-8")
    page = new_page(path.as_uri(), java_script_enabled=False)
    for number, record in enumerate(SAMPLES.values()):
        board = page.locator(".puzzle").nth(number).locator(".board").first
        assert board.locator(".clue:visible").count() == len(list(record.puzzle.given()))
    assert page.locator("button:visible").count() == 0


def test_a_title_stays_text(play):
    title = "</script><script>throw 1</script> & \"quotes\" 'too'"
    game = play(replace(SAMPLES["nurikabe"], title=title, author=title, source=title))
    assert game.page.title() == game.section.locator("h2").text_content() == title
    assert game.page.locator("script").count() == 2


def test_a_letter_needs_a_cursor_which_then_follows_the_word(play):
    game = play(SAMPLES["word"], **PHONE)
    game.button("C").tap()
    assert game.status == "First pick the cell to write in." and game.marks == ["_____"] * 4
    game.page.touchscreen.tap(*game.centre(1, 0))
    assert game.section.locator(".cursor").is_visible()
    game.button("C").tap()
    assert game.cursor == (2, 0)
    game.press(*"afee")
    assert game.marks == ["_____", "C____", "_____", "FÉ___"]
    game.button("Erase the letter").tap()
    assert game.marks[3] == "F____"


def test_typing_goes_on_after_a_button(play):
    game = play(SAMPLES["word"])
    game.button("Letter").click()
    game.click(1, 2)
    game.button("Check").click()
    game.press("x")
    game.button("Undo").focus()
    assert game.section.locator(".cursor").is_visible()
    game.press("ArrowLeft", "ArrowLeft", "ArrowLeft", "c")
    assert game.marks[1] == "C_X__"
