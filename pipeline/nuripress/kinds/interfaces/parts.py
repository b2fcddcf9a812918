"""What a kind's `solver`, `techniques` and `composer` modules hand to the code that runs them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from nuripress.engine.position import Position
from nuripress.engine.view import View, cells_of
from nuripress.puzzle import PAINTED, WHITE, Answer, Cell, Puzzle, Rows, Solution
from nuripress.recipe import Recipe

Cells = tuple[tuple[int, ...], ...]

_SIGNS = str.maketrans("10", PAINTED + WHITE)


def painted_rows(painted: Sequence[int], width: int, height: int) -> Rows:
    """A board of painted cells as an answer's rows."""
    return tuple(f"{bits:0{width}b}"[::-1].translate(_SIGNS) for bits in painted[:height])


def _read_painting(puzzle: Puzzle, position: View) -> Answer:
    return painted_rows(position.painted, puzzle.width, puzzle.height)


def _first_layer(puzzle: Puzzle, layers: View) -> tuple[Cells, Cells]:
    return tuple(cells_of(layers[0].painted)), tuple(cells_of(layers[0].white))


def _no_facts(puzzle: Puzzle, subject: Cell, ladder: View) -> dict[str, int | str]:
    return {}


@dataclass(frozen=True)
class FallbackSolver:
    """Slower and stronger methods, which take over when probing has run for long enough."""

    after: int
    """The steps that probing gets first."""
    solve: Callable[[Puzzle, int | None], Solution]
    """Takes the steps that are left, or None for its own default."""


@dataclass(frozen=True)
class Solver:
    """`SOLVER` in `solver.py`, which also registers the hooks of `engine.position`."""

    position: type[Position]
    load: Callable[[Puzzle, View], None]
    """Write the clues into a position, ready for `set_up`. `inside` is already set."""
    read_answer: Callable[[Puzzle, View], Answer] = _read_painting
    fallback: FallbackSolver | None = None
    step_cost: int = 1
    """Divides the default budget, for a kind whose steps take several times the usual."""


@dataclass(frozen=True)
class Techniques:
    """`TECHNIQUES` in `techniques.py`, which also registers the hooks of `engine.ladder`."""

    position: type[Position]
    load: Callable[[Puzzle, View], None]
    cells: Callable[[Puzzle, View], tuple[Cells, Cells]] = _first_layer
    """The cells to paint and to leave white, given a step's layers."""
    facts: Callable[[Puzzle, Cell, View], dict[str, int | str]] = _no_facts
    """More values for the sentence of the step that the ladder has just taken."""
    colours: tuple[tuple[str, str], ...] = (("painted", "white"),)
    """What painted and white mean in each layer, for the sentence of a supposition."""


@dataclass(frozen=True)
class Tuning:
    """How a recipe is annealed. `engine.anneal.Schedule` explains the fields."""

    patience: int
    max_steps: int
    temperature: int = 50
    style_temperature: int = 20
    mending: int = 0
    use_penalty: int = 8
    suppose_within: int = 120


Composed = tuple[Puzzle, Answer]


@dataclass(frozen=True)
class Composer:
    """`COMPOSER` in `composer.py`, which also registers the hooks of `engine.anneal`."""

    draft: type
    configure: Callable[[Recipe, View], None]
    """Write the theme into a draft. Its size is already set."""
    tuning: Callable[[Recipe], Tuning]
    read: Callable[[Recipe, View], Composed | None]
    """The finished draft as it will be printed, or None to turn it down."""
