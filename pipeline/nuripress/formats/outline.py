"""The parts of a typed puzzle, gathered line by line: header, title, grids and word list."""

import re
from dataclasses import dataclass, field

from nuripress.errors import InputError
from nuripress.formats.catalogue import Catalogue
from nuripress.formats.source import MAX_ENTRY, TOO_LARGE
from nuripress.formats.spreadsheet import Line, cells_of, has_words, is_nothing, is_prose
from nuripress.puzzle import MAX_SIDE

CLUES, ROOMS, ANSWER, WORDS = "clues", "rooms", "answer", "words"
CREDITS = ("title", "author", "source")

SIZE = re.compile(r"(\d{1,9})\s*[x×]\s*(\d{1,9})", re.IGNORECASE)

_GRIDS = (CLUES, ROOMS, ANSWER)
_OPENING = ("kind", "size", *CREDITS)
_KEYED = re.compile(
    rf'\s*(")?({"|".join((*_OPENING, *_GRIDS, WORDS))})(?: *[:=]|"?(?=[,;\t]|\s*$))(.*)',
    re.IGNORECASE,
)
_HEADER = re.compile(rf"#* ?([a-z][a-z _-]*?)?[ :(]*(?:{SIZE.pattern}\)?)?:?", re.IGNORECASE)
_ALWAYS_COMMENT = re.compile(r' *(?://|```|"?sep=."?\s*$|#[#=\s-]*$)')
_SPREADSHEET_ERROR = re.compile(r" *#[A-Z/0]+[!?]?[,;\t]")
_LONGEST_HEADER = 200
_MOST_SPACERS = 4
_MOST_LINES = 5000


@dataclass
class Section:
    """The rows under one heading. `gaps` are the blank lines among them."""

    name: str
    line: int
    rows: list[Line] = field(default_factory=list)
    gaps: list[int] = field(default_factory=list)


def is_blank(text: str) -> bool:
    """A line of tabs is not blank: it is a spreadsheet's row of empty cells."""
    return not text.strip() and "\t" not in text


def is_comment(text: str) -> bool:
    """After `#` there must be words: a row that begins with a painted cell must not vanish."""
    if text.lstrip(" ").startswith("#") and has_words(text):
        return not _SPREADSHEET_ERROR.match(text)
    return _ALWAYS_COMMENT.match(text) is not None


def is_keyed(text: str) -> bool:
    return _KEYED.match(text) is not None


def plain_text(text: str) -> str:
    """A line of prose, without the quotes and empty cells that a spreadsheet adds."""
    filled = [cell for cell in cells_of(text) if cell]
    return filled[0] if len(filled) == 1 else text.strip(" \t,;")


