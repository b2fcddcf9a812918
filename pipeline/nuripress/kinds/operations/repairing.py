"""Finds the smallest changes that leave a puzzle with exactly one answer.

Every single edit is tried, the likeliest first. If that gives too few, the most promising of the
edited puzzles are edited again, and so on. A count that runs out of steps shows nothing, so that
puzzle waits for a longer one.
"""

import heapq
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import Any

from nuripress.errors import InputError, WorkError
from nuripress.kinds.interfaces.cell_sets import distance, unlike
from nuripress.kinds.interfaces.edits import CLUES, ROOMS, Edit
from nuripress.kinds.operations import editing
from nuripress.kinds.operations.explaining import grade_of
from nuripress.kinds.operations.files import check_puzzle
from nuripress.kinds.operations.fingerprint import fingerprint
from nuripress.kinds.operations.solving import count_answers, fault_of, solve
from nuripress.kinds.registry import kind_named
from nuripress.kinds.shared.grading import Grader
from nuripress.puzzle import Cell, Level, Puzzle, Record, Solution, Verdict, answer_grids

CHANGES = "changes"
MOST_REPAIRS = 100

_BUDGET = 1_600_000
"""In steps of the search: some seconds for a 10x10."""
_STEPS_TO_LOAD = 40
_COUNTS = (400, 6_000, 100_000)
"""The steps that a puzzle gets at each turn."""
_KEPT, _KEPT_WITHOUT_ANSWER = 4, 120
"""How many puzzles are edited again."""
_MOST_WEIGHED = 300
_CELLS_FOR_A_CHANGE = 8
_MOST_ROUNDS = 8
_SLIGHT = 3
"""The most strangeness of the edits that are tried in pairs, when no single one gives an answer."""


def repair(record: Record, level: Level | None = None, count: int = 5) -> list[Record]:
    """Up to `count` proved and graded puzzles, the best first, each with its `changes`.

    A puzzle that is sound, and of the level, comes back alone and unchanged. If none is found,
    WorkError.
    """
    if type(count) is not int or not 1 <= count <= MOST_REPAIRS:
        raise InputError(f"the count of repairs must be from 1 to {MOST_REPAIRS}, not {count}")
    record = replace(record, puzzle=check_puzzle(record.puzzle))
    solution = solve(record.puzzle)
    if solution.verdict is Verdict.UNDECIDED:
        raise WorkError(f"this puzzle cannot be repaired, since {fault_of(solution)}")
    if solution.verdict is Verdict.UNIQUE and (sound := _proved(record, record.puzzle, level)):
        return [sound]
    if found := _RepairSearch(record, level, count).run(solution):
        return found
    state = fault_of(solution) or "it has one answer"
    goal = f"gives it one answer and the level {level}" if level else "gives it one"
    mend = "Try another level, or none" if level else "Check the clues against their source"
    raise WorkError(f"{state}, and no change was found that {goal}, though some may exist. {mend}.")


def changes_between(old: Puzzle, new: Puzzle) -> list[dict[str, Any]]:
    """As JSON. Where `from` and `to` are the numbers of rooms, `field` says so."""
    changes: list[dict[str, Any]] = []
    for field in (CLUES, ROOMS) if old.rooms else (CLUES,):
        grids = getattr(old, field), getattr(new, field)
        for row, column in sorted(unlike(*grids)):
            values = (grid[row][column] for grid in grids)
            before, after = (list(each) if isinstance(each, tuple) else each for each in values)
            change = {"cell": [row, column], "from": before, "to": after}
            changes.append(change if field == CLUES else change | {"field": field})
    return changes


def _proved(record: Record, puzzle: Puzzle, level: Level | None) -> Record | None:
    grade = grade_of(puzzle, level or Level.EXPERT)
    if level and not (grade and grade.level is level):
        return None
    solution = solve(puzzle)
    if solution.verdict is not Verdict.UNIQUE:
        return None
    changes = changes_between(record.puzzle, puzzle)
    return replace(
        record,
        puzzle=puzzle,
        answer=solution.answer,
        id=fingerprint(puzzle),
        difficulty=grade and grade.level,
        score=grade and grade.score,
        origin=None if changes else record.origin,
        progress=None,
        extra={**record.extra, CHANGES: changes},
    )


