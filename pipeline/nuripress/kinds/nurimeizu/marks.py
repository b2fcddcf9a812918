"""The last work on a composed Nurimeizu: its marks must all be needed, and lie well."""

from collections import Counter

from nuripress.engine.ladder import SUPPOSITION_STEPS
from nuripress.engine.search import ENOUGH, EXHAUSTED
from nuripress.kinds.nurimeizu.ideas import idea_of
from nuripress.kinds.nurimeizu.places import BLANK, MarkClues, image, puzzle_of
from nuripress.kinds.nurimeizu.rooms import Rooms
from nuripress.kinds.nurimeizu.rules import CIRCLE, TRIANGLE
from nuripress.kinds.nurimeizu.solver import SOLVER
from nuripress.kinds.nurimeizu.techniques import TECHNIQUES
from nuripress.kinds.shared.grading import Course, course_of
from nuripress.kinds.shared.probing import Probing
from nuripress.puzzle import Cell, Level, Puzzle
from nuripress.recipe import Recipe

Pair = frozenset[Cell]
"""A mark with its image, if it has one."""

_BLANKED_AT_ONCE = 16
_STEPS_TO_SECOND_ANSWER = 20_000
_MOST_CELLS_KEPT_BRIEF = 256


def finished(recipe: Recipe, rooms: Rooms, marks: MarkClues) -> Puzzle | None:
    """The puzzle without the marks that it can spare, or None if those left are poor ones."""
    # A spare mark is what keeps a gentle puzzle's steps open.
    marks = marks if recipe.theme.style == "gentle" else _thinned(recipe, rooms, marks)
    puzzle = puzzle_of(recipe, rooms, marks)
    if recipe.level is Level.EXPERT and _is_long_winded(recipe, rooms, marks):
        return None
    idea = idea_of(recipe)
    if idea.marks != "none" and not (recipe.theme.layout or _lie_well(recipe, _waymarks(marks))):
        return None
    return puzzle if not idea.guided or _guides(recipe, rooms, marks) else None


def _waymarks(marks: MarkClues) -> list[Cell]:
    return [cell for cell, mark in marks.items() if mark in (CIRCLE, TRIANGLE)]


def _thinned(recipe: Recipe, rooms: Rooms, marks: MarkClues) -> MarkClues:
    """Go round the marks until the grader has needed each since the last was dropped."""
    symmetry, layout = idea_of(recipe).symmetry, recipe.theme.layout
    pairs = {frozenset((cell, image(recipe, symmetry, cell))): None for cell in _waymarks(marks)}
    waiting = [pair for pair in pairs if not layout or pair.isdisjoint(layout.clued)]
    expert = recipe.level is Level.EXPERT
    # Grading an expert is slow, and it can nearly always lose all that its one answer can.
    if expert:
        spare, doubtful = _spare_for_one_answer(recipe, rooms, marks, waiting)
        kept = _needed_to_finish(recipe, rooms, marks, spare)
        marks = _without(marks, *(pair for pair in spare if pair not in kept))
        # With a spare pair kept, another that one answer needed may be spare in its turn.
        waiting = [pair for pair in waiting if pair <= marks.keys()] if kept else doubtful
    needed: list[Pair] = []
    while waiting:
        pair = waiting.pop()
        fewer = _without(marks, pair)
        # A second answer is found much sooner than every supposition is tried in vain, and stays.
        if expert and _has_two_answers(puzzle_of(recipe, rooms, fewer)):
            continue
        if (grade := _course(recipe, rooms, fewer).grade) and grade.level is recipe.level:
            marks, waiting, needed = fewer, needed + waiting, []
        else:
            needed.append(pair)
    return marks


def _spare_for_one_answer(
    recipe: Recipe, rooms: Rooms, marks: MarkClues, pairs: list[Pair]
) -> tuple[list[Pair], list[Pair]]:
    """The pairs that are proved spare together, and those on which the search ran out of steps."""
    spare, doubtful = [], []
    for pair in pairs:
        fewer = _without(marks, pair)
        status = Probing(SOLVER, puzzle_of(recipe, rooms, fewer)).run(_STEPS_TO_SECOND_ANSWER)
        if status == EXHAUSTED:
            marks = fewer
            spare.append(pair)
        elif status != ENOUGH:
            doubtful.append(pair)
    return spare, doubtful


def _needed_to_finish(
    recipe: Recipe, rooms: Rooms, marks: MarkClues, pairs: list[Pair]
) -> list[Pair]:
    """Those that the techniques cannot lose with the rest. They are few, so halving finds them."""
    if not pairs or _course(recipe, rooms, _without(marks, *pairs)).grade:
        return []
    if len(pairs) == 1:
        return pairs
    early, late = pairs[: len(pairs) // 2], pairs[len(pairs) // 2 :]
    kept = _needed_to_finish(recipe, rooms, marks, early)
    fewer = _without(marks, *(pair for pair in early if pair not in kept))
    return kept + _needed_to_finish(recipe, rooms, fewer, late)


def _without(marks: MarkClues, *pairs: Pair) -> MarkClues:
    cells = frozenset[Cell]().union(*pairs)
    return {cell: mark for cell, mark in marks.items() if cell not in cells}


def _course(recipe: Recipe, rooms: Rooms, marks: MarkClues) -> Course:
    return course_of(TECHNIQUES, puzzle_of(recipe, rooms, marks), recipe.level, 0)


def _has_two_answers(puzzle: Puzzle) -> bool:
    """False also if the search ran out of steps."""
    return Probing(SOLVER, puzzle).run(_STEPS_TO_SECOND_ANSWER) == ENOUGH


def _is_long_winded(recipe: Recipe, rooms: Rooms, marks: MarkClues) -> bool:
    """Whether thinning has left a supposition that is too long for a printed hint.

    On a large grid it nearly always does somewhere, so there it is let pass.
    """
    is_small = recipe.width * recipe.height <= _MOST_CELLS_KEPT_BRIEF
    return is_small and _course(recipe, rooms, marks).longest_supposition > SUPPOSITION_STEPS


def _lie_well(recipe: Recipe, cells: list[Cell]) -> bool:
    """Whether there are marks, and no quarter of the grid has most of them."""
    width, height = recipe.width, recipe.height
    quarters = Counter((2 * row // height, 2 * column // width) for row, column in cells)
    # A small grid or large rooms leave work for only a mark or two.
    smallest, few = idea_of(recipe).sizes[0], len(cells) < 4 and recipe.theme.style != "plain"
    sparse = width * height < 100 or smallest > 1 or few
    if len(quarters) < (0 if smallest > 2 else 1 if sparse else 3):
        return False
    return max(quarters.values(), default=0) <= max(2, len(cells) // 2)


def _guides(recipe: Recipe, rooms: Rooms, marks: MarkClues) -> bool:
    """Whether there would be several answers if the marks only kept their rooms white.

    Blanking more marks only adds answers, but a large grid left too open is slow to search.
    """
    cells = _waymarks(marks)
    for start in range(0, len(cells), _BLANKED_AT_ONCE):
        blanks = dict.fromkeys(cells[: start + _BLANKED_AT_ONCE], BLANK)
        if _has_two_answers(puzzle_of(recipe, rooms, marks | blanks)):
            return True
    return False
