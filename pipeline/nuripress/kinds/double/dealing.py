"""The clues that a step, or a solver, has dealt to each grid."""

from dataclasses import replace

from nuripress.engine.view import View, cells_of
from nuripress.kinds.double.position import FIRST, GRIDS, SECOND, SPLIT
from nuripress.kinds.interfaces.scene import Scene, place_of
from nuripress.phrase import Phrase
from nuripress.puzzle import Answer, Deduction, Half, Level, Puzzle
from nuripress.wording.lines import english

Halves = tuple[Half, Half]


def dealt_clues(scene: Scene, layers: View) -> dict[tuple[int, ...], str]:
    boards = {FIRST: layers[SPLIT].white, SECOND: layers[SPLIT].painted}
    return {
        (*cell, grid): str(scene.clue_at(cell))
        for grid, board in boards.items()
        for cell in cells_of(board)
    }


def deal_first_clue(
    puzzle: Puzzle, progress: Halves, answer: Halves
) -> tuple[Answer, Deduction] | None:
    """The ladder puts the first clue in the first grid, but the solver may have chosen already."""
    (row, column), clue = next(puzzle.given())
    grid = FIRST if answer[FIRST].clues[row][column] else SECOND
    clues = [list(line) for line in progress[grid].clues]
    if clues[row][column]:
        return None
    clues[row][column] = clue
    half = replace(progress[grid], clues=tuple(map(tuple, clues)))
    names = {"clue": clue, **place_of((row, column))}
    sentence, cell = Phrase(f"hint.first_clue.{GRIDS[grid]}", names), (row, column, grid)
    step = Deduction("first-clue", Level.EASY, (), (cell,), english().render(sentence), names)
    step = replace(step, because=(cell,), sentence=sentence, written={cell: str(clue)})
    return (half, progress[SECOND]) if grid == FIRST else (progress[FIRST], half), step
