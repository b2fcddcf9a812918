"""The pages that teach: how to play a kind, and the techniques of each higher level."""

from collections.abc import Sequence

from nuripress.publish.shared.lessons import lessons, walk_through
from nuripress.publish.typeset.lessons import example_figures, lesson_cards
from nuripress.publish.typeset.style import Frame
from nuripress.publish.typeset.typesetter import Data, Typesetter
from nuripress.puzzle import Level, Puzzle
from nuripress.wording.lines import Wording

_WORDS = "mistakes tips walk_through walk_through_key walk_through_end more_steps"


def how_to_play(typesetter: Typesetter, kind: str, puzzles: Sequence[Puzzle], frame: Frame) -> Data:
    """A kind's rules, as `puzzles` need them, its example, mistakes, tips and easy techniques."""
    wording = typesetter.wording
    shown, others = walk_through(kind, wording.language)
    across, down = (0.37, 0.3) if typesetter.style.large_print else (0.27, 0.17)
    side = min(across * frame.width, down * frame.height)
    return {
        "sort": "lesson",
        "title": wording.say("book.how_to_play", kind=wording.kind(kind)),
        "kind": kind,
        "words": {name: wording.say(f"book.{name}") for name in _WORDS.split()},
        "rules": wording.rules(kind, puzzles),
        **{name: wording.part(f"kinds.{kind}.{name}") for name in ("mistakes", "tips")},
        "example": example_figures(typesetter, kind, frame, side),
        "key": typesetter.has_key(kind, frame.width),
        "walk": lesson_cards(typesetter, shown, frame),
        "more": lesson_cards(typesetter, others, frame),
    }


def techniques_title(wording: Wording, kind: str, level: Level) -> str:
    return wording.say(f"book.techniques.{level}", kind=wording.kind(kind))


def new_techniques(
    typesetter: Typesetter, kind: str, levels: Sequence[Level], frame: Frame
) -> Data:
    """A lesson for each technique of these levels."""
    wording = typesetter.wording

    def of(level: Level) -> Data:
        cases = lessons(kind, level, wording.language)
        supposes = any(moment.step.contradiction for moment in cases)
        return {
            "title": techniques_title(wording, kind, level),
            "note": wording.say("book.supposition_key" if supposes else "book.techniques_note"),
            "steps": lesson_cards(typesetter, cases, frame),
        }

    return {"sort": "techniques", "levels": [of(level) for level in levels]}
