"""What a screen reader says for a grid."""

from nuripress.puzzle import PAINTED, Record, answer_grids
from nuripress.wording.lines import Wording

_MARKS: dict[object, str] = {"S": "start", "G": "goal"}


def spoken_puzzle(wording: Wording, record: Record) -> str:
    """Its kind and size, and all that is printed in and beside it."""
    puzzle, say = record.puzzle, wording.say
    size = {"width": puzzle.width, "height": puzzle.height}
    lines = [say("spoken.puzzle", kind=wording.kind(puzzle.kind), **size)]
    for (row, column), clue in puzzle.given():
        said = say(f"spoken.{_MARKS.get(clue, clue)}") if puzzle.rooms else clue
        lines.append(say("spoken.clue", row=row + 1, column=column + 1, clue=said))
    for row, rooms in enumerate(puzzle.rooms or (), 1):
        lines.append(say("spoken.rooms", row=row, rooms=" ".join(map(str, rooms))))
    if puzzle.words:
        lines.append(say("spoken.words", words=list(puzzle.words)))
    return " ".join(lines)


def spoken_answer(wording: Wording, record: Record) -> str:
    """The painted cells of each of its grids, row by row."""
    lines = []
    for grid in answer_grids(record.puzzle, record.answer or ()):
        lines.append(wording.say("spoken.answer"))
        for row, signs in enumerate(grid.rows, 1):
            if columns := [at for at, sign in enumerate(signs, 1) if sign == PAINTED]:
                lines.append(
                    wording.say("spoken.painted", row=row, columns=columns, count=len(columns))
                )
    return " ".join(lines)
