"""The parts by which a kind is solved, explained and made."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from nuripress.engine.ladder import SUPPOSITION_STEPS
from nuripress.engine.position import Position
from nuripress.engine.view import View, bits_of, cells_of
from nuripress.kinds.interfaces.dice import Dice
from nuripress.kinds.interfaces.scene import Scene
from nuripress.kinds.interfaces.technique import SUPPOSE, Flaw, Technique, in_order, register_ladder
from nuripress.puzzle import (
    PAINTED,
    UNDECIDED,
    WHITE,
    Answer,
    Cell,
    Cells,
    Clue,
    Deduction,
    Level,
    Puzzle,
    Record,
    Rows,
    Solution,
)
from nuripress.recipe import Idea, Recipe, Theme

Colouring = tuple[list[int], list[int]]
"""The painted cells of a layer and its white ones, as boards."""

_SIGNS = str.maketrans("10", PAINTED + WHITE)


def painted_rows(painted: Sequence[int], width: int, height: int) -> Rows:
    """A board of painted cells as an answer's rows."""
    bits = 1
    for row in painted[height - 1 :: -1]:
        bits = bits << width | row
    signs = bin(bits)[:2:-1].translate(_SIGNS)
    return tuple([signs[start : start + width] for start in range(0, len(signs), width)])


def _read_painting(puzzle: Puzzle, position: View) -> Answer:
    return painted_rows(position.painted, puzzle.width, puzzle.height)


def marked_layer(rows: Rows) -> Colouring:
    """What a part-solved grid paints and leaves white."""
    signs = [
        ((row, column), sign) for row, line in enumerate(rows) for column, sign in enumerate(line)
    ]
    painted = (cell for cell, sign in signs if sign == PAINTED)
    white = (cell for cell, sign in signs if sign not in (PAINTED, UNDECIDED))
    return bits_of(painted, len(rows)), bits_of(white, len(rows))


def layer_rows(puzzle: Puzzle, layer: View) -> Rows:
    """A layer as a part-solved grid."""
    signs = dict.fromkeys(cells_of(layer.painted), PAINTED)
    signs |= dict.fromkeys(cells_of(layer.white), WHITE)
    return tuple(
        "".join(signs.get((row, column), UNDECIDED) for column in range(puzzle.width))
        for row in range(puzzle.height)
    )


def _painting_so_far(record: Record, position: View) -> Answer:
    return layer_rows(record.puzzle, position)


def _first_layer(layers: View) -> tuple[Cells, Cells]:
    return tuple(cells_of(layers[0].painted)), tuple(cells_of(layers[0].white))


@dataclass(frozen=True)
class FallbackSolver:
    """Slower and stronger methods, which take over when probing has run for long enough."""

    after: int
    """The steps that probing gets first."""
    solve: Callable[[Puzzle, int | None], Solution]
    """Takes the steps that are left, or None for its own default."""


@dataclass(frozen=True)
class Solver:
    """How a kind's answers are counted, with the hooks of `engine.position`."""

    position: type[Position]
    load: Callable[[Puzzle, View], None]
    """Write the clues into a position, ready for `set_up`. `inside` is already set."""
    read_answer: Callable[[Puzzle, View], Answer] = _read_painting
    fallback: FallbackSolver | None = None
    step_cost: int = 1
    """Divides the default budget, for a kind whose steps take several times the usual."""


