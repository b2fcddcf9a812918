"""A long text, read through a window."""

import re
from collections.abc import Iterator

MAX_BYTES = 1 << 20
"""The most for one entry of a file of puzzles, a config or a word list."""
TOO_LARGE = "the entry is larger than 1 MB, the most for one record, link or grid"


def is_too_large(text: str) -> bool:
    return len(text) > MAX_BYTES // 4 and len(text.encode(errors="replace")) > MAX_BYTES


class Source:
    """What lies in `text` before `position` has been read, and will be dropped."""

    def __init__(self, pieces: Iterator[str]) -> None:
        self._pieces = pieces
        self.text, self.position = "", 0
        self.line, self.column = 1, 0

    @property
    def waiting(self) -> int:
        """How many unread characters are in the window."""
        return len(self.text) - self.position

    def more(self) -> bool:
        """Widen the window. False at the end of the text, or once past the size limit."""
        if self.waiting > MAX_BYTES or (piece := next(self._pieces, None)) is None:
            return False
        self.text, self.position = self.text[self.position :] + piece, 0
        return True

    def advance(self, count: int) -> None:
        start, end = self.position, self.position + count
        self.line += self.text.count("\n", start, end)
        last_break = self.text.rfind("\n", start, end)
        self.column = self.column + count if last_break < 0 else end - last_break - 1
        self.position = end

    def skip(self, pattern: str) -> str:
        """Pass a run of characters, and peek at the next. Empty at the end of the text."""
        while True:
            if run := re.compile(pattern).match(self.text, self.position):
                self.advance(run.end() - self.position)
            if self.waiting or not self.more():
                return self.text[self.position : self.position + 1]

    def peek(self, lines: int = 1) -> str | None:
        """The rest of this line, or of several, up to the size limit. None at the end."""
        pattern = re.compile(rf"(?:.*+\n){{{lines}}}")
        while not (found := pattern.match(self.text, self.position)):
            if not self.more():
                return self.text[self.position :] or None
        return found[0][:-1]

    def skip_line(self) -> None:
        self.advance(len(self.skip(".*")))

    def skip_lines(self, continuing: str) -> None:
        """Pass this line, and those after it whose start matches a pattern."""
        self.skip_line()
        while (line := self.peek()) is not None and re.match(continuing, line):
            self.skip_line()
