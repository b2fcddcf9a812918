"""The first sketch of some islands, and the ways from a recipe to it and from it to a position."""

from nuripress.engine.anneal import load_clues, sketch
from nuripress.engine.random import Random
from nuripress.engine.view import View
from nuripress.kinds.shared.islands.draft import IslandDraft, reclue
from nuripress.kinds.shared.islands.position import ANY_SIZE, Islands, add_clue
from nuripress.kinds.shared.islands.style import draw_style
from nuripress.kinds.shared.placement import SYMMETRIES
from nuripress.kinds.shared.sea.drafts import grow_sea
from nuripress.recipe import Recipe


@sketch.register
def _sketch(draft: IslandDraft, random: Random) -> None:
    draw_style(draft, random)
    draft.sea = grow_sea(random, draft.inside, draft.width * draft.height * 58 // 100)
    draft.clue_cells = draft.hidden = draft.inside.none()
    draft.clues.resize(0)
    reclue(draft, random, draft.inside)


@load_clues.register
def _load_clues(draft: IslandDraft, position: Islands) -> None:
    position.islands.resize(0)
    for clue in draft.clues:
        add_clue(position, clue.cell, ANY_SIZE if draft.hidden.has(clue.cell) else clue.size)


def configure(recipe: Recipe, draft: View) -> None:
    theme = recipe.theme
    draft.level = recipe.level.rank
    draft.symmetry = SYMMETRIES[theme.symmetry]
    draft.hidden_wanted = theme.hidden
    draft.sizes_allowed = sum(1 << size for size in set(theme.clues or ()))
