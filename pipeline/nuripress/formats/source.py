"""A long text, read through a window."""

import re
from collections.abc import Callable, Iterator

MAX_BYTES = 1 << 20
"""The most for one entry of a file of puzzles, a config or a word list."""
TOO_LARGE = "the entry is larger than 1 MB, the most for one record, link or grid"
_AHEAD = 1 << 14


def is_too_large(text: str) -> bool:
    return len(text) > MAX_BYTES // 4 and len(text.encode(errors="replace")) > MAX_BYTES


class Source:
    """What lies in `text` before `position` has been read, and will be dropped."""

    def __init__(self, pieces: Iterator[str], line: int = 1) -> None:
        self._pieces = pieces
        self.text, self.position = "", 0
        self.line, self.column = line, 0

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

    def peek(self) -> str | None:
        """The rest of this line, cut short just past the size limit. None at the end."""
        while (end := self.text.find("\n", self.position)) < 0:
            if not self.more():
                return self.text[self.position :] or None
        return self.text[self.position : end]

    def begins(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Look some lines ahead. After a short piece the writer has paused, and is not awaited."""
        if self.waiting < _AHEAD <= len(self.text):
            self.more()
        return pattern.match(self.text, self.position)

    def skip_line(self) -> None:
        self.advance(len(self.skip(".*")))

    def take_lines(self, ends: Callable[[str], object]) -> str:
        """Pass this line and those up to one that `ends` them. Little more than 1 MB is kept."""
        lines, length = list[str](), 0
        while (line := self.peek()) is not None and not (lines and ends(line)):
            lines += [line] if length <= MAX_BYTES + 1 else []
            length += len(line) + 1
            self.skip_line()
        return "\n".join(lines)
