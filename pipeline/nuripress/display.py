"""Puzzles, records and explanations as `print` and a notebook show them."""

from html import escape

from nuripress.errors import InputError
from nuripress.kinds.operations import files
from nuripress.puzzle import Explanation, Puzzle, Record

_PIXELS = 1.6
"""To a point."""


def url(puzzle: Puzzle) -> str | None:
    return files.link(files.check_puzzle(puzzle))


def text(shown: Puzzle | Record | Explanation) -> str:
    """A grid of characters. What cannot be drawn is given as its `repr`."""
    from nuripress.cli.drawing import draw

    if (puzzle := _puzzle_of(shown)) is None:
        return repr(shown)
    if not isinstance(shown, Explanation):
        return draw(puzzle)
    steps = (f"{number}. {step.text}" for number, step in enumerate(shown.deductions, 1))
    return "\n".join([draw(puzzle, numbered=True), *steps])


def html(shown: Puzzle | Record | Explanation) -> str | None:
    """Pictures as in a book. None has a notebook fall back on text."""
    from nuripress.publish.typeset.pictures import picture
    from nuripress.publish.typeset.typesetter import svg_source

    if (puzzle := _puzzle_of(shown)) is None:
        return None
    try:
        grid = _image(svg_source(picture(Record(puzzle), "svg")), text(puzzle), "max-height:30em")
        return grid + (_steps(puzzle, shown) if isinstance(shown, Explanation) else "")
    except InputError:  # Such as a word in a script that our font lacks.
        return f"<pre>{escape(text(shown))}</pre>"


def _puzzle_of(shown: Puzzle | Record | Explanation) -> Puzzle | None:
    puzzle = shown if isinstance(shown, Puzzle) else shown.puzzle
    try:
        return puzzle and files.check_puzzle(puzzle)
    except InputError:
        return None


def _steps(puzzle: Puzzle, explanation: Explanation) -> str:
    from nuripress.kinds.operations.moments import moments
    from nuripress.kinds.operations.solving import solve
    from nuripress.publish.typeset.step_pictures import StepPicture
    from nuripress.publish.typeset.style import Frame
    from nuripress.publish.typeset.typesetter import Data, Typesetter

    if not explanation.deductions:
        return ""
    typesetter, room = Typesetter(), Frame(2000, 2000)
    record = Record(puzzle, solve(puzzle).answer if explanation.difficulty else None)
    # Its steps may be only some of the solution's, or retold in other words.
    texts = {(s.technique, s.paint, s.white, s.because): s.text for s in explanation.deductions}
    told: list[tuple[str, Data]] = []
    for moment in moments(record):
        step = moment.step
        if words := texts.get((step.technique, step.paint, step.white, step.because)):
            told.append((words, StepPicture(typesetter, moment).figure(room, 14)))
    sources = typesetter.embedded(figure for _, figure in told)
    rows = (
        '<div style="display:flex;gap:1em;align-items:center;margin:.6em 0">'
        + _image(source, "", f"flex:none;width:{_PIXELS * figure['plan']['width']:.0f}px")
        + f'<p style="max-width:36em"><b>{number}.</b> {escape(words)}</p></div>'
        for number, ((words, figure), source) in enumerate(zip(told, sources, strict=False), 1)
    )
    return "".join(rows)


def _image(source: str, alt: str, style: str) -> str:
    return f'<img src="{source}" alt="{escape(alt)}" style="{style}">'
