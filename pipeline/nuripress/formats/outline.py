"""The parts of a typed puzzle, gathered line by line: header, title, grids and word list."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice

from nuripress.errors import InputError
from nuripress.formats import spreadsheet
from nuripress.formats.notation import ANSWER, CREDITS, OWN_FIELDS, PROGRESS, Catalogue, Notation
from nuripress.formats.spreadsheet import Lines, is_crowded, is_nothing, is_prose, signs_of
from nuripress.puzzle import MAX_SIDE

CLUES, WORDS = "clues", "words"
PAINTINGS = (ANSWER, PROGRESS)

SIZE = re.compile(r"(\d{1,9})\s*[x×]\s*(\d{1,9})", re.IGNORECASE)
SIDES = re.compile(r" *\d\d?(?: *[ \t,;\n] *\d\d?)? *")
"""A size as collections give it. With more separators, it is a spreadsheet's row of two clues."""
KEYED = re.compile(
    rf'\s*(")?(kind|size|{"|".join((*CREDITS, *OWN_FIELDS, CLUES, *PAINTINGS))})'
    r'(?: *[:=]|"?(?=[,;\t]|\s*$))(.*)',
    re.IGNORECASE,
)

_HEADER = re.compile(rf"#* ?([a-z][a-z _-]*?)?[ :(]*({SIZE.pattern})?\)?:?", re.IGNORECASE)
_ALWAYS_COMMENT = re.compile(r' *(?://|```|"?sep=."?\s*$|#[#=\s-]*$)')
_SPREADSHEET_ERROR = re.compile(r" *#[A-Z/0]+[!?]?[,;\t]")
_LONGEST_HEADER = 200
_MOST_SPACERS = 4
_ROWS_TO_JUDGE = 4


@dataclass
class Passage:
    """The rows under one heading. `gaps` are the blank lines among them."""

    name: str
    line: int
    rows: Lines = field(default_factory=dict)
    gaps: list[int] = field(default_factory=list)


def is_blank(text: str) -> bool:
    """A line of tabs is not blank: it is a spreadsheet's row of empty cells."""
    return not text.strip() and "\t" not in text


def is_comment(text: str) -> bool:
    """After `#` there must be words: a row that begins with a painted cell must not vanish."""
    if text.lstrip(" ").startswith("#") and spreadsheet.WORD.search(text):
        return not _SPREADSHEET_ERROR.match(text)
    return _ALWAYS_COMMENT.match(text) is not None


