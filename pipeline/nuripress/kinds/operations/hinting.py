"""From a solver's own marks: either the wrong ones, or the easiest next step."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, product
from typing import cast

from nuripress.engine.view import bits_of
from nuripress.kinds.interfaces.technique import SUPPOSE
from nuripress.kinds.operations import solving
from nuripress.kinds.operations.describing import describe
from nuripress.kinds.operations.marks import Marks, Place, subject_of
from nuripress.kinds.registry import kind_named
from nuripress.kinds.shared import plain_rules
from nuripress.kinds.shared.grading import Grader
from nuripress.puzzle import Answer, Deduction, Hint, HintStatus, Puzzle, Record, Rows, Verdict


def hint(record: Record) -> Hint:
    """For a record whose puzzle and progress have been checked."""
    puzzle, kind = record.puzzle, kind_named(record.puzzle.kind)
    progress = record.progress or kind.notation.answer_form.blank(puzzle)
    solution, marks = solving.solve(puzzle), Marks.of(puzzle, progress)
    refusal = Hint(HintStatus.INVALID, verdict=solution.verdict, error=solving.fault_of(solution))
    answer = solution.answer if solution.verdict is Verdict.UNIQUE else None
    if solution.verdict is Verdict.UNDECIDED and record.answer:
        # An answer that may not be the only one can vouch for marks, but cannot condemn any.
        answer = None if kind.rules.broken_rule(puzzle, record.answer) else record.answer
    if answer is None:
        return refusal
    ways = kind.notation.answer_form.arrangements(answer)
    faults = [marks.wrong(Marks.of(puzzle, way)) for way in ways]
    if wrong := min(faults, key=len):
        is_proved = solution.verdict is Verdict.UNIQUE
        return Hint(HintStatus.MISTAKE, wrong=wrong) if is_proved else refusal
    return _Helper(puzzle, progress, ways[faults.index(())]).hint(committed=any(faults))


class _Helper:
    """Finds the next step for a solver whose marks are all right."""

    def __init__(self, puzzle: Puzzle, progress: Answer, answer: Answer) -> None:
        self._puzzle, self._progress, self._answer = puzzle, progress, answer
        self._techniques = kind_named(puzzle.kind).parts.techniques
        self._marks = Marks.of(puzzle, progress)
        self._lacking = self._marks.lacking(Marks.of(puzzle, answer))
        self._unmarked: list[Deduction] = []
        self._taken = 0
        """How many of those steps the grader took."""

    def hint(self, *, committed: bool) -> Hint:
        """`committed` says that their marks fit only this arrangement of the answer."""
        if not self._lacking:
            return Hint(HintStatus.SOLVED)
        for found in self._steps(committed):
            if step := self._news(found):
                step = self._nearer(step) or step
                return Hint(HintStatus.STEP, step, self._premises(step))
            # Marks cannot show all that a solver knows, such as which word an island has. So the
            # steps that lead to no new mark are taken again, up to the first that does.
            self._unmarked.append(found)
        return Hint(HintStatus.STUCK)

    def _steps(self, committed: bool) -> Iterator[Deduction]:
        made = committed and self._techniques.commit(self._puzzle, self._progress, self._answer)
        if made:
            self._progress, choice = made
            yield choice
        grader = self._grader()
        for _ in grader.steps():
            yield describe(grader)
            self._taken += 1

    def _grader(self) -> Grader:
        return Grader(self._techniques, self._puzzle, progress=self._progress)

    def _news(self, step: Deduction) -> Deduction | None:
        """The step, cut down to the marks that the solver lacks, if there are any."""
        letters = self._lacking & step.written.keys()
        paint = tuple(filter(self._marks.is_open, step.paint))
        white = tuple(sorted({*filter(self._marks.is_open, step.white), *letters}))
        written = {cell: text for cell, text in step.written.items() if cell in white}
        return replace(step, paint=paint, white=white, written=written) if paint or white else None

    def _nearer(self, step: Deduction) -> Deduction | None:
        """For a step away from their work, one of its level that lies beside it."""
        beside = self._beside_work()
        is_far = beside and beside.isdisjoint(step.paint + step.white)
        if not is_far or step.technique == SUPPOSE.name:
            return None
        grader = self._grader()
        list(islice(grader.steps(), self._taken))
        grader.state.hardest = step.level.rank
        wanted = bits_of(((cell[0], cell[1]) for cell in beside), self._puzzle.height)
        if next(grader.steps(wanted), SUPPOSE) is SUPPOSE:
            return None
        near = self._news(describe(grader))
        return near if near and beside.intersection(near.paint + near.white) else None

    def _beside_work(self) -> set[Place]:
        """The open cells that touch a mark, along a side or at a corner."""
        marks, rows, columns = self._marks, range(self._puzzle.height), range(self._puzzle.width)
        around = {
            (row + down, column + across, *grid)
            for row, column, *grid in marks.signs.keys() - marks.clues
            for down, across in product((-1, 0, 1), repeat=2)
            if row + down in rows and column + across in columns
        }
        return set(filter(marks.is_open, around))

    def _premises(self, step: Deduction) -> tuple[Deduction, ...]:
        """The unmarked steps that this one rests on, and those that they rest on in turn."""
        grounds, premises = {*step.because, subject_of(step)}, []
        for earlier in reversed(self._unmarked):
            if grounds & self._taught_by(earlier):
                premises.append(earlier)
                grounds.update(earlier.because)
        return tuple(reversed(premises))

    def _taught_by(self, step: Deduction) -> set[Place]:
        """The clues of which a step that adds no mark tells the solver something."""
        if step.white:  # It deals a clue that they have only dotted, or dots one that is printed.
            return set(step.written)
        if step.written:
            return set()
        # It names a word, which they know if they have written it out.
        clue = subject_of(step)
        islands = plain_rules.islands(self._puzzle, cast(Rows, self._answer))
        is_unwritten = any(clue in cells and self._lacking & {*cells} for cells in islands)
        return {clue} if is_unwritten else set()
