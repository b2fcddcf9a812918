"""The user's shell: how to quote a word for it, and the work that those of Windows leave undone."""

import glob
import os
import re
import shlex
import sys
from collections.abc import Iterable

WINDOWS = sys.platform == "win32"

_PLAIN_ON_WINDOWS = re.compile(r"[\w.\\/][\w.\\/:-]*")
_LIVE_IN_DOUBLE_QUOTES = re.compile(r'[$`"“”„]|\\$')
_SINGLE_QUOTE = re.compile("['‘’‚‛]")


def shell_word(value: object) -> str:
    """`value` as it must be typed to be one argument.

    Double quotes suit both PowerShell and cmd. Where PowerShell would alter the text in them, it
    gets its own single quotes, which cmd does not know.
    """
    text = str(value)
    if not WINDOWS:
        return shlex.quote(text)
    if _PLAIN_ON_WINDOWS.fullmatch(text):
        return text
    if _LIVE_IN_DOUBLE_QUOTES.search(text):
        return "'" + _SINGLE_QUOTE.sub(r"\g<0>\g<0>", text) + "'"
    return f'"{text}"'


def with_home(arguments: Iterable[str]) -> list[str]:
    """On Windows, a leading `~/` or `~\\` becomes the user's folder."""
    return [
        os.path.expanduser(each) if WINDOWS and each.startswith(("~/", "~\\")) else each  # noqa: PTH111
        for each in arguments
    ]


def with_wildcards(inputs: list[str] | None) -> list[str]:
    """On Windows, a name with `*` or `?` becomes the files that match it, if any do."""
    if not (WINDOWS and inputs):
        return inputs or []  # Older Typers cannot take None back.
    # A bracket is often part of a name, as in `puzzles[1].txt`.
    matches = (sorted(glob.glob(each.replace("[", "[[]"))) or [each] for each in inputs)  # noqa: PTH207
    return [name for names in matches for name in names]
