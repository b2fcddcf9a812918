"""Ideas, styles, needed techniques and the shape of a solution, in every kind."""

from dataclasses import replace

import pytest

from nuripress import WorkError, explain, generate
from nuripress.kinds.interfaces.dice import Dice
from nuripress.kinds.operations import making
from nuripress.kinds.operations.needs import is_needed
from nuripress.kinds.operations.shaping import PathBounds, path_bounds, shortfall
from nuripress.kinds.registry import kind_named
from nuripress.kinds.shared.grading import Grader
from nuripress.puzzle import Level
from nuripress.recipe import Idea, Recipe, Theme
from tests.kinds.all_kinds import every_kind


def made(recipe, count):
    return [making.make(recipe, bytes([seed]) * 32) for seed in range(count)]


def with_composer(monkeypatch, name, **parts):
    kind = kind_named(name)
    monkeypatch.setattr(kind.parts, "composer", replace(kind.parts.composer, **parts))


def test_dice_are_the_same_everywhere_and_fair():
    dice = Dice(b"seed")
    assert [dice.below(1000) for _ in range(4)] == [735, 527, 739, 228]
    throws = [dice.weighted({"a": 1, "never": 0, "b": 3}) for _ in range(2000)]
    assert "never" not in throws and 430 < throws.count("a") < 570
    assert {dice.between(2, 4) for _ in range(50)} == {2, 3, 4}


def test_an_idea_that_is_not_met_gives_way_to_another(monkeypatch):
    tuning = kind_named("full").parts.composer.tuning
    with_composer(
        monkeypatch,
        "full",
        draw_idea=lambda recipe, dice, failed: Idea("third" if failed == 2 else "hopeless"),
        tuning=lambda recipe: replace(
            tuning(recipe), idea_steps=1 if recipe.idea == Idea("hopeless") else None
        ),
    )
    (record,) = generate("full", 7, code="a")
    assert (record.origin.idea, record.extra) == ("third", {})


def test_all_ideas_share_one_budget(monkeypatch):
    tuning = kind_named("full").parts.composer.tuning
    with_composer(
        monkeypatch,
        "full",
        draw_idea=lambda *_: Idea("hopeless"),
        tuning=lambda recipe: replace(tuning(recipe), max_steps=40),
    )
    with pytest.raises(WorkError, match="not found in 40 steps"):
        made(Recipe("full", 10, 10), 1)


@pytest.mark.parametrize("name", ["pento", "tapa-islands", "word", "double"])
@pytest.mark.parametrize("idea", ["half-turn", "mirror"])
def test_a_variant_with_an_idea_is_symmetric(monkeypatch, name, idea):
    with_composer(monkeypatch, name, draw_idea=lambda *_: Idea(idea))
    (record,) = made(Recipe(name, 8, 7), 1)
    cells = {cell for cell, _ in record.puzzle.given()}
    assert cells == {(6 - row if idea == "half-turn" else row, 7 - column) for row, column in cells}


def test_only_varied_variants_draw_ideas():
    def ideas(style):
        return [each.origin.idea for each in generate("pento", 8, count=24, code="a", style=style)]

    assert set(ideas("plain")) == {None}
    assert 10 <= ideas("varied").count(None) <= 21


@every_kind
def test_the_rest_of_the_ladder_cannot_finish_without_the_needed_technique(kind):
    (record,) = generate(
        kind.name, 7, code="a", needs="near-pool" if kind.name != "nurimeizu" else "white-block"
    )
    name = record.origin.options["needs"]
    assert name in {step.technique for step in explain(record).deductions}
    grader = Grader(kind.parts.techniques, record.puzzle, record.difficulty)
    grader.state.barred = 1 << kind.ladder.index(kind.technique_named(name))
    assert grader.grade() is None


def test_most_puzzles_do_not_need_a_given_technique():
    kind, recipe = kind_named("full"), Recipe("full", 7, 7, Level.HARD)
    assert not all(is_needed(kind, "no-shape", each.puzzle) for each in made(recipe, 6))
    ordered = made(replace(recipe, theme=Theme(needs="no-shape")), 6)
    assert all(is_needed(kind, "no-shape", each.puzzle) for each in ordered)


@every_kind
def test_subsumed_techniques_are_on_the_ladder(kind):
    assert set(kind.parts.techniques.subsumed) <= {step.name for step in kind.ladder}


def test_a_subsumed_technique_is_once_the_only_one_so_easy():
    kind = kind_named("pento")
    (record,) = generate("pento", 8, code="a", needs="island-exit")
    needed, grader = (
        kind.technique_named("island-exit"),
        Grader(kind.parts.techniques, record.puzzle),
    )
    as_easy = [step != needed and step.effort <= needed.effort for step in kind.ladder]
    barred, steps = sum(1 << at for at, easy in enumerate(as_easy) if not easy), []
    while grader.gets_stuck(barred):
        steps.append(next(grader.steps()))
    assert needed in steps


def test_shaping_mends_the_worst_solutions(monkeypatch):
    recipe = Recipe("full", 10, 10, Level.HARD)
    bounds = path_bounds(recipe, kind_named("full").parts.composer.tuning(recipe))

    def poor():
        return sum(shortfall(each.puzzle, recipe.level, bounds) > 0 for each in made(recipe, 60))

    shaped = poor()
    monkeypatch.setattr(making, "shaped", lambda recipe, tuning, runner, record, proved: record)
    assert 2 * shaped < poor()


@pytest.mark.parametrize("name", ["nurikabe", "nurimeizu", "pento", "tapa-islands", "word", "full"])
def test_a_gentle_puzzle_keeps_several_steps_open(name):
    for record in made(Recipe(name, 7, 7, Level.EASY, Theme(style="gentle")), 3):
        assert shortfall(record.puzzle, Level.EASY, PathBounds(open_steps=2)) == 0


def test_other_puzzles_often_leave_one_step():
    records = made(Recipe("tapa-islands", 7, 7, Level.EASY, Theme(style="plain")), 8)
    assert any(shortfall(each.puzzle, Level.EASY, PathBounds(open_steps=2)) for each in records)


@pytest.mark.parametrize("name", ["tapa-islands", "word", "full", "double"])
def test_a_gentle_variant_has_nothing_over_five(name):
    (record,) = made(Recipe(name, 8, 8, Level.EASY, Theme(style="gentle")), 1)
    clues = [clue if isinstance(clue, tuple) else (clue,) for _, clue in record.puzzle.given()]
    assert max(map(len, record.puzzle.words) if name == "word" else map(max, clues)) <= 5


@pytest.mark.parametrize("name", ["near-block", "every-shape"])
def test_a_technique_that_drafts_try_only_on_what_has_changed_can_be_needed(name):
    (record,) = generate("nurikabe", 8, code="a", needs=name)
    assert name in {step.technique for step in explain(record).deductions}
