"""A class list, as a teacher types it or a spreadsheet saves it."""

import csv
import logging
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from nuripress.errors import InputError
from nuripress.formats.notation import quoted
from nuripress.formats.text import read_small_text

LONGEST_NAME = 60
_MARKER = re.compile(r"^(?:\(?\d+[.):]|[•◦▪●*–-])\s+")
_HEADINGS = (
    re.compile(r"((pupil|student|child)('?s)?)?((first|given|fore)names?|vorname|prénom|nombre)"),
    re.compile(r"((pupil|student|child)('?s)?)?(full)?names?|(pupil|student)s?|nom|namen"),
    re.compile(r"((pupil|student|child)('?s)?)?((last|family|sur)names?|nachname|apellidos?)"),
)
"""Over given names, whole names and family names. Spaces are left out."""
_MEND = "give one name a line, or head the columns of names Name, or First name and Last name"

log = logging.getLogger(__name__)


def normal_names(typed: Iterable[str], source: str = "names") -> tuple[str, ...]:
    """The names in their order, tidied. Two pupils may share one."""
    names = tuple(filter(None, (" ".join(unicodedata.normalize("NFC", n).split()) for n in typed)))
    if not names:
        raise InputError(f"{source}: there are no names; give one a line.")
    if len(longest := max(names, key=len)) > LONGEST_NAME:
        raise InputError(
            f"{source}: {quoted(longest)} has over {LONGEST_NAME} letters; shorten it."
        )
    for name, count in Counter(names).items():
        if count > 1:
            log.warning("%s: %s is there %d times, and gets a sheet each time", source, name, count)
    return names


def read_names(path: Path) -> tuple[str, ...]:
    """The names in a file: one a line, all on one line, or in a table under headings."""
    lines = [line.strip(" ") for line in read_small_text(path, "a class list").splitlines()]
    lines = [_MARKER.sub("", line) for line in lines if not re.match(r"#(?![,;\t])|[\s,;]*$", line)]
    between = next((sign for sign in "\t;" if lines and sign in lines[0]), ",")
    try:
        rows = [
            next(csv.reader([line], delimiter=between, skipinitialspace=True)) for line in lines
        ]
    except csv.Error as error:
        raise InputError(f"{path}: {error}; {_MEND}.") from None
    if rows and (columns := _name_columns(rows[0])):
        names = [" ".join(row[at] for at in columns if at < len(row)) for row in rows[1:]]
    elif len(rows) == 1:
        names = rows[0]
    else:
        names = [_one_name(path, line, row) for line, row in zip(lines, rows, strict=True)]
        if split := next((name for name in names if "," in name), None):
            log.warning("%s: each line is one pupil, even %s", path, quoted(split))
    return normal_names(names, str(path))


def _name_columns(headings: list[str]) -> list[int]:
    """Given names come first. A column of whole names stands in for a part that has none."""
    squeezed = [re.sub(r"[\s_:-]", "", each.casefold().replace("’", "'")) for each in headings]
    given, whole, family = (
        [at for at, each in enumerate(squeezed) if pattern.fullmatch(each)][:1]
        for pattern in _HEADINGS
    )
    return given + (family or whole) if given else whole + family


def _one_name(path: Path, line: str, row: list[str]) -> str:
    cells = [cell for cell in row if cell.strip()]
    # An address, a mark or a date of birth must not end up on a sheet.
    if len(cells) > 2 or (len(cells) == 2 and re.search(r"[\d@]", line)):
        raise InputError(f"{path}: {quoted(line)} holds more than a name; {_MEND}.")
    return (", " if ", " in line else " ").join(cells)
