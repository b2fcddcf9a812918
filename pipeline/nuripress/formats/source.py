"""Text that arrives in pieces, in whatever encoding and line ends it was saved with."""

import codecs
import io
import re
from collections.abc import Iterator

from nuripress.errors import InputError

MAX_ENTRY = 1 << 20
TOO_LARGE = "the entry is larger than 1 MB, the most for one record, link or grid"

_CHUNK = 1 << 16
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_UNDECODED = re.compile("[\udc80-\udcff]")


def decoded(stream: io.BufferedIOBase) -> Iterator[str]:
    """The stream's text with `\\n` line ends, as it becomes available.

    Bytes that are not UTF-8 are escaped, not refused, so that they spoil only their own entry.
    """
    chunk = stream.read1(_CHUNK)
    if len(chunk) < len(codecs.BOM_UTF32):
        chunk += stream.read(len(codecs.BOM_UTF32))
    encoding = _encoding(chunk)
    errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(errors), True)
    text = decoder.decode(chunk)
    if "\0" in text[:100] or chunk.startswith(b"%PDF"):
        raise InputError("this is not a text file; save a spreadsheet as CSV, or paste a link")
    yield text
    while chunk := stream.read1(_CHUNK):
        yield decoder.decode(chunk)
    yield decoder.decode(b"", final=True)


def _encoding(start: bytes) -> str:
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    if re.match(rb"(?:[^\0]\0){2}", start):
        return "utf-16-le"
    return "utf-16-be" if re.match(rb"(?:\0[^\0]){2}", start) else "utf-8"


def is_undecoded(text: str) -> bool:
    """Whether the text holds bytes that were not UTF-8."""
    return not text.isascii() and _UNDECODED.search(text) is not None


def is_too_large(text: str) -> bool:
    return len(text) > MAX_ENTRY // 4 and len(text.encode(errors="replace")) > MAX_ENTRY


class Source:
    """A window on a long text. What lies before `position` has been read and will be dropped."""

    def __init__(self, pieces: Iterator[str]) -> None:
        self._pieces = pieces
        self.text = ""
        self.position = 0
        self.line = 1
        self.column = 0

    @property
    def waiting(self) -> int:
        """How many unread characters are in the window."""
        return len(self.text) - self.position

    def more(self) -> bool:
        """Widen the window. False at the end of the text."""
        if (piece := next(self._pieces, None)) is None:
            return False
        self.text = self.text[self.position :] + piece
        self.position = 0
        return True

    def advance(self, count: int) -> None:
        start, end = self.position, self.position + count
        self.line += self.text.count("\n", start, end)
        last_break = self.text.rfind("\n", start, end)
        self.column = self.column + count if last_break < 0 else end - last_break - 1
        self.position = end

    def skip(self, pattern: re.Pattern[str]) -> str:
        """Pass a run of characters, and peek at the next. Empty at the end of the text."""
        while True:
            if run := pattern.match(self.text, self.position):
                self.advance(run.end() - self.position)
            if self.waiting or not self.more():
                return self.text[self.position : self.position + 1]

    def peek_line(self) -> str | None:
        """The rest of this line, cut short just past the size limit. None at the end."""
        while (end := self.text.find("\n", self.position)) < 0:
            if self.waiting > MAX_ENTRY or not self.more():
                return self.text[self.position :] or None
        return self.text[self.position : end]

    def skip_line(self) -> None:
        self.advance(len(self.skip(_WITHIN_LINE)))


_WITHIN_LINE = re.compile(r"[^\n]*")
