"""Nurikabe is taught by the techniques of islands."""

from nuripress.engine.view import View
from nuripress.kinds.interfaces.parts import Techniques
from nuripress.kinds.shared.islands.ladder import LADDER
from nuripress.kinds.shared.islands.position import Islands, load
from nuripress.kinds.shared.islands.techniques import owner_facts
from nuripress.puzzle import Cell, Puzzle


def _facts(puzzle: Puzzle, subject: Cell, ladder: View) -> dict[str, int | str]:
    return owner_facts(puzzle, subject, LADDER[ladder.found.technique], ladder.position)


TECHNIQUES = Techniques(Islands, load, facts=_facts)
