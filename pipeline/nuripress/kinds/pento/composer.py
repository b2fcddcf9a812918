"""Composes a Nurikabe Pento from a good mix of the twelve shapes."""

from nuripress.engine.board import Board, shape_for
from nuripress.engine.draft import clue_digest, load_clues, revise, sketch, style_penalty
from nuripress.engine.geometry import block_cells, spread, touched_blocks
from nuripress.engine.kernel import kernel
from nuripress.engine.memory import Ref
from nuripress.engine.random import Random, any_of, below, between, chance, scrambled
from nuripress.engine.view import View, cells_of
from nuripress.kinds.interfaces.parts import Composed, Composer, Tuning, painted_rows, puzzle_with
from nuripress.kinds.pento.position import (
    AREA,
    LETTERS,
    Pento,
    Table,
    from_table,
    table_for,
    to_table,
)
from nuripress.kinds.shared.pieces.drafts import (
    NO_PLOT,
    PieceDraft,
    add_plot,
    clue_cells,
    complete,
    keep_symmetry,
    lay,
    layout_penalty,
    loosen,
    move_clue,
    plot_near,
    relay,
    spot_to_revise,
)
from nuripress.kinds.shared.pieces.footprints import footprint, load_at
from nuripress.kinds.shared.pieces.position import add_piece
from nuripress.kinds.shared.placement import NO_SYMMETRY, images
from nuripress.kinds.shared.symmetric import lone_clues, symmetries, symmetry_of
from nuripress.recipe import Recipe

_SHAPES = len(LETTERS)
_LETTERS_TRIED = 6


class PentoDraft(PieceDraft):
    table: Ref[Table]
    fewest: int
    most: int
    """Bounds on the number of pentominoes."""


@sketch.register
def _sketch(draft: PentoDraft, random: Random) -> bool:
    draft.plots.resize(0)
    draft.land = draft.inside.none()
    count = between(random, draft.fewest, draft.most)
    for number in range(count - (count & 1 if draft.symmetry != NO_SYMMETRY else 0)):
        add_plot(draft, below(random, _SHAPES))
        complete(draft, random, number)
        keep_symmetry(draft, random)
    return True


@revise.register
def _revise(draft: PentoDraft, random: Random, focus: Board) -> bool:
    spot = spot_to_revise(draft, random, focus)
    number = plot_near(draft, random, spot, NO_PLOT)
    if number != NO_PLOT and chance(random, 3):
        return move_clue(draft, random, number)
    other = plot_near(draft, random, spot, number) if chance(random, 60) else NO_PLOT
    land = draft.land
    relay(draft, random, number, other)
    for number in range(len(draft.plots)):
        if not draft.plots[number].cells:
            complete(draft, random, number)
    keep_symmetry(draft, random)
    return draft.land != land


@loosen.register
def _loosen(draft: PentoDraft, random: Random, number: int) -> None:
    draft.plots[number].cells = draft.inside.none()


@lay.register
def _lay(draft: PentoDraft, random: Random, number: int, room: Board, pools: Board) -> None:
    plot = draft.plots[number]
    wanted = block_cells(pools) & room
    near = wanted & spread(spread(plot.clue))
    spot = any_of(random, near if near and chance(random, 70) else wanted if wanted else room)
    if draft.symmetry != NO_SYMMETRY and chance(random, 80):
        lone = lone_clues(draft, draft.symmetry, clue_cells(draft) - plot.clue)
        facing = images(draft, draft.symmetry, lone) & room
        spot = (
            any_of(random, facing & plot.clue if facing & plot.clue else facing) if facing else spot
        )
    for _ in range(_LETTERS_TRIED if spot else 0):
        plot.label = _rare_letter(draft, random, number)
        plot.cells = _best_placement(draft, random, plot.label, spot.first(), room, pools)
        if plot.cells:
            break
    plot.sites = plot.cells


@kernel
def _rare_letter(draft: PentoDraft, random: Random, number: int) -> int:
    """Any letter, but seldom one that another plot has."""
    used = 0
    for other in range(len(draft.plots)):
        used |= (other != number) << draft.plots[other].label
    letter = below(random, _SHAPES)
    return below(random, _SHAPES) if used >> letter & 1 else letter


@kernel
def _best_placement(
    draft: PentoDraft, random: Random, letter: int, cell: int, room: Board, pools: Board
) -> Board:
    room, pools = to_table(room, cell), to_table(pools, cell)
    best, best_score = room.none(), -1
    for shape in draft.table.pentominoes[letter].placements:
        if not shape - room:
            score = 4 * (touched_blocks(shape) & pools).count() + below(random, 8)
            if score > best_score:
                best, best_score = shape, score
    return from_table(best, cell)


@style_penalty.register
def _style_penalty(draft: PentoDraft) -> int:
    """A good mix: one repeat in six at most, while shapes last, and none far above its share."""
    count = len(draft.plots)
    total = min(count - count // 6, _SHAPES - 1)
    uses = excess = 0
    for plot in draft.plots:
        earlier = uses >> (4 * plot.label) & 15
        uses += (earlier < 15) << (4 * plot.label)
        total -= earlier == 0
        excess += earlier > (count + _SHAPES - 1) // _SHAPES
    return max(0, total) + excess + layout_penalty(draft, AREA * count)


@clue_digest.register
def _clue_digest(draft: PentoDraft) -> int:
    digest = 0
    for plot in draft.plots:
        digest ^= scrambled(plot.label << 12 | plot.clue.first())
    return digest


@load_clues.register
def _load_clues(draft: PentoDraft, position: Pento) -> None:
    position.table = draft.table
    position.pieces.resize(0)
    for plot in draft.plots:
        add_piece(position, plot.clue.first(), plot.label)


def _configure(recipe: Recipe, draft: View) -> None:
    draft.table = table_for(shape_for(recipe.width, recipe.height))
    draft.symmetry = symmetry_of(recipe)
    draft.fewest = -(-load_at(recipe.width, recipe.height, 45) // footprint(AREA))
    draft.most = max(draft.fewest, load_at(recipe.width, recipe.height, 100) // footprint(AREA))


def _tuning(recipe: Recipe) -> Tuning:
    cells = recipe.width * recipe.height
    return Tuning(
        patience=cells * cells // 4,
        max_steps=20_000_000,
        temperature=80,
        use_penalty=3,
        idea_steps=3000 * cells,
    )


def _read(recipe: Recipe, draft: View) -> Composed:
    clues = {cells_of(plot.clue)[0]: LETTERS[plot.label] for plot in draft.plots}
    sea = [inside & ~land for inside, land in zip(draft.inside, draft.land, strict=True)]
    return puzzle_with(recipe, clues), painted_rows(sea, recipe.width, recipe.height)


COMPOSER = Composer(PentoDraft, _configure, _tuning, _read, draw_idea=symmetries(25, 144))
