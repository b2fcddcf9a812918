"""Which steps of each puzzle a book gives as hints."""

from collections import Counter, deque
from collections.abc import Sequence
from functools import lru_cache

from nuripress.kinds.operations.moments import Moment, Turn, moments, outline
from nuripress.publish.typeset.cards import Numbered
from nuripress.puzzle import Level, Record
from nuripress.wording.lines import Wording

Hints = dict[int, list[Moment]]
"""By the number of their puzzle."""

_MOST_TO_A_PUZZLE = 3
_REMEMBERED = 60
"""More hints than any page holds."""
_APART = 0.1
"""The least share of a solution between two hints, unless the second is of the top level."""


def choose_hints(wording: Wording, entries: Sequence[Numbered]) -> Hints:
    """Hints for each graded puzzle. None repeats the sentence of another on its page."""
    chooser = _Chooser(wording)
    graded = (entry for entry in entries if entry.record.difficulty)
    return {entry.number: hints for entry in graded if (hints := chooser.hints(entry.record))}


def one_each(hints: Hints) -> Hints:
    """Only the first of each puzzle's hardest hints."""
    return {
        number: [max(own, key=lambda hint: hint.step.level.rank)] for number, own in hints.items()
    }


@lru_cache(maxsize=4096)
def _moment(record: Record, number: int) -> Moment:
    """Describing a step is slow, and each edition and each redraw of a preview asks again."""
    (moment,) = moments(record, {number})
    return moment


class _Chooser:
    def __init__(self, wording: Wording) -> None:
        self._wording = wording
        self._said: deque[str] = deque(maxlen=_REMEMBERED)
        self._techniques: deque[str] = deque(maxlen=12)

    def hints(self, record: Record) -> list[Moment]:
        turns = outline(record)
        # A stored puzzle keeps its level, which need not be today's.
        top = max((turn.technique.level.rank for turn in turns), default=0)
        is_hard = record.difficulty in (Level.HARD, Level.EXPERT)
        waiting, chosen = set(turns), dict[Turn, Moment]()
        while waiting and len(chosen) < (_MOST_TO_A_PUZZLE if is_hard else 1):
            if chosen:
                turn = _next_stall(waiting, [*chosen], len(turns), top)
            elif is_hard and top:
                turn = min(waiting, key=lambda each: (-each.technique.level.rank, each.number))
            else:
                turn = self._only_turn(waiting, turns)
            if turn is None:
                break
            waiting.remove(turn)
            moment = _moment(record, turn.number)
            sentence = self._wording.sentence(record.puzzle.kind, moment.step)
            if sentence not in self._said:
                self._said.append(sentence)
                self._techniques.append(turn.technique.name)
                chosen[turn] = moment
        return [chosen[turn] for turn in sorted(chosen, key=lambda turn: turn.number)]

    def _only_turn(self, waiting: set[Turn], turns: Sequence[Turn]) -> Turn:
        """A step of the top level that is hard to spot, by a technique not lately used."""
        lately = Counter(self._techniques)

        def merit(turn: Turn) -> tuple[float, ...]:
            technique, share = turn.technique, turn.number / len(turns)
            novelty = technique.weight / (1 + lately[technique.name]) ** 2
            if technique.level is not Level.EASY:
                return technique.level.rank, share <= 0.75, novelty, -turn.number
            # Nobody needs help with the way that a puzzle begins, or with its last steps.
            is_worth = technique is not turns[0].technique and 0.15 <= share <= 0.75
            return 0, is_worth, novelty, -turn.openings, -abs(share - 0.4), -turn.number

        return max(waiting, key=merit)


def _next_stall(waiting: set[Turn], chosen: list[Turn], length: int, top: int) -> Turn | None:
    """Where the easy steps run out: at the highest level, and far from the hints so far."""

    def distance(turn: Turn) -> float:
        return min(abs(turn.number - other.number) for other in chosen) / length

    def merit(turn: Turn) -> tuple[bool, int, float, int]:
        level = turn.technique.level
        # A supposition is worth a hint wherever it falls.
        is_apart = distance(turn) >= _APART or level is Level.EXPERT
        # The last steps of a solution are seldom where anyone is stuck.
        room = min(distance(turn), 1 - turn.number / length)
        return is_apart, level.rank, room, -turn.number

    stalls = (
        turn
        for turn in waiting
        if turn.technique.level is not Level.EASY
        and (distance(turn) >= _APART or turn.technique.level.rank == top)
    )
    return max(stalls, key=merit, default=None)
