"""The last work on a composed Nurimeizu: its marks must all be needed, and lie well."""

from collections import Counter

from nuripress.engine.ladder import SUPPOSITION_STEPS
from nuripress.engine.search import ENOUGH
from nuripress.kinds.interfaces.technique import SUPPOSE
from nuripress.kinds.nurimeizu.recipes import room_sizes
from nuripress.kinds.nurimeizu.rooms import Rooms
from nuripress.kinds.nurimeizu.rules import CIRCLE, TRIANGLE
from nuripress.kinds.nurimeizu.solver import SOLVER
from nuripress.kinds.nurimeizu.techniques import TECHNIQUES
from nuripress.kinds.shared.grading import Grader
from nuripress.kinds.shared.probing import Probing
from nuripress.puzzle import Cell, Clue, Level, Puzzle
from nuripress.recipe import Recipe

Marks = dict[Cell, Clue]

_BLANK = "blank"
"""The solver keeps the room of a mark white even if it knows nothing else of that mark."""
_BLANKED_AT_ONCE = 16
_STEPS_TO_SECOND_ANSWER = 20_000
_MOST_CELLS_KEPT_BRIEF = 256


def finished(recipe: Recipe, rooms: Rooms, marks: Marks) -> Puzzle | None:
    """The puzzle without the marks that it can spare, or None if those left are poor ones."""
    marks = _thinned(recipe, rooms, marks)
    puzzle = _puzzle(recipe, rooms, marks)
    if recipe.level is Level.EXPERT and _is_long_winded(puzzle):
        return None
    if recipe.theme.marks == "none":
        return puzzle
    if not _lie_well(recipe, _waymarks(marks)):
        return None
    return puzzle if recipe.level is Level.EASY or _guides(recipe, rooms, marks) else None


def _waymarks(marks: Marks) -> list[Cell]:
    return [cell for cell, mark in marks.items() if mark in (CIRCLE, TRIANGLE)]


def _puzzle(recipe: Recipe, rooms: Rooms, marks: Marks) -> Puzzle:
    grid: list[list[Clue | None]] = [[None] * recipe.width for _ in range(recipe.height)]
    for (row, column), mark in marks.items():
        grid[row][column] = mark
    return Puzzle(recipe.kind, recipe.width, recipe.height, tuple(map(tuple, grid)), rooms)


def _image(recipe: Recipe, cell: Cell) -> Cell:
    row, column = cell
    if recipe.theme.symmetry == "point":
        row = recipe.height - 1 - row
    return row, recipe.width - 1 - column if recipe.theme.symmetry else column


def _thinned(recipe: Recipe, rooms: Rooms, marks: Marks) -> Marks:
    """Go round the marks until the grader has needed each since the last was dropped."""
    waiting = [cell for cell in _waymarks(marks) if cell <= _image(recipe, cell)]
    needed: list[Cell] = []
    while waiting:
        cell = waiting.pop()
        fewer = {at: mark for at, mark in marks.items() if at not in (cell, _image(recipe, cell))}
        if _is_of_level(_puzzle(recipe, rooms, fewer), recipe.level):
            marks, waiting, needed = fewer, needed + waiting, []
        else:
            needed.append(cell)
    return marks


def _is_of_level(puzzle: Puzzle, level: Level) -> bool:
    # A second answer is found much sooner than every supposition is tried in vain.
    if level is Level.EXPERT and _has_two_answers(puzzle):
        return False
    grade = Grader(TECHNIQUES, puzzle, level).grade()
    return grade is not None and grade.level is level


def _has_two_answers(puzzle: Puzzle) -> bool:
    """False also if the search ran out of steps."""
    return Probing(SOLVER, puzzle).run(_STEPS_TO_SECOND_ANSWER) == ENOUGH


def _is_long_winded(puzzle: Puzzle) -> bool:
    """Whether thinning has left a supposition that is too long for a printed hint.

    On a large grid it nearly always does somewhere, so there it is let pass.
    """
    if puzzle.width * puzzle.height > _MOST_CELLS_KEPT_BRIEF:
        return False
    grader = Grader(TECHNIQUES, puzzle)
    lengths = (grader.state.scan.length for step in grader.steps() if step is SUPPOSE)
    return any(length > SUPPOSITION_STEPS for length in lengths)


def _lie_well(recipe: Recipe, cells: list[Cell]) -> bool:
    """Whether there are marks, and no quarter of the grid has most of them."""
    width, height = recipe.width, recipe.height
    quarters = Counter((2 * row // height, 2 * column // width) for row, column in cells)
    # A small grid or large rooms leave work for only a mark or two.
    smallest, _ = room_sizes(recipe)
    sparse = width * height < 100 or smallest > 1
    if len(quarters) < (0 if smallest > 2 else 1 if sparse else 3):
        return False
    return max(quarters.values(), default=0) <= max(2, len(cells) // 2)


def _guides(recipe: Recipe, rooms: Rooms, marks: Marks) -> bool:
    """Whether there would be several answers if the marks only kept their rooms white.

    Blanking more marks only adds answers, but a large grid left too open is slow to search.
    """
    cells = _waymarks(marks)
    for start in range(0, len(cells), _BLANKED_AT_ONCE):
        blanks = dict.fromkeys(cells[: start + _BLANKED_AT_ONCE], _BLANK)
        if _has_two_answers(_puzzle(recipe, rooms, marks | blanks)):
            return True
    return False
