"""Tells a theme that the generator cannot meet from one that is only slow.

No table can list every such theme, so the first draws of a run are watched. They are given up once
they have done some seconds' work, counted in steps, and their drafts have been too many or too far
from a puzzle. A slow theme is not given up, since its drafts are few or come close.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from nuripress.engine.board import shape_for
from nuripress.engine.view import View
from nuripress.errors import InputError, WorkError
from nuripress.kinds.operations import making
from nuripress.kinds.registry import kind_named
from nuripress.puzzle import Level, Record
from nuripress.recipe import THEMES, Recipe, Theme

TRIAL_WORK = 5_500_000_000
ADVICE_WORK = 1_200_000_000
"""Both are in the units of `Tuning.step_work`."""
ENOUGH_DOUBT = 500
"""The drafts thrown away, times the cells that the best of them left open."""
ENOUGH_DOUBT_OF_A_NEED = 20
"""A draft that lacks only a needed technique looks close to a puzzle, however far it is."""


class GivenUpError(WorkError):
    """The trial found no puzzle, and no sign of one. That proves nothing."""


class _TrialWatch:
    """Adds up the work and the drafts of some draws, and stops them when it has seen enough."""

    def __init__(self, recipe: Recipe, least_work: int, least_doubt: int) -> None:
        self._tuning = kind_named(recipe.kind).parts.composer.tuning(recipe)
        if recipe.theme.needs and recipe.level.rank >= Level.HARD.rank:
            # Each stall is looked at again with every technique, the costly ones included.
            self._tuning = replace(self._tuning, test_work=4 * self._tuning.test_work)
        self._least_work, self._least_doubt = least_work, least_doubt
        self._work = self._drafts = 0
        self._fewest_open = recipe.width * recipe.height

    def __call__(self, state: View, steps: int, tests: int) -> None:
        self._work += steps * self._tuning.step_work + tests * self._tuning.test_work
        if state.steps >= state.give_up_at:
            self._drafts += not state.eased
            self._fewest_open = max(1, min(self._fewest_open, state.lowest))
        # One draft says little, however far it was from a puzzle.
        doubt = max(0, self._drafts - 1) * self._fewest_open
        if self._work >= self._least_work and doubt >= self._least_doubt:
            raise GivenUpError


def try_out(recipe: Recipe, seeds: Iterable[bytes]) -> Record:
    """As `make` with the first seed; but GivenUpError, if none of the seeds gives a puzzle soon."""
    doubt = ENOUGH_DOUBT_OF_A_NEED if recipe.theme.needs else ENOUGH_DOUBT
    watch, failure = _TrialWatch(recipe, TRIAL_WORK, doubt), None
    for seed in seeds:
        try:
            record = making.make(recipe, seed, watch)
        except GivenUpError:
            break
        except WorkError as error:
            failure = failure or error
        else:
            if failure:
                raise failure
            return record
    raise GivenUpError(
        f"this generator finds none with this theme, though some may exist. {_advice(recipe)}"
    )


def _advice(recipe: Recipe) -> str:
    """Single changes that have just been seen to give a puzzle, if there are any."""
    changes, mends = dict(_changes(recipe)), []
    for change, changed in changes.items():
        # With no theme left, there is no need to wait for an idea.
        theme = changed.theme if changed.theme.wishes() else Theme(style="plain")
        with suppress(InputError, WorkError):
            watch = _TrialWatch(changed, ADVICE_WORK // len(changes), 0)
            making.make(replace(changed, theme=theme), bytes(32), watch)
            mends.append(change)
    if mends:
        return f"It finds one {', or '.join(mends)}."
    more = "more and longer words" if recipe.theme.words else "a looser theme"
    return f"Try {more}, another level or another size."


def _changes(recipe: Recipe) -> Iterator[tuple[str, Recipe]]:
    for key in recipe.theme.wishes():
        theme = replace(recipe.theme, **{key: THEMES[key].default})
        yield f"without `{key}`", replace(recipe, theme=theme)
    for level in () if recipe.theme.needs else Level:
        # The level is all that is left to choose of a layout.
        if abs(level.rank - recipe.level.rank) in ((1, 2, 3) if recipe.theme.layout else (1,)):
            yield f"at the level {level}", replace(recipe, level=level)
    for step in () if recipe.theme.layout else (-1, 2):
        other = replace(recipe, width=recipe.width + step, height=recipe.height + step)
        # Another board's kernels might have to be compiled first.
        if shape_for(other.width, other.height) == shape_for(recipe.width, recipe.height):
            yield f"at {other.width}x{other.height}", other
