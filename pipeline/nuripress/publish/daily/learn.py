"""What a kind's "learn" page teaches with."""

from typing import Any

from nuripress.kinds.operations.moments import Moment
from nuripress.publish.shared.lessons import example, lessons, technique_title, walk_through
from nuripress.publish.web.pages import Web
from nuripress.puzzle import Level, Record


def teaching(web: Web, kind: str) -> dict[str, Any]:
    """The example to play and its steps, then by level the techniques that those do not show."""

    def playable(moment: Moment) -> dict[str, str]:
        name = moment.step.technique
        return {
            "name": name,
            "title": technique_title(web.wording, name),
            "player": web.lesson(moment, f"lesson-{name}"),
        }

    language = web.wording.language
    steps, other_easy = walk_through(kind, language)
    levels = {
        level: other_easy if level is Level.EASY else lessons(kind, level, language)
        for level in Level
    }
    return {
        "example": web.players([Record(*example(kind, language))], answers=True, hints=True)[0],
        "steps": [*map(playable, steps)],
        "levels": {level: [*map(playable, found)] for level, found in levels.items() if found},
    }