class Outline:
    """One typed puzzle. It takes lines until one belongs to the next."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.lines: Lines = {}
        self.values: dict[str, str] = {}
        self.prose: Lines = {}
        self.sections: list[Passage] = []
        self.doubtful_end: int | None = None
        """The blank line that ended the grid, if the rows after it might be its own."""
        self._gap: int | None = None

    @property
    def clues(self) -> Passage | None:
        return next((part for part in self.sections if part.name == CLUES and part.rows), None)

    @property
    def size(self) -> tuple[int, int] | None:
        found = SIZE.search(self.values.get("size", ""))
        return (int(found[1]), int(found[2])) if found else None

    @property
    def notation(self) -> Notation:
        """That of the header's kind, or else the user's, or else the one that the title names."""
        known, prose = self.catalogue, " ".join(self.prose.values())
        titles = [title for title in known.titles if re.search(rf"(?i)(?<![\w-]){title}", prose)]
        in_title = known.titles[max(titles, key=len)] if titles else known.usual
        return known.named(self.values.get("kind", known.asked or in_title))

    def take(self, number: int, text: str) -> bool:
        """Add a line. False, with nothing added, if it begins another puzzle."""
        if is_blank(text):
            self._gap = number
            return True
        # A `progress:` above the grid is a note, such as "progress: 50%".
        if (keyed := KEYED.match(text)) and (self.clues or keyed[2].casefold() != PROGRESS):
            taken = self._take_keyed(keyed[2].casefold(), _value(keyed), number)
        elif header := self._header(text):
            taken = self._take_values(header)
        elif is_comment(text) and not self._is_in_answer():
            return True
        else:
            taken = self._take_unmarked(number, text)
        self._gap = None
        if taken:
            self.lines[number] = text
        return taken

    def _is_in_answer(self) -> bool:
        """The rows of an answer begin with `#`, as comments do."""
        return any(s.name in PAINTINGS and len(s.rows) < self._height() for s in self.sections[-1:])

    def _header(self, text: str) -> dict[str, str]:
        """The kind and size in a line such as `nurikabe 10x10`."""
        plain = " ".join(re.sub(r'[",;]', " ", text).split())
        if len(text) <= _LONGEST_HEADER and (found := _HEADER.fullmatch(plain)):
            with suppress(InputError):
                kind = found[1] and self.catalogue.named(found[1]).kind
                header = {"kind": kind, "size": found[2]}
                return {key: value for key, value in header.items() if value}
        return {}

    def _take_keyed(self, key: str, value: str, number: int) -> bool:
        if key in CREDITS and key not in self.values and self._gap is None:
            self.values[key] = value  # A credit straight under a grid is still that grid's.
            return True
        if key in ("kind", "size", *CREDITS):
            return self._take_values({key: value})
        if key not in PAINTINGS and self.clues and any(part.name == key for part in self.sections):
            return False
        self.sections.append(Passage(key, number, {number: value} if value else {}))
        return True

    def _take_values(self, values: dict[str, str]) -> bool:
        if not self.clues:
            self.values.update(values)
        return not self.clues

    def _take_unmarked(self, number: int, text: str) -> bool:
        last = self.sections[-1] if self.sections else None
        if last and last.name == WORDS and not self.clues and ("." in text or not is_prose(text)):
            last = None  # The list has ended, and this is the grid's first row.
        # Rows of nothing may be only the space between a spreadsheet's titles.
        spacer = last and len(last.rows) < _MOST_SPACERS and is_nothing("".join(last.rows.values()))
        if last and last.name == CLUES and spacer and is_prose(text):
            self.sections.pop()
            last = None
        if last is None and is_prose(text):
            self.prose[number] = text
            return True
        if last is None:
            self.sections.append(last := Passage(CLUES, number))
        elif self._gap is not None and last.rows:
            if not self._may_continue(last, text):
                return False
            last.gaps.append(self._gap)
        elif len(last.rows) > 2 and SIDES.fullmatch(text) and has_size_line(last):
            return False
        last.rows[number] = text
        return True

    def _may_continue(self, grid: Passage, text: str) -> bool:
        """Whether a line after a blank one may belong to the section above it."""
        height, last = len(grid.rows), list(islice(reversed(grid.rows.values()), _ROWS_TO_JUDGE))
        if grid.name == WORDS:
            return not self.clues
        if grid.name != CLUES or self.size:
            return height < self._height()
        if is_prose(text):
            return False
        if SIDES.fullmatch("\n".join(last)) or self.lacks_empty_cells([*last, text]):
            return True
        width = len(signs_of(last[0]))
        if width != len(signs_of(text)) or height >= width or has_size_line(grid):
            return False
        # Grids are seldom flatter than a magazine's 18x10.
        if height > max(width // 2, 4):
            self.doubtful_end = self._gap
        return self.doubtful_end is None

    def lacks_empty_cells(self, rows: list[str]) -> bool:
        with suppress(InputError):  # An unknown kind is reported once the outline is whole.
            return is_crowded(rows) and self.notation.has_empty_cells
        return False

    def _height(self) -> int:
        clues = self.clues
        rows = len(clues.rows) - has_size_line(clues) if clues else MAX_SIDE
        return self.size[1] if self.size else rows


def has_size_line(grid: Passage) -> bool:
    first, last = next(iter(grid.rows.values())), next(reversed(grid.rows.values()))
    return SIDES.fullmatch(first) is not None and len(signs_of(last)) > 2


def _value(keyed: re.Match[str]) -> str:
    value = keyed[3].strip(" \t,;")
    if keyed[1] and value.count('"') % 2:
        return re.sub(r'"(?!")(?=[^"]*$)', "", value).strip(" \t,;").replace('""', '"')
    return value
