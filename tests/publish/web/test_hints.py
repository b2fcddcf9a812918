"""Hints and lessons, which are the engine's own steps."""

import pytest
from markupsafe import Markup

from nuripress.kinds.operations.explaining import explain
from nuripress.kinds.operations.moments import moments
from nuripress.publish.shared import lessons as teaching
from nuripress.publish.web import pages
from nuripress.publish.web.pages import Web
from nuripress.puzzle import Level
from nuripress.wording.files import load_wording
from tests.publish.web.playing import EXAMPLES, grids_of
from tests.samples import SAMPLES, every_kind

PRESS_HINT = """(section, most) => {
  const said = [];
  while (said.length < most && section.dataset.state !== "solved") {
    section.querySelector("[data-action=hint]").click();
    said.push(section.querySelector(".status").textContent);
  }
  return said;
}"""
BARE = "comes from the answer"


@every_kind
@pytest.mark.parametrize("records", [SAMPLES, EXAMPLES], ids=["sample", "example"])
def test_hints_alone_finish_it(play, kind, records):
    game = play(records[kind], answers=True)
    said = game.section.evaluate(PRESS_HINT, 400)
    sentences = {step.text for step in explain(records[kind].puzzle).deductions}
    assert said[-1] == "Solved!"
    assert set(said[0::4]) == {"Everything so far is right."}
    assert all(line.startswith("Look around row") for line in said[1::4])
    assert set(said[2::4]) <= sentences


@every_kind
def test_hints_finish_it_from_a_solvers_own_marks_and_repeat_none(play, kind):
    record = EXAMPLES[kind]
    game = play(record, answers=True)
    # Double's second grid is begun in the first.
    for row, column, mark in [*game.entries(grids_of(record.answer)[-1])][::-2]:
        if mark == "#":
            game.click(row, column)
    assert game.section.evaluate(PRESS_HINT, 1)[0].endswith("Everything so far is right.")
    while game.status != "Solved!":
        before = game.marks
        said = game.section.evaluate(PRESS_HINT, 4)
        assert BARE not in said[1]
        assert game.marks != before or kind == "word"


def test_each_stage_gives_away_a_little_more(play):
    record = EXAMPLES["nurikabe"]
    step, width = explain(record.puzzle).deductions[0], record.puzzle.width
    game = play(record, answers=True)
    game.button("Hint").click()
    assert game.section.locator(".ring-look, .ring-move").count() == 0
    game.button("Where next?").click()
    assert game.section.locator(".ring-look").count() == len(step.because)
    assert game.section.locator(".ring-move").count() == 0
    game.button("Explain").click()
    assert game.status == step.text and game.cells(".cell:not([data-mark=''])") == []
    game.button("Make the move").click()
    assert game.cells("[data-mark='#']") == sorted(r * width + c for r, c in step.paint)
    game.button("Undo").click()
    assert game.status == "" and game.cells(".cell:not([data-mark=''])") == []


def test_a_mistake_leads_back_to_the_last_right_position(play):
    game = play(SAMPLES["nurikabe"], answers=True)
    for cell in [(0, 1), (1, 2), (0, 2)]:
        game.click(*cell)
    game.button("Hint").click()
    assert game.status == "1 cell is marked wrongly." and game.cells(".wrong") == []
    game.button("Go back to when it was right").click()
    assert game.marks[:2] == ["_#___", "_____"]
    for name in ("Redo", "Redo", "Hint", "Show where"):
        game.button(name).click()
    assert game.cells(".wrong") == [7]
    game.button("Clear what is wrong").click()
    assert game.marks[:2] == ["_##__", "_____"]


def test_a_later_step_is_taken_only_if_its_premises_are_marked(play, monkeypatch):
    steps = [
        {"level": 2, "text": "Hard.", "because": [0], "marks": [[1, "#"]]},
        {"level": 2, "text": "Harder.", "because": [0], "marks": [[2, "#"]]},
        {"level": 0, "text": "Easy.", "because": [2], "marks": [[3, "#"]]},
    ]
    monkeypatch.setattr(pages, "hints_for", lambda *_: steps)
    game = play(SAMPLES["nurikabe"], answers=True)
    assert game.section.evaluate(PRESS_HINT, 3)[-1] == "Hard."
    game.button("Close").click()
    game.click(0, 2)
    assert game.section.evaluate(PRESS_HINT, 3)[-1] == "Easy."


@pytest.mark.parametrize("kind", ["nurimeizu", "word", "double"])
def test_where_the_techniques_give_out_a_hint_says_so_and_gives_a_cell(play, monkeypatch, kind):
    monkeypatch.setattr(pages, "hints_for", lambda *_: [])
    said = play(SAMPLES[kind], answers=True).section.evaluate(PRESS_HINT, 200)
    assert BARE in said[2] and said[-1] == "Solved!"


def lessons(cases):
    web = Web(load_wording())
    players = [web.lesson(moment, f"at-{at}") for at, moment in enumerate(cases)]
    files = {"script": web.script, "style": web.style(), "icon": ""}
    return web.render("single.html", title="Lessons", players=[*map(Markup, players)], **files)


def test_a_lesson_starts_at_its_position_and_ends_with_its_step(play):
    record = EXAMPLES["nurikabe"]
    steps = explain(record.puzzle).deductions
    game = play(record, html=lessons(moments(record, [3])))
    game.page.evaluate("addEventListener('nuripress:solved', event => window.heard = event.detail)")
    start = game.marks
    painted = [cell for step in steps[:3] for cell in step.paint]
    assert "".join(start).count("#") == len(painted) > 0
    game.click(*painted[0])
    assert game.marks == start
    cell = (steps[3].paint + steps[3].white)[0]
    game.click(*cell, button="right" if steps[3].paint else "left")
    assert game.status == "1 cell is marked wrongly."
    game.button("Clear what is wrong").click()
    for cells, button in ((steps[3].paint, "left"), (steps[3].white, "right")):
        for cell in cells:
            game.click(*cell, button=button)
    assert game.status == f"That is the step. {steps[3].text}"
    assert game.page.evaluate("[heard.lesson, localStorage.length]") == [True, 0]


@every_kind
def test_every_technique_makes_a_lesson(play, kind):
    cases, _ = teaching.walk_through(kind)
    cases += [case for level in Level for case in teaching.lessons(kind, level)]
    game = play(EXAMPLES[kind], html=lessons(cases))
    states = game.page.locator(".puzzle").evaluate_all(
        """all => all.map(lesson => [1, 2, 3].map(() => {
             const state = lesson.dataset.state;
             lesson.querySelector(".choices button:last-child")?.click();
             return state;
           }))"""
    )
    assert states == [["playing", "playing", "solved"]] * len(cases)


def test_a_step_that_only_names_a_word_is_made_by_choosing_it(play):
    record = EXAMPLES["word"]
    steps = explain(record.puzzle).deductions
    at = next(at for at, step in enumerate(steps) if step.technique == "only-word")
    word = steps[at].facts["word"]
    other = next(each for each in record.puzzle.words if each != word)
    game = play(record, html=lessons(moments(record, [at])))
    game.button(other).click()
    assert game.status == f"It is not {other}. Try another."
    game.button(word).click()
    assert game.status.startswith("That is the step.")
    row, column = steps[at].facts["row"], steps[at].facts["column"]
    following = play(record, html=lessons(moments(record, [at + 1])))
    assert f"{word} runs through row {row}, column {column}." in following.status
