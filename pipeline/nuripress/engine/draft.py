"""What the annealer asks of a kind: a draft struct, and these hooks registered for it."""

from functools import singledispatch

from nuripress.engine.board import Board
from nuripress.engine.findings import Findings
from nuripress.engine.kernel import kernel
from nuripress.engine.memory import Struct
from nuripress.engine.position import Position, open_cells
from nuripress.engine.random import Random


class Draft(Struct):
    """An answer with its clues. A kind's subclass adds those, and the theme that Python sets."""

    width: int
    height: int
    inside: Board


@kernel
@singledispatch
def sketch(draft: Draft, random: Random) -> bool:
    """Start again with a valid answer and clues that fit it, in any style; or fail.

    Only the annealer may try again, since it counts steps and an idea can be hopeless.
    """
    raise NotImplementedError


@kernel
@singledispatch
def revise(draft: Draft, random: Random, focus: Board) -> bool:
    """Make a small change in or near `focus`. False if it made none, or an invalid one."""
    raise NotImplementedError


@kernel
@singledispatch
def style_penalty(draft: Draft) -> int:
    """How far the draft is from its style and theme. Zero is good enough to print."""
    return 0


@kernel
@singledispatch
def ease(draft: Draft) -> bool:
    """Allow a draft that is stuck to stray further from its style. False if it may not."""
    return False


@kernel
@singledispatch
def penalised_cells(draft: Draft) -> Board:
    """The cells where the blemishes lie, as far as they have a place."""
    return draft.inside.none()


@kernel
@singledispatch
def load_clues(draft: Draft, position: Position) -> None:
    """Write the draft's clues into a position, ready for `set_up`."""
    raise NotImplementedError


@kernel
@singledispatch
def clue_digest(draft: Draft) -> int:
    """A hash of all that is printed, which spares solving the same clues again. Zero for none."""
    return 0


@kernel
@singledispatch
def expect_answer(draft: Draft, found: Findings) -> None:
    """Narrow `may_paint` and `may_whiten` to the draft's answer."""


@kernel
@singledispatch
def disturbed(draft: Draft, before: Draft) -> Board:
    """The cells whose steps a revision may have spoilt directly. See `trail`."""
    return draft.inside


@kernel
@singledispatch
def note_resumed(position: Position, doubted: Board) -> None:
    """Let a position save work: but for these cells, it stands where the techniques stopped."""


@kernel
@singledispatch
def revision_focus(position: Position) -> Board:
    """Where a revision may help, once the techniques have stopped."""
    return open_cells(position)


@kernel
@singledispatch
def note_stall(draft: Draft, position: Position) -> None:
    """Let a draft remember more than one focus of where the techniques stopped."""


@kernel
@singledispatch
def missing_steps(draft: Draft, position: Position) -> int:
    """Once the techniques have stopped: how many more steps of some sort the kind wants."""
    return 0
