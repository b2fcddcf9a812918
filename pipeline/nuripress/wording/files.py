"""A user's wording file, laid over ours."""

import difflib
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from nuripress.errors import InputError
from nuripress.formats.small_text import read_small_text
from nuripress.formats.yaml_tree import Keys, parse_yaml
from nuripress.wording.lines import LANGUAGES, NAME, Wording, english

WORDING = LANGUAGES / "en.yaml"
_RELEASE_1 = Path(__file__).with_name("release_1.yaml")
_TECHNIQUES, _PHRASES = "techniques", "phrases"


def load_wording(path: Path | None = None) -> Wording:
    """Our wording, with whatever the file at `path` says in its place."""
    if path is None:
        return english()
    theirs = _read(path)
    if not isinstance(theirs, Keys):
        raise InputError(f"{path} line 1: a wording file holds keys with values, as `key: value`.")
    ours = dict(english().tree) | (_read(_RELEASE_1) if _TECHNIQUES in theirs else {})
    # Any words that a fact may hold can be listed, so these keys are not checked.
    phrases = theirs.get(_PHRASES)
    ours[_PHRASES] = {key: key for key in phrases if key} if isinstance(phrases, Keys) else {}
    tree = _merged(ours, theirs, path)
    if not re.fullmatch("[A-Za-z]{2,3}", tree["language"]):
        place = f"{path} line {theirs.lines['language']}"
        raise InputError(f"{place}: language should be two or three letters, such as de.")
    return Wording(tree)


def whole_wording() -> str:
    """The text of our wording file with every technique's sentence added, for a translator."""
    return "\n".join(path.read_text(encoding="utf-8") for path in (WORDING, _RELEASE_1))


def _read(path: Path) -> Any:
    return parse_yaml(read_small_text(path, "a wording file"), str(path))


def _merged(ours: Mapping[str, Any], theirs: Keys, path: Path) -> dict[str, Any]:
    tree = dict(ours)
    for key, value in theirs.items():
        place = f"{path} line {theirs.lines[key]}"
        if key not in ours:
            nearest = difflib.get_close_matches(key[:80], list(ours), n=1, cutoff=0)
            hint = f" The nearest known key is {nearest[0]!r}." if nearest else ""
            raise InputError(f"{place}: unknown key {key!r}.{hint}")
        if not isinstance(ours[key], Mapping):
            tree[key] = _checked(ours[key], value, f"{place}: {key}")
        elif isinstance(value, Keys):
            tree[key] = _merged(ours[key], value, path)
        else:
            raise InputError(f"{place}: {key} should hold keys with values, as `key: value`.")
    return tree


def _checked(ours: Any, theirs: Any, subject: str) -> Any:
    if isinstance(ours, list):
        if not isinstance(theirs, list) or not all(isinstance(line, str) for line in theirs):
            raise InputError(f"{subject} should be a list of lines, each starting with `- `.")
        return theirs
    if not isinstance(theirs, str):
        raise InputError(f'{subject} should be text (put it in "quotes").')
    known = set(NAME.findall(ours))
    if unknown := sorted(set(NAME.findall(theirs)) - known):
        names = ", ".join(f"{{{name}}}" for name in sorted(known)) or "no names"
        raise InputError(f"{subject} cannot use {{{unknown[0]}}}; it can use {names}.")
    return theirs
