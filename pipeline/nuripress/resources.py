"""Where the packaged templates and configs are."""

import os
from pathlib import Path

from nuripress.errors import InputError

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries both folders inside the package; a checkout keeps them at its root.
_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parents[1]

TEMPLATES = _ROOT / "templates"
CONFIG = _ROOT / "config"
WORD_FOLDERS = {"en": "words", "de": "words/de", "es": "words/es", "fr": "words/fr"}
"""Where each language's word lists lie among the configs."""


def is_file(path: Path) -> bool:
    """Whether what a user typed names a file or a pipe. It may be too long to name anything."""
    return os.path.exists(path) and not os.path.isdir(path)  # noqa: PTH110, PTH112


def same_file(one: Path, other: Path) -> bool:
    """Whether two paths name one file, even in another case of letters, as they may on macOS."""
    try:
        return one.samefile(other)
    except OSError:
        return one.resolve() == other.resolve()


def packaged(name: str, what: str, *folders: str, tried: Path, mend: str = "") -> Path:
    """The text file called `name` in some `folders` of the configs, as `tried` is none."""
    paths = {path.stem: path for folder in folders for path in (CONFIG / folder).glob("*.txt")}
    if found := paths.get("-".join(name.casefold().split())):
        return found
    raise InputError(
        f"there is no file '{tried}', and no packaged {what} of that name"
        f" ({', '.join(sorted(paths)) or 'none is installed'}).{mend}"
    )
