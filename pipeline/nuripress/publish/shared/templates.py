"""Which files of a user's `template` folder take the place of ours.

`init` ends each copy with a stamp: the hash of the template as it was copied. A copy that still
has that hash was not edited, and gives way to ours. An edited one is safe while ours has that
hash. Release 1 wrote no stamps, so its templates are kept in an archive to compare with.
"""

import hashlib
import json
import logging
import re
import zipfile
from collections.abc import Container
from contextlib import suppress
from functools import cache
from pathlib import Path, PurePosixPath

from nuripress.errors import InputError
from nuripress.formats.text import read_small_text
from nuripress.resources import TEMPLATES

PRINT_TEMPLATES = TEMPLATES / "print"
WEB_TEMPLATES = TEMPLATES / "web"
RELEASE_1 = TEMPLATES / "release-1.zip"

LASTING = ("style.typ", "cover.typ", "page.html", "styles/page.css")
"""An edited copy of these is used however old it is, so our other templates must work with it."""

_COMMENTS = {
    ".typ": "// {}",
    ".js": "// {}",
    ".css": "/* {} */",
    ".html": "{{# {} #}}",
    ".svg": "<!-- {} -->",
}
_STAMP = re.compile(
    r"(?://|/\*|\{#|<!--) nuripress template (\S+) (\w+); keep this line\.(?: \*/| #\}| -->)?\n?"
)

log = logging.getLogger(__name__)


def template_files(folder: Path) -> dict[str, Path]:
    """The files under `folder` by their names within it, in order, apart from hidden ones."""
    paths = sorted(folder.rglob("*"), key=lambda path: path.parts)  # Windows would ignore case.
    names = {path.relative_to(folder).as_posix(): path for path in paths}
    return {name: path for name, path in names.items() if path.is_file() and "/." not in f"/{name}"}


def digest_of(value: object) -> str:
    """Of plain data, in which a path counts by what it holds, and not by where it is."""

    def contents(path: Path) -> object:
        if path.is_dir():
            return template_files(path)
        with suppress(OSError), path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
        return None

    return hashlib.sha256(json.dumps(value, default=contents).encode()).hexdigest()[:16]


@cache
def packaged_templates(packaged: Path) -> dict[str, str]:
    return {name: path.read_text("utf-8") for name, path in template_files(packaged).items()}


def stamped(name: str, text: str) -> str:
    """The copy of a template that `init` writes."""
    return f"{text}{_stamp(name, text)}\n"


def own_templates(folder: Path | None, packaged: Path) -> dict[str, bytes]:
    """The files in `folder` that the user has edited or added, to lay over those in `packaged`.

    Templates come as UTF-8. One that was edited before ours last changed is refused: it may
    well run, and leave out something that the other templates count on.
    """
    if folder is None:
        return {}
    ours, first = packaged_templates(packaged), _release_1(packaged.name)
    own, stale = {}, []
    for name, path in template_files(folder).items():
        _warn_if_misplaced(path, name, ours)
        is_picture = path.suffix == ".svg" and name not in ours | first
        if path.suffix not in _COMMENTS or is_picture:
            own[name] = _read(path)
            continue
        saved = read_small_text(path, "a template").replace("\r\n", "\n")
        stamp, text = dict(_STAMP.findall(saved)).get(name), _STAMP.sub("", saved)
        released = (_hash(each[name]) for each in (ours, first) if name in each)
        if _hash(text) not in (stamp, *released):
            own[name] = text.encode()
            if name not in LASTING and _is_stale(path, name, text, stamp, packaged):
                stale.append(_mend(path, name, packaged))
    if stale:
        raise InputError("\n".join(stale))
    return own


def _is_stale(path: Path, name: str, text: str, stamp: str | None, packaged: Path) -> bool:
    """Whether an edited copy began as another text than ours is today."""
    ours, first = packaged_templates(packaged).get(name), _release_1(packaged.name).get(name)
    if ours is None:
        return bool(stamp or first)
    if stamp:
        return stamp != _hash(ours)
    if first is None or first == ours:
        return False
    # With no stamp, only its lines tell whether it began as today's, release 1's or neither.
    theirs, now, then = (set(_lines(each)) for each in (text, ours, first))
    if now != then and now - then <= theirs and not (then - now) & theirs:
        return False
    if 2 * len(theirs & then) > len(then):
        return True
    log.warning(
        "%s is your own, and may lack what ours has gained since release 1. Once you have"
        " compared the two, end it with this line: %s",
        path,
        _stamp(name, ours),
    )
    return False


def _mend(path: Path, name: str, packaged: Path) -> str:
    if (ours := packaged_templates(packaged).get(name)) is None:
        return (
            f"{path} is an edited copy of a template that nuripress no longer has. Make"
            " your edits in the templates that `nuripress init` now writes, and delete it."
        )
    return (
        f"{path} is an edited copy of a template that has since changed. Delete it to use"
        f" ours. To keep your edits, bring it up to date with {packaged / name}, and end"
        f" it with this line: {_stamp(name, ours)}"
    )


def _warn_if_misplaced(path: Path, name: str, ours: Container[str]) -> None:
    for place in LASTING:
        if place in ours and place != name and PurePosixPath(place).name == path.name:
            log.warning("%s replaces nothing: within `template`, it belongs at %s.", path, place)


def _stamp(name: str, text: str) -> str:
    words = f"nuripress template {name} {_hash(text)}; keep this line."
    return _COMMENTS[PurePosixPath(name).suffix].format(words)


def _lines(text: str) -> list[str]:
    """Without the white space that editors add and drop unasked."""
    return [line.rstrip() for line in text.strip().splitlines()]


def _hash(text: str) -> str:
    """Stamps in users' files hold it, so it never changes."""
    return hashlib.sha256("\n".join(_lines(text)).encode()).hexdigest()[:16]


@cache
def _release_1(folder: str) -> dict[str, str]:
    with zipfile.ZipFile(RELEASE_1) as archive:
        names = (name for name in archive.namelist() if name.startswith(f"{folder}/"))
        return {name.partition("/")[2]: archive.read(name).decode() for name in names}


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}.") from None
