"""The player under a finger."""

import pytest

from tests.publish.web.playing import PHONE, SIDEWAYS, WIDE, grids_of
from tests.samples import SAMPLES

held_either_way = pytest.mark.parametrize("phone", [PHONE, SIDEWAYS], ids=["upright", "sideways"])


class Fingers:
    """The page's clock stands still, so that only `rest` makes a touch a long one."""

    def __init__(self, game):
        self.page = game.page
        self.page.clock.install(time=0)
        self.page.clock.pause_at(60)
        self.session = self.page.context.new_cdp_session(self.page)

    def touch(self, event, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        self.session.send("Input.dispatchTouchEvent", {"type": event, "touchPoints": touches})

    def slide(self, *ways, rest=False):
        """Each way is one finger's first point and last."""
        self.touch("touchStart", *(first for first, _ in ways))
        self.page.clock.run_for(600 if rest else 50)
        for part in (0.25, 0.5, 0.75, 1):
            points = ([a + (b - a) * part for a, b in zip(*way, strict=True)] for way in ways)
            self.touch("touchMove", *points)
            self.page.clock.run_for(200)
        self.touch("touchEnd")


def side_of_a_cell(game):
    return game.section.locator(".cell > rect").first.bounding_box()["width"]


@pytest.mark.parametrize("kind", ["nurimeizu", "word", "double"])
def test_taps_solve_it(play, kind):
    game = play(SAMPLES[kind], **PHONE | {"viewport": {"width": 360, "height": 740}})
    game.point_at(grids_of(SAMPLES[kind].answer), game.page.touchscreen.tap)
    assert game.status == "Solved!"
    assert game.page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_24x14_is_solved_by_touch(play):
    game = play(WIDE, **PHONE)
    for row, column, _ in game.entries(WIDE.answer):
        game.page.touchscreen.tap(*game.centre(row, column))
    assert game.status == "Solved!"
    assert game.page.evaluate("document.documentElement.scrollWidth") == 390


@held_either_way
def test_cells_are_large_and_the_tools_in_reach(play, phone):
    game = play(WIDE, **phone)
    assert side_of_a_cell(game) > 32
    for cell in [(0, 0), (13, 23)]:
        game.centre(*cell)
        for name in ("Paint", "Undo", "Check", "Zoom out"):
            box = game.button(name).bounding_box()
            assert 0 <= box["y"] <= phone["viewport"]["height"] - box["height"]
            assert 0 <= box["x"] <= phone["viewport"]["width"] - box["width"]


@held_either_way
def test_a_swipe_scrolls_and_changes_no_mark(play, phone):
    game = play(WIDE, **phone)
    game.page.touchscreen.tap(*game.centre(5, 8))
    marks, (x, y) = game.marks, game.centre(5, 8)
    assert "#" in marks[5]
    fingers, cell = Fingers(game), game.section.locator(".cell").first
    before = cell.bounding_box()
    fingers.slide([(x, y), (x - 150, y)])
    fingers.slide([(x, y), (x, y - 150)])
    after = cell.bounding_box()
    assert after["x"] < before["x"] - 50 and after["y"] < before["y"] - 50
    assert game.marks == marks


def test_a_tap_goes_round_the_marks_unless_that_is_turned_off(play):
    game = play(SAMPLES["nurikabe"], **PHONE)

    def taps(count):
        for _ in range(count):
            game.page.touchscreen.tap(*game.centre(0, 1))
            yield game.marks[0][1]

    assert "".join(taps(3)) == "#._"
    game.tick("A tap goes round")
    assert "".join(taps(2)) == "#_"


def test_a_tap_that_rolls_over_a_line_marks_one_cell(play):
    game = play(SAMPLES["nurikabe"], **PHONE)
    x, y = game.centre(1, 1)
    line, fingers = x + side_of_a_cell(game) / 2, Fingers(game)
    fingers.touch("touchStart", (line - 4, y))
    fingers.touch("touchMove", (line + 4, y))
    fingers.touch("touchEnd")
    game.section.locator('[data-mark="#"]').wait_for()
    assert game.marks[1] == "_#___"


def test_a_finger_that_rests_drags_and_a_second_takes_the_stroke_back(play):
    game = play(SAMPLES["nurikabe"], **PHONE)
    fingers = Fingers(game)
    fingers.slide([game.centre(0, 4), game.centre(3, 4)], rest=True)
    assert game.marks == ["____#"] * 4
    fingers.touch("touchStart", game.centre(1, 0))
    game.page.clock.run_for(600)
    assert game.marks[1] == "#___#"
    fingers.touch("touchStart", game.centre(1, 0), game.centre(3, 1))
    fingers.touch("touchEnd")
    assert game.marks == ["____#"] * 4


def test_a_pinch_and_the_buttons_zoom_the_grid_and_not_the_page(play):
    game = play(WIDE, **PHONE)
    side, (x, y) = side_of_a_cell(game), game.centre(5, 5)
    Fingers(game).slide([(x - 40, y), (x - 70, y)], [(x + 40, y), (x + 70, y)])
    assert side_of_a_cell(game) == pytest.approx(side * 1.75, rel=0.05)
    assert game.centre(5, 5) == pytest.approx([x, y], abs=3)
    assert game.page.evaluate("visualViewport.scale") == 1 and game.cells("[data-mark='#']") == []
    for _ in range(5):
        game.button("Zoom out").dispatch_event("click")
    assert game.section.get_by_role("grid").bounding_box()["width"] < 390
