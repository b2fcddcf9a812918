"""What a repair may write in a Word Nurikabe. The words are the setter's, and stay."""

from nuripress.kinds.interfaces.edits import Edits

EDITS = Edits(lambda puzzle, clue: sorted(set("".join(puzzle.words or ()))))
