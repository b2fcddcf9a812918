"""The fonts of a publication: which characters they have, and how wide those are."""

import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import typst
from fontTools.ttLib import TTFont

from nuripress.errors import InputError
from nuripress.resources import TEMPLATES

FONTS = TEMPLATES / "fonts"
FAMILY = "Inter"
REGULAR, BOLD = 400, 800
# Typst acts on these and draws nothing for them.
_INVISIBLE = frozenset("\n\t\r\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f")


class Fonts:
    """Our typeface and those in a user's folder. System fonts are never used.

    `family` comes first if given. The rest, in order, supply the characters that it lacks.
    """

    def __init__(self, folder: Path | None = None, family: str | None = None) -> None:
        if folder and not folder.is_dir():
            raise InputError(f"--fonts should name a folder, and {folder} is not one.")
        folders = [str(path) for path in (FONTS, folder) if path]
        self.book = typst.Fonts(False, False, folders)
        known = {name.casefold(): name for name in sorted(self.book.families())}
        if family and family.casefold() not in known:
            raise InputError(
                f"there is no font {family!r}; the fonts are {', '.join(known.values())}."
                " Name the folder that holds yours under `fonts`."
            )
        first = known[(family or FAMILY).casefold()]
        self.families = list(dict.fromkeys([first, FAMILY, *known.values()]))
        self._advances: dict[int, dict[str, float]] = {}

    def have(self, characters: Iterable[str]) -> bool:
        widths = self._widths(REGULAR)
        return all(character in widths or character in _INVISIBLE for character in characters)

    def check(self, lines: Iterable[str]) -> None:
        """Refuse a character that no font has, which Typst would quietly print as a box."""
        for line in lines:
            if not self.have(line):
                for character in unicodedata.normalize("NFC", line):
                    if not self.have(character):
                        raise _missing(character, line)

    def width(self, line: str, size: float, weight: int = REGULAR) -> float:
        """The width of a line without kerning, which is seldom less than its width in print."""
        widths = self._widths(weight)
        return size * sum(widths.get(character, 0) for character in line)

    def shortened(self, line: str, size: float, room: float, weight: int = REGULAR) -> str:
        """`line` on one line, cut and given an ellipsis if it is wider than `room`."""
        line = " ".join(line.split())
        if self.width(line, size, weight) <= room:
            return line
        kept = self.wrapped(line, size, room - self.width("…", size, weight), weight)[0]
        return f"{kept.rstrip(',;:')}…"

    def wrapped(self, text: str, size: float, room: float, weight: int = REGULAR) -> list[str]:
        """`text` in lines no wider than `room`, broken at a space or a comma where it can be."""
        lines, line = [], ""
        for character in " ".join(text.split()):
            line += character
            if len(line) > 1 and self.width(line, size, weight) > room:
                end = max(line.rfind(" "), line.rfind(",", 0, -1)) + 1 or len(line) - 1
                lines.append(line[:end].rstrip())
                line = line[end:]
        return [*lines, line] if line else lines

    def _widths(self, weight: int) -> dict[str, float]:
        if weight not in self._advances:
            widths: dict[str, float] = {}
            for family in reversed(self.families):
                face = min(
                    (face for face in self.book.fonts() if face.family == family),
                    key=lambda face: (face.style != "normal", abs(face.weight - weight), face.path),
                )
                path = Path(str(face.path))
                widths |= _advances(path, face.index, path.stat().st_mtime_ns)
            self._advances[weight] = widths
        return self._advances[weight]


@cache
def _advances(path: Path, index: int, saved: int) -> dict[str, float]:
    """`saved` tells a file from one that takes its place while a preview runs."""
    with TTFont(path, fontNumber=index, lazy=True) as font:
        # Made-up glyph names save parsing every outline just to learn the real ones.
        font.setGlyphOrder([f"g{number}" for number in range(font["maxp"].numGlyphs)])
        em, metrics = font["head"].unitsPerEm, font["hmtx"]
        return {
            chr(code): metrics[name][0] / em for code, name in (font.getBestCmap() or {}).items()
        }


def _missing(character: str, line: str) -> InputError:
    name = unicodedata.name(character, "unnamed").lower()
    start = max(0, line.find(character) - 30)
    return InputError(
        f"no font has the character {character!r} (U+{ord(character):04X}, {name}), in"
        f" {line[start : start + 60]!r}. Remove it, or name a folder with a font that has it"
        " under `fonts`."
    )
