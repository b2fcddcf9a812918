"""The aids, the timer, the finish and what is kept."""

import json

import pytest

from nuripress.publish.web.pages import save_key
from tests.publish.web.playing import grids_of
from tests.samples import FIXTURES, SAMPLES

NURIKABE = SAMPLES["nurikabe"]
RELEASE_1_KEYS = {
    "nurikabe": "3f3ed0465e349c05a8eabb46357ec895",
    "nurimeizu": "423b416cd16fb7b3647d164e268277b5",
    "tapa-islands": "6314f0465499f861ea4ce0d798c252d5",
    "word": "ebca0aa867d342e4d6508d4002cf06f1",
}


def keep(game, key, save):
    game.page.evaluate("([k, v]) => localStorage.setItem(k, v)", [key, json.dumps(save)])


def test_islands_are_counted_and_dimmed_until_that_is_turned_off(play):
    game = play(NURIKABE)
    game.click(1, 2, button="right")
    assert game.section.locator(".count").all_text_contents() == ["2"]
    game.tick("Count the cells")
    assert game.section.locator(".count").count() == 0
    for cell in [(0, 2), (1, 1), (1, 3), (2, 0), (2, 3), (3, 1), (3, 2)]:
        game.click(*cell)
    assert game.cells(".finished") == [7, 11, 12]
    game.tick("Dim the clues")
    game.page.reload()
    assert game.cells(".finished") == []


def test_a_broken_rule_is_shown_at_once_if_that_is_chosen(play):
    game = play(NURIKABE)
    game.click(2, 3, button="right")
    assert game.status == ""
    game.tick("Show a broken rule")
    assert game.cells(".wrong") == [12, 13, 18]
    game.button("Undo").click()
    assert game.status == ""


def test_a_trial_outlasts_a_reload_and_is_kept_or_discarded(play):
    game = play(NURIKABE)
    game.click(0, 1)
    for outcome, row in (("Discard", "_#___"), ("Keep", "__#__")):
        game.button("Try something").click()
        game.click(0, 1)
        game.click(0, 2)
        game.page.reload()
        assert game.cells(".tried") == [1, 2]
        game.button(outcome).click()
        assert game.marks[0] == row and game.cells(".tried") == []


def test_the_timer_pauses_and_hides_and_the_finish_has_its_time(play):
    game = play(NURIKABE, permissions=["clipboard-read", "clipboard-write"])
    page, timer = game.page, game.section.locator(".timer")
    page.clock.install(time="2027-03-01T12:00:00")
    page.reload()
    page.clock.pause_at("2027-03-01T12:30:00")
    for key, day in (("a", "2027-02-28"), ("b", "2027-02-27"), ("c", "2027-02-25")):
        keep(game, f"nuripress:1:{key}", {"marks": [], "solvedOn": day})
    game.click(0, 0, button="right")
    page.clock.run_for(65_000)
    timer.click()
    page.clock.run_for(30_000)
    assert timer.locator(".time").text_content() == "1:05"
    assert not game.section.locator(".playable").is_visible()
    game.button("Resume").click()
    game.tick("Show the timer")
    assert not timer.is_visible()
    page.clock.run_for(5_000)
    game.tick("Show the timer")

    page.evaluate("""addEventListener("nuripress:solved", ({target, detail}) => {
      target.querySelector("a.another").href = `#after-${Math.round(detail.seconds)}`;
    })""")
    game.point_at(grids_of(NURIKABE.answer), page.mouse.click)
    assert game.section.locator("dd:visible").all_text_contents() == ["1:10", "3"]
    link = game.section.get_by_role("link", name="Another like this")
    assert link.get_attribute("href") == "#after-70"
    game.button("Share").click()
    game.section.get_by_text("Copied.").wait_for()
    line = page.evaluate("navigator.clipboard.readText()")
    assert line.split() == "Nurikabe, Easy, 5 × 4: solved in 1:10, without hints.".split()  # noqa: SIM905


@pytest.mark.parametrize("kind", RELEASE_1_KEYS)
def test_marks_are_kept_under_release_1s_key(kind):
    assert save_key(SAMPLES[kind].puzzle) == RELEASE_1_KEYS[kind]


def test_marks_that_release_1_saved_are_there_and_its_finish_starts_no_streak(play):
    game = play(NURIKABE)
    marks = [mark.strip(".") for mark in "".join(NURIKABE.answer)]
    save = {"marks": marks, "past": [[[1, "", "#"]]]}
    keep(game, f"nuripress:1:{RELEASE_1_KEYS['nurikabe']}", save)
    game.page.reload()
    assert game.status == "Solved!" and game.section.locator("dd:visible").count() == 0
    game.button("Undo").click()
    assert game.marks[0] == "__###"


def assert_as_release_2_left_it(game):
    assert game.marks[0] == "_##__" and game.cells(".tried") == [2]
    assert game.section.locator(".timer .time").text_content().startswith("1:")
    game.button("Discard").click()
    assert game.marks[0] == "_#___"


def test_a_trial_a_time_and_the_aids_that_release_2_saved_are_there(play):
    game = play(NURIKABE)
    stored = json.loads(FIXTURES.with_name("release-2-local-storage.json").read_bytes())
    game.page.evaluate("stored => { Object.assign(localStorage, stored); }", stored)
    game.page.reload()
    assert_as_release_2_left_it(game)
    game.click(1, 2, button="right")
    assert game.section.locator(".count").count() == 0


def test_a_file_of_progress_in_format_1_loads(play):
    game = play(NURIKABE)
    game.section.locator("input[type=file]").set_input_files(
        FIXTURES.with_name("progress-format-1.json")
    )
    game.section.locator(".outcome", has_text="1 puzzle is loaded").wait_for(state="attached")
    assert_as_release_2_left_it(game)


def test_progress_goes_to_another_device_and_loses_nothing_there(play, tmp_path):
    here, there = play(NURIKABE), play(NURIKABE)
    here.click(0, 1)
    here.click(0, 2)
    there.click(3, 0)
    for game in (here, there):
        game.section.get_by_text("Your progress").click()
    with here.page.expect_download() as download:
        here.button("Save to a file").click()

    def load(path, outcome):
        with there.page.expect_file_chooser() as chooser:
            there.button("Load a file").click()
        chooser.value.set_files(path)
        there.section.locator(".outcome", has_text=outcome).wait_for()

    load(download.value.path(), "Progress on 1 puzzle is loaded.")
    assert there.marks == here.marks
    there.click(0, 3)
    load(download.value.path(), "already as far on")
    for text, outcome in (("{", "not a file of"), ('{"nuripress_progress": 2}', "a newer page")):
        (tmp_path / "other.json").write_text(text)
        load(tmp_path / "other.json", outcome)
    assert there.marks[0] == "_###_"
    there.button("Undo").click()
    there.button("Undo").click()
    assert there.marks == ["_____", "_____", "_____", "#____"]
