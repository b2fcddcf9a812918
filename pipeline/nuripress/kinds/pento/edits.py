"""What a repair may write in a Nurikabe Pento."""

from nuripress.kinds.interfaces.edits import Edits
from nuripress.kinds.pento.rules import SHAPES

EDITS = Edits(lambda puzzle, clue: list(SHAPES))
