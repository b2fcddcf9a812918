"""puzz.link links: `https://puzz.link/p?TYPE/COLUMNS/ROWS/BODY`. Each kind reads its own body."""

import re
from collections.abc import Callable, Iterable
from itertools import chain
from urllib.parse import unquote

from nuripress.errors import InputError
from nuripress.formats.notation import Notation, Warn, quoted
from nuripress.formats.validation import valid_puzzle, valid_size
from nuripress.puzzle import Clue, Puzzle

SITE = "https://puzz.link/p?"
WAY_OUT = "give a puzz.link link, or type the grid with . for each empty cell"

_BARE = r"[a-z][\w+-]*(?:/|%2F)(?:v:[^/\s]*/)?\d+(?:/|%2F)\d+"
_ADDRESS = r"(?:https?://|[\w-]+\.[\w.-]+/[\w./-]*\?)"
# A link stops at brackets, quotes and unseen marks, and leaves the end of a sentence behind.
_TAIL = r"[^\s<>\"'`,;()\[\]|\u2000-\u206f\u3000-\u303f\uff01-\uff0f«»]*(?<![!?*:])"
_LINK = re.compile(rf"(?<![\w./%+-])(?:{_ADDRESS}|{_BARE}){_TAIL}", re.IGNORECASE)
_MODE = re.compile(r"(?:_edit|_play|_test|\+)$")


def write_link(puzzle: Puzzle, notation: Notation) -> str | None:
    """None if puzz.link does not know the kind."""
    if (genre := notation.genre) is None:
        return None
    link = f"{SITE}{genre.name}/{puzzle.width}/{puzzle.height}/{genre.write_link(puzzle)}"
    # Mail and chat programs leave a final full stop out of a link, so the site guards it too.
    return f"{link}/" if link.endswith(".") else link


def links_in(text: str) -> list[str]:
    """Whatever looks like a link in a line. Beside a puzzle's link, other addresses are notes."""
    found = _LINK.findall(text.replace("&amp;", "&")) if "/" in text or "%2" in text else []
    return list(filter(query_of, found)) or found


def read_link(link: str, notation_of: Callable[[str], Notation], warn: Warn) -> Puzzle:
    """The puzzle in one link. `notation_of` takes puzz.link's name for a kind."""
    if (query := query_of(link)) is None:
        if re.search("penpa|[#?&]m=(?:edit|solve)", link, re.IGNORECASE):
            raise InputError(f"a Penpa+ link is not read; {WAY_OUT}")
        raise InputError(f"{quoted(link)} holds no puzzle; a link reads {SITE}TYPE/COLUMNS/ROWS/…")
    name, *parts = query.split("/")
    notation = notation_of(_MODE.sub("", name.casefold()))
    assert notation.genre is not None
    if parts and parts[0].startswith("v:"):
        raise InputError(
            f"the link is marked {quoted(parts[0])}, so other rules apply to it; "
            "remove that part to read it by the usual rules"
        )
    if len(parts) < 2:
        raise InputError(f"the link has no size; it should read {name}/COLUMNS/ROWS/…")
    width, height = valid_size(parts[0], parts[1])
    body, *rest = parts[2:] or [""]
    if any(rest):
        warn(f"the link goes on after the puzzle; {quoted('/'.join(rest))} is ignored")
    return valid_puzzle(notation.genre.read_link(width, height, body, warn), notation)


def query_of(link: str) -> str | None:
    """The `TYPE/COLUMNS/ROWS/BODY` among the parameters, even of a link wrapped in a redirect."""
    for parameter in re.split("[?&]", unquote(link.partition("#")[0])):
        if re.match(r"[\w+-]+/", parameter):
            # Social sites add "=" to a parameter that has no value.
            return parameter.removesuffix("=")
    return None


def write_cells(codes: Iterable[str | None], skips: str) -> str:
    """Cells in reading order, where `skips[n - 1]` stands for a run of n empty ones."""
    body = []
    run = 0
    for code in codes:
        if code is None and run < len(skips):
            run += 1
            continue
        if run:
            body.append(skips[run - 1])
        body.append(code or "")
        run = int(code is None)
    return "".join(body) + (skips[run - 1] if run else "")


def read_cells(
    body: str, count: int, code: str, clue: Callable[[str], Clue], skips: str, warn: Warn
) -> list[Clue | None]:
    """The reverse of `write_cells`, for `count` cells. `clue` reads a match of `code`."""
    cells: list[Clue | None] = []
    items = iter(re.findall(f"({code})|([{skips}])|(.+)", body))
    for found, skip, damage in items:
        if damage:
            raise InputError(f"the link is damaged at {quoted(damage)}; copy it again")
        cells += [clue(found)] if found else [None] * (skips.index(skip) + 1)
        if len(cells) >= count:
            break
    if len(cells) < count:
        warn(f"the link ends early, after {len(cells)} of {count} cells; the rest are left empty")
    elif len(cells) > count or "".join(chain(*items)).strip("."):  # A sentence may end here.
        warn(f"the link runs over its {count} cells; the rest of it is ignored")
    return cells[:count] + [None] * (count - len(cells))