@dataclass(frozen=True, eq=False)
class Techniques:
    """How a kind is solved by hand. Making one registers its ladder with the engine."""

    position: type[Position]
    load: Callable[[Puzzle, View], None]
    steps: Sequence[Technique]
    flaws: Sequence[Flaw]
    supposition_steps: int = field(default=SUPPOSITION_STEPS, kw_only=True)
    """The most steps that may lie between a supposition and its contradiction."""
    last_resort: int = field(default=0, kw_only=True)
    """The same when all else has failed, with any cell supposed and any technique used."""
    easy_discount: int = field(default=1, kw_only=True)
    """Divides the effort of the easy steps in a puzzle above easy, where they are routine."""
    cells: Callable[[View], tuple[Cells, Cells]] = _first_layer
    """The cells to paint and to leave white, given a step's layers."""
    layers: Callable[[Any], Sequence[Colouring]] = lambda progress: [marked_layer(progress)]
    """The layers of a part-solved grid, which has the form of an answer."""
    colours: tuple[tuple[str, str], ...] = (("painted", "white"),)
    """What painted and white mean in each layer: keys under `colours` in the wording."""
    name_of: Callable[[Scene, Cell], object] = Scene.clue_at
    """What a sentence calls the island of the clue in a cell."""
    progress: Callable[[Record, View], Answer] = _painting_so_far
    """A position as a part-solved grid."""
    written: Callable[[Scene, View], Mapping[tuple[int, ...], str]] = lambda scene, layers: {}
    """What a step writes in cells, given its layers."""
    commit: Callable[[Puzzle, Any, Any], tuple[Answer, Deduction] | None] = lambda *_: None
    """For progress that fits only one arrangement of the answer, which is given after it: the
    progress with that choice made, and the step that makes it."""
    supposition_names: Callable[[Scene], Mapping[str, Any]] = lambda scene: {}
    """Further names for the line of a supposition."""
    subsumed: tuple[str, ...] = ()
    """The techniques that harder ones of their level always get round: see `operations.needs`."""
    known_route: Callable[[Technique, View], Sequence[Cell]] = lambda technique, position: ()
    """The cells known to lie on a route, if the technique reasons from them."""
    known_words: Callable[[Puzzle, View], Mapping[Cell, Sequence[Any]]] = lambda *_: {}
    """The word of each given letter that has one, with those that a grid cannot tell from it."""

    def __post_init__(self) -> None:
        register_ladder(self.position, self.ladder, self.flaws)

    @cached_property
    def ladder(self) -> tuple[Technique, ...]:
        return (*in_order(self.steps), SUPPOSE)


@dataclass(frozen=True)
class Tuning:
    """How a recipe is annealed. `engine.anneal.AnnealingSchedule` explains the fields."""

    patience: int
    max_steps: int
    temperature: int = 50
    style_temperature: int = 20
    mending: int = 0
    use_penalty: int = 8
    suppose_within: int = 120
    costly: bool = False
    resumes: int = 0
    step_work: int = 1000
    test_work: int = 50_000
    """What a revision costs, and what solving a draft does, in units of about a nanosecond."""
    drafted_at: Level | None = None
    """A lower level to anneal at, for a kind whose `read` then makes the puzzle harder."""
    open_steps: int = 3
    """How many steps a gentle puzzle keeps open."""
    idea_steps: int | None = None
    """The steps that the recipe's idea gets before another is drawn: by default an eighth."""


Composed = tuple[Puzzle, Answer]


def puzzle_with(recipe: Recipe, clues: Mapping[Cell, Clue], **fields: Any) -> Puzzle:
    """The puzzle of a recipe's kind and size that has these clues, and any rooms or words."""
    grid: list[list[Clue | None]] = [[None] * recipe.width for _ in range(recipe.height)]
    for (row, column), clue in clues.items():
        grid[row][column] = clue
    return Puzzle(recipe.kind, recipe.width, recipe.height, tuple(map(tuple, grid)), **fields)


@dataclass(frozen=True)
class Composer:
    """How a kind's puzzles are made, with the hooks of `engine.anneal`.

    For each puzzle `draw_idea` is called, and `tuning`, `configure` and `read` then find what it
    gave in `recipe.idea`. If that is not met within `Tuning.idea_steps`, another is drawn. All
    share the `max_steps` of the recipe without an idea, so `tuning` must take that one too.
    """

    draft: type
    configure: Callable[[Recipe, View], None]
    """Write the theme into a draft. Its size is already set, and all else is left from the last."""
    tuning: Callable[[Recipe], Tuning]
    read: Callable[[Recipe, View], Composed | None]
    """The finished draft as it will be printed, or None to turn it down."""
    refusal: Callable[[Recipe], str | None] = lambda recipe: None
    """Why a recipe cannot be met, if that is known without trying."""
    size_for: Callable[[Theme], tuple[int, int]] | None = None
    """The size to take when none is given, for a kind whose themes bear on it."""
    draw_idea: Callable[[Recipe, Dice, int], Idea | None] = lambda recipe, dice, failed: None
    """An idea that suits the theme, in every style, given how many have failed for this puzzle.

    With None, the recipe goes as it is and takes all the steps that are left.
    """