class _RepairSearch:
    def __init__(self, record: Record, level: Level | None, count: int) -> None:
        self._record, self._level, self._count = record, level, count
        self._kind = kind_named(record.puzzle.kind)
        self._image = editing.symmetry_of(record.puzzle)
        self._steps_left = _BUDGET
        self._seen = {record.puzzle}
        self._found: list[Record] = []

    def run(self, solution: Solution) -> list[Record]:
        parents, slight = [(self._record.puzzle, solution)], False
        for edits in range(1, _MOST_ROUNDS + 1):
            # Some steps are kept back for the rounds to come.
            tried = list(self._try_edits(parents, slight, until=self._steps_left * 2 // 5))
            # One edit can be many changes, and then two edits may be fewer.
            if any(len(each.extra[CHANGES]) <= edits + 1 for each in self._found):
                break
            answered = [each for each in tried if each[1].answer]
            slight = not answered
            parents = self._most_promising(answered) or tried[:_KEPT_WITHOUT_ANSWER]
        return sorted(self._found, key=self._rank)[: self._count]

    def _rank(self, repaired: Record) -> tuple[bool, int]:
        return self._is_lopsided(editing.clued_cells(repaired.puzzle)), len(repaired.extra[CHANGES])

    def _is_lopsided(self, clued: set[Cell]) -> bool:
        return self._image is not None and editing.unmatched(clued, self._image) > 0

    def _try_edits(
        self, parents: list[tuple[Puzzle, Solution]], slight: bool, until: int
    ) -> Iterator[tuple[Puzzle, Solution]]:
        """Keep the edited puzzles that are repairs, and give the others that were decided."""
        edits = [
            (*order, puzzle, edit)
            for puzzle, solution in parents
            if self._steps_left > until
            for order, edit in self._ordered_edits(puzzle, solution, slight)
        ]
        queue = [(stage, odds, number, 0) for number, (stage, odds, *_) in enumerate(edits)]
        heapq.heapify(queue)
        enough = len(self._found) + self._count
        while queue and self._steps_left > until and len(self._found) < enough:
            stage, odds, number, turn = heapq.heappop(queue)
            parent, edit = edits[number][2:]
            puzzle = edit.made_to(parent)
            if not turn and puzzle in self._seen:
                continue
            self._seen.add(puzzle)
            solution = self._count_answers(puzzle, _COUNTS[turn])
            if solution.verdict is Verdict.UNDECIDED:
                if turn + 1 < len(_COUNTS):
                    heapq.heappush(queue, (stage, odds + _COUNTS[turn] // 20, number, turn + 1))
            elif solution.verdict is Verdict.UNIQUE and self._keep(puzzle):
                # Others are nice to have, but not worth a long wait.
                until = max(until, self._steps_left - _BUDGET // 5)
            else:
                yield puzzle, solution

    def _ordered_edits(
        self, puzzle: Puzzle, solution: Solution, slight: bool
    ) -> Iterator[tuple[tuple[int, int], Edit]]:
        """Each with its stage, which goes by symmetry and size, and its odds within that."""
        clued, doubtful = editing.clued_cells(puzzle), _differences(puzzle, solution)
        self._steps_left -= puzzle.width * puzzle.height * 10
        cells = product(range(puzzle.height), range(puzzle.width))
        far = {at: min((distance(at, each) for each in doubtful), default=0) for at in cells}
        for edit in editing.edits_of(self._kind, puzzle, self._image):
            if slight and (edit.strangeness > _SLIGHT or edit.cells[0][0] not in clued):
                continue
            lopsided = self._image and self._is_lopsided(editing.clued_after(clued, edit))
            stage = min(len(edit.cells), 3) + bool(lopsided)
            yield (stage, edit.strangeness + 2 * min(far[cell] for cell, _ in edit.cells)), edit

    def _count_answers(self, puzzle: Puzzle, most_steps: int) -> Solution:
        self._steps_left -= _STEPS_TO_LOAD + puzzle.width * puzzle.height // 8
        if self._kind.rules.plain_cause(puzzle):
            return Solution(Verdict.NONE)
        solution = count_answers(puzzle, most_steps)
        self._steps_left -= solution.steps * self._kind.parts.solver.step_cost
        return solution

    def _keep(self, puzzle: Puzzle) -> bool:
        self._steps_left -= 20 * puzzle.width * puzzle.height
        repaired = _proved(self._record, puzzle, self._level)
        if repaired is None or any(each.id == repaired.id for each in self._found):
            return False
        changes, rank = repaired.extra[CHANGES], self._rank(repaired)
        needless = any(
            self._rank(each) < rank and all(change in changes for change in each.extra[CHANGES])
            for each in self._found
        )
        if not needless:
            self._found.append(repaired)
        return True

    def _most_promising(
        self, tried: list[tuple[Puzzle, Solution]]
    ) -> list[tuple[Puzzle, Solution]]:
        """Those that the techniques come nearest to finishing, for the fewest changes."""

        def cost(each: tuple[Puzzle, Solution]) -> int:
            self._steps_left -= each[0].width * each[0].height
            grader = Grader(self._kind.parts.techniques, each[0], Level.MEDIUM)
            grader.grade()
            layer = grader.state.ladder.position
            decided = sum(row.bit_count() for row in (*layer.painted, *layer.white))
            return (
                _CELLS_FOR_A_CHANGE * len(changes_between(self._record.puzzle, each[0])) - decided
            )

        return heapq.nsmallest(_KEPT, tried[:_MOST_WEIGHED], key=cost)


def _differences(puzzle: Puzzle, solution: Solution) -> set[Cell]:
    if solution.answer is None or solution.other_answer is None:
        return set()
    ones, others = (answer_grids(puzzle, each) for each in (solution.answer, solution.other_answer))
    pairs = zip(ones, others, strict=True)
    return {cell for one, other in pairs for cell in unlike(one.rows, other.rows)}
