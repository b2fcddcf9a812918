"""Playing a page as a person does: by where things are, and by what they say."""

from nuripress.puzzle import Half


def grids_of(answer):
    """The rows of each grid of an answer."""
    return [half.answer for half in answer] if isinstance(answer[0], Half) else [answer]


class Game:
    def __init__(self, page, puzzle):
        self.page, self.puzzle = page, puzzle
        self.section = page.locator(".puzzle").first

    def centre(self, row, column, grid=0):
        board = self.section.get_by_role("grid").nth(grid)
        box = board.evaluate(
            "board => (board.scrollIntoView({block: 'nearest'}), board.getBoundingClientRect())"
        )
        return (
            box["x"] + box["width"] * (column + 0.5) / self.puzzle.width,
            box["y"] + box["height"] * (row + 0.5) / self.puzzle.height,
        )

    def click(self, row, column, grid=0, **options):
        self.page.mouse.click(*self.centre(row, column, grid), **options)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def button(self, name):
        return self.section.get_by_role("button", name=name, exact=True)

    @property
    def status(self):
        return self.section.get_by_role("status", include_hidden=True).text_content()

    @property
    def marks(self):
        """What the grids show, row by row, with `_` for a blank."""
        cells = "row => [...row.children].map(cell => cell.dataset.mark || '_').join('')"
        return self.section.get_by_role("row").evaluate_all(f"rows => rows.map({cells})")

    def entries(self, rows):
        """The cells to enter for one grid: a single cell of each painted room, and the letters."""
        rooms, seen = self.puzzle.rooms, set()
        for row, line in enumerate(rows):
            for column, mark in enumerate(line):
                room = rooms[row][column] if rooms else (row, column)
                given = mark != "#" and self.puzzle.clues[row][column] is not None
                if mark != "." and not given and room not in seen:
                    seen.add(room)
                    yield row, column, mark

    def point_at(self, grids, tap):
        """Enter grids with a pointer alone, by `tap(x, y)`."""
        for grid, rows in enumerate(grids):
            for row, column, mark in sorted(self.entries(rows), key=lambda entry: entry[2]):
                assert self.status != "Solved!"
                if mark != "#":
                    self.button("Letter").click()
                tap(*self.centre(row, column, grid))
                if mark != "#":
                    self.button(mark).click()

    def type_in(self, grids):
        """Enter grids with the keyboard alone, from a page that has just opened."""
        for rows in grids:
            self.press("Tab")
            here = (0, 0)
            for row, column, mark in self.entries(rows):
                assert self.status != "Solved!"
                across = column - here[1]
                self.press(*["ArrowDown"] * (row - here[0]))
                self.press(*["ArrowRight" if across > 0 else "ArrowLeft"] * abs(across))
                self.press(*{"#": ["Space"], "É": ["e", "e"]}.get(mark, [mark.lower()]))
                here = (row, column)
