"""Make, prove and publish Nurikabe, its variants and Nurimeizu.

What this module exports is the whole public API.
"""

from functools import partial
from importlib import import_module

from nuripress.api import (
    build_book,
    build_daily,
    build_sheet,
    explain,
    export,
    generate,
    hint,
    read,
    repair,
    solve,
    write,
)
from nuripress.errors import InputError, NuripressError, WorkError
from nuripress.puzzle import (
    Book,
    Contradiction,
    Deduction,
    Drawable,
    Explanation,
    Half,
    Hint,
    HintStatus,
    Level,
    Origin,
    Puzzle,
    Record,
    Solution,
    Verdict,
)

__all__ = [
    "Book",
    "Contradiction",
    "Deduction",
    "Explanation",
    "Half",
    "Hint",
    "HintStatus",
    "InputError",
    "Level",
    "NuripressError",
    "Origin",
    "Puzzle",
    "Record",
    "Solution",
    "Verdict",
    "WorkError",
    "build_book",
    "build_daily",
    "build_sheet",
    "explain",
    "export",
    "generate",
    "hint",
    "read",
    "repair",
    "solve",
    "write",
]


Drawable.display = partial(import_module, "nuripress.display")
