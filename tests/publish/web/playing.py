"""Playing a page as a person does: by where things are, and by what they say."""

from nuripress.kinds.operations.files import read_records
from nuripress.puzzle import Half
from nuripress.resources import TEMPLATES
from tests.samples import FIXTURES

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SIDEWAYS = PHONE | {"viewport": {"width": 844, "height": 390}}
EXAMPLES = {record.puzzle.kind: record for record in read_records(TEMPLATES / "examples.jsonl")}
(WIDE,) = read_records(FIXTURES.with_name("nurikabe-24x14.jsonl"))
CENTRE = """(section, index) => {
  const square = section.querySelectorAll("[role=gridcell] > rect")[index];
  const centre = ({x, y, width, height}) => [x + width / 2, y + height / 2];
  const isClear = () => document.elementFromPoint(...centre(square.getBoundingClientRect()))
    === square.ownerSVGElement;
  if (!isClear()) square.scrollIntoView({block: "center", inline: "center"});
  return centre(square.getBoundingClientRect());
}"""


def grids_of(answer):
    """The rows of each grid of an answer."""
    return [half.answer for half in answer] if isinstance(answer[0], Half) else [answer]


class Game:
    def __init__(self, page, puzzle):
        self.page, self.puzzle = page, puzzle
        self.section = page.locator(".puzzle").first

    def centre(self, row, column, grid=0):
        """Where a cell is on the screen, once it is scrolled clear of the buttons."""
        cell = (grid * self.puzzle.height + row) * self.puzzle.width + column
        return self.section.evaluate(CENTRE, cell)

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
    def cursor(self):
        cell = self.page.evaluate("document.activeElement.getAttribute('aria-activedescendant')")
        place = int(cell.rpartition("-")[2]) % (self.puzzle.width * self.puzzle.height)
        return divmod(place, self.puzzle.width)

    def cells(self, selector):
        """The numbers of the cells that match."""
        ids = self.section.locator(selector).evaluate_all("cells => cells.map(cell => cell.id)")
        return [int(cell.rpartition("-")[2]) for cell in ids]

    def tick(self, aid):
        aids = self.section.locator(".settings")
        if aids.get_attribute("open") is None:
            aids.get_by_text("Aids").click()
        aids.get_by_label(aid).click()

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
            for row, column, mark in self.entries(rows):
                assert self.status != "Solved!"
                here = self.cursor
                down, across = row - here[0], column - here[1]
                self.press(*["ArrowDown" if down > 0 else "ArrowUp"] * abs(down))
                self.press(*["ArrowRight" if across > 0 else "ArrowLeft"] * abs(across))
                self.press(*{"#": ["Space"], "É": ["e", "e"]}.get(mark, [mark.lower()]))
