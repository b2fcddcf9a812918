"""Where a user wants the clues of a made puzzle."""

from dataclasses import dataclass, field

from nuripress.puzzle import Cell, Clue, Grid

ANY_CLUE = "*"
FREE = "+"


@dataclass(frozen=True)
class ClueLayout:
    """A cell is None for no clue, `ANY_CLUE`, `FREE` for the generator's choice, or a very clue."""

    cells: Grid
    rooms: tuple[tuple[int, ...], ...] | None = None
    lines: tuple[str, ...] = field(default=(), compare=False)
    """Its contents in one spelling, however they were typed. A record's origin holds these."""
    name: str = field(default="", compare=False)
    """What the user called it."""

    def __str__(self) -> str:
        return self.name

    @property
    def width(self) -> int:
        return len(self.cells[0])

    @property
    def height(self) -> int:
        return len(self.cells)

    def where(self, sign: Clue | None) -> list[Cell]:
        """The cells that hold `sign`, in reading order."""
        return [cell for cell, held in self._by_cell().items() if held == sign]

    @property
    def clued(self) -> list[Cell]:
        """The cells that must have a clue, whether or not its value is fixed."""
        return [cell for cell, held in self._by_cell().items() if held not in (None, FREE)]

    @property
    def fixed(self) -> dict[Cell, Clue]:
        """The clues whose values are given."""
        signs = self._by_cell().items()
        return {cell: held for cell, held in signs if held and held not in (ANY_CLUE, FREE)}

    def _by_cell(self) -> dict[Cell, Clue | None]:
        return {
            (row, column): held
            for row, line in enumerate(self.cells)
            for column, held in enumerate(line)
        }
