"""A hopeless theme ends early, and a trial changes nothing else."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from nuripress.batch.run import KEEP_TRYING_VARIABLE, UnmetThemeError, make_records
from nuripress.errors import WorkError
from nuripress.kinds.operations import making, trial
from nuripress.puzzle import Level
from nuripress.recipe import Recipe, Theme

HOPELESS = Recipe("nurikabe", 6, 6, theme=Theme(symmetry="point", clues=(3,)))
THEMED = Recipe("nurikabe", 7, 7, Level.EASY, Theme(symmetry="point"))
RUSSIAN = ("ДОМ", "ЖУК", "КОТ", "ЛУК", "МАК", "МИР", "РОТ", "САД", "СОК", "СОН")


def refusal(recipe, workers=1):
    with pytest.raises(UnmetThemeError) as error:
        list(make_records(recipe, "a", 2, workers=workers))
    return str(error.value)


@pytest.fixture
def short_trial(monkeypatch):
    monkeypatch.setenv("NURIPRESS_START_METHOD", "fork")
    monkeypatch.setattr(trial, "TRIAL_WORK", trial.TRIAL_WORK // 50)
    monkeypatch.setattr(trial, "ADVICE_WORK", trial.ADVICE_WORK // 4)


@pytest.mark.parametrize(
    ("recipe", "mend"),
    [
        (HOPELESS, "without `symmetry`"),
        (Recipe("nurikabe", 5, 5, Level.HARD, Theme(clues=(1, 30))), "without `clues`"),
        (Recipe("word", 8, 8, Level.EASY, Theme(words=RUSSIAN)), "without `words`"),
    ],
)
def test_a_hopeless_theme_is_given_up_with_a_change_that_works(short_trial, recipe, mend):
    message = refusal(recipe)
    assert "this generator finds none" in message
    assert mend in message


def test_workers_have_no_say_in_a_refusal(short_trial):
    assert refusal(HOPELESS, workers=2) == refusal(HOPELESS)


def test_a_trial_changes_no_puzzle(monkeypatch):
    tried = list(make_records(THEMED, "a", 3, workers=1))
    monkeypatch.setenv(KEEP_TRYING_VARIABLE, "1")
    assert list(make_records(THEMED, "a", 3, workers=1)) == tried


def test_a_failed_first_draw_stays_a_gap(monkeypatch):
    expected = list(make_records(THEMED, "a", 2, start=1, workers=1))
    make, seeds = making.make, []

    def unlucky(recipe, seed, *watch):
        seeds.append(seed)
        if seed == seeds[0]:
            raise WorkError("no luck")
        return make(recipe, seed, *watch)

    monkeypatch.setattr(making, "make", unlucky)
    assert list(make_records(THEMED, "a", 2, workers=1)) == expected


@pytest.mark.parametrize(
    ("recipe", "known", "variable"),
    [
        (replace(THEMED, theme=Theme()), {}, "0"),
        (THEMED, {"start": 1}, "0"),
        (THEMED, {"met_before": True}, "0"),
        (THEMED, {}, "1"),
    ],
)
def test_what_is_never_on_trial(monkeypatch, recipe, known, variable):
    monkeypatch.setattr(trial, "TRIAL_WORK", 0)
    monkeypatch.setattr(trial, "ENOUGH_DOUBT", 0)
    monkeypatch.setattr(trial, "ADVICE_WORK", 0)
    refusal(THEMED)
    monkeypatch.setenv(KEEP_TRYING_VARIABLE, variable)
    assert len(list(make_records(recipe, "a", 1, workers=1, **known))) == 1


@pytest.mark.parametrize(
    ("left_open", "goes_on"), [([300], True), ([40, 2, *[90] * 100], True), ([300] * 3, False)]
)
def test_few_or_close_drafts_keep_a_slow_search_going(monkeypatch, left_open, goes_on):
    def make(recipe, seed, watch):
        for lowest in left_open:
            watch(SimpleNamespace(steps=1, give_up_at=1, eased=False, lowest=lowest), 10**9, 0)
        return "made"

    monkeypatch.setattr(making, "make", make)
    large = replace(THEMED, width=20, height=20)
    if goes_on:
        assert trial.try_out(large, [b""]) == "made"
    else:
        with pytest.raises(trial.GivenUpError):
            trial.try_out(large, [b""])