class Outline:
    """One typed puzzle. It takes lines until one belongs to the next."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.line: int | None = None
        self.values: dict[str, Line] = {}
        self.prose: list[Line] = []
        self.sections: list[Section] = []
        self.doubtful_end: int | None = None
        """The blank line that ended the grid, if the rows after it might be its own."""
        self._catalogue = catalogue
        self._gap: int | None = None
        self._lines = self._length = 0

    @property
    def clues(self) -> Section | None:
        return next((part for part in self.sections if part.name == CLUES and part.rows), None)

    @property
    def size(self) -> tuple[int, int] | None:
        found = SIZE.search(self.values["size"].text) if "size" in self.values else None
        return (int(found[1]), int(found[2])) if found else None

    @property
    def excess(self) -> str | None:
        """Why this cannot be one puzzle, once it has grown too large."""
        if self._lines > _MOST_LINES:
            return f"the entry runs past {_MOST_LINES:,} lines; a grid has at most {MAX_SIDE} rows"
        return TOO_LARGE if self._length > MAX_ENTRY else None

    def stray_lines(self) -> list[Line] | None:
        """Its lines, if they are too few to pass for a grid in a list of links or records."""
        rows = [row for part in self.sections for row in part.rows if not is_nothing(row.text)]
        return None if self.values or len(rows) > 1 else self.prose + rows

    def skips(self, text: str) -> bool:
        """Whether the line is a comment here. The rows of an answer begin with `#` too."""
        if not is_comment(text) or self._header(text):
            return False
        last = self.sections[-1] if self.sections else None
        return not (last and last.name == ANSWER and len(last.rows) < self._height())

    def take(self, line: Line) -> bool:
        """Add a line. False, with nothing added, if it begins another puzzle."""
        if is_blank(line.text):
            self._gap = line.number
            return True
        self.line = self.line or line.number
        if keyed := _KEYED.match(line.text):
            taken = self._take_keyed(keyed[2].casefold(), _value(keyed), line.number)
        elif header := self._header(line.text):
            taken = self._take_values(header, line.number)
        else:
            taken = self._take_unmarked(line)
        self._gap = None
        self._lines += taken
        self._length += len(line.text) * taken
        return taken

    def _header(self, text: str) -> dict[str, str]:
        """The kind and size in a line such as `nurikabe 10x10`."""
        if len(text) > _LONGEST_HEADER:
            return {}
        found = _HEADER.fullmatch(" ".join(re.sub(r'[",;]', " ", text).split()))
        if found is None:
            return {}
        header = {"size": f"{found[2]}x{found[3]}"} if found[2] else {}
        try:
            return {**header, "kind": self._catalogue.named(found[1]).kind} if found[1] else header
        except InputError:
            return {}

    def _take_keyed(self, key: str, value: str, number: int) -> bool:
        if key in _OPENING:
            # A credit straight under a grid is still that grid's.
            if key in CREDITS and key not in self.values and self._gap is None:
                self.values[key] = Line(number, value)
                return True
            return self._take_values({key: value}, number)
        if key != ANSWER and self.clues and any(part.name == key for part in self.sections):
            return False
        self.sections.append(Section(key, number))
        if value:
            self.sections[-1].rows.append(Line(number, value))
        return True

    def _take_values(self, values: dict[str, str], number: int) -> bool:
        if self.clues:
            return False
        self.values.update({key: Line(number, value) for key, value in values.items()})
        return True

    def _take_unmarked(self, line: Line) -> bool:
        last = self.sections[-1] if self.sections else None
        if last and last.name == WORDS and not self.clues and not _is_word_list(line.text):
            last = None
        if last and last.name == CLUES and self._is_spacer(last) and is_prose(line.text):
            self.sections.pop()
            last = None
        if last is None and is_prose(line.text):
            self.prose.append(line)
            return True
        if last is None:
            self.sections.append(Section(CLUES, line.number))
        elif self._gap is not None and last.rows and last.name != WORDS:
            if not self._may_continue(last, line.text):
                return False
            last.gaps.append(self._gap)
        elif self._gap is not None and last.rows and self.clues:
            return False
        self.sections[-1].rows.append(line)
        return True

    def _is_spacer(self, grid: Section) -> bool:
        """Whether the rows so far may be only the space between a spreadsheet's titles."""
        return len(grid.rows) < _MOST_SPACERS and all(is_nothing(row.text) for row in grid.rows)

    def _may_continue(self, grid: Section, text: str) -> bool:
        """Whether a row after a blank line may belong to the grid above it."""
        if grid.name != CLUES or self.size:
            return len(grid.rows) < self._height()
        if is_prose(text):
            return False
        width, other = (_width(row) for row in (grid.rows[-1].text, text))
        if width != other or len(grid.rows) >= width:
            return False
        # Grids are seldom flatter than a magazine's 18x10.
        if len(grid.rows) > max(width // 2, 4):
            self.doubtful_end = self._gap
        return self.doubtful_end is None

    def _height(self) -> int:
        clues = self.clues
        return self.size[1] if self.size else len(clues.rows) if clues else MAX_SIDE


def _value(keyed: re.Match[str]) -> str:
    value = keyed[3].strip(" \t,;")
    if keyed[1] and value.count('"') % 2:
        return re.sub(r'"(?!")(?=[^"]*$)', "", value).strip(" \t,;").replace('""', '"')
    return value


def _is_word_list(text: str) -> bool:
    """Whether a line under `words:` goes on with the list, and is not the grid's first row."""
    return is_prose(text) and "." not in text


def _width(text: str) -> int:
    cells = cells_of(text)
    return len(cells[0]) if len(cells) == 1 else len(cells)
