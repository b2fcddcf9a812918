"""Types of the keys and flags that books and sheets share."""

from typing import Annotated

from pydantic import AfterValidator, Field

from nuripress.errors import InputError
from nuripress.publish.typeset.puzzle_pages import ARRAYS


def _per_page(count: int) -> int:
    if count not in ARRAYS:
        raise InputError(f"a page holds 1, 2, 4 or 6 puzzles, not {count}.")
    return count


def _tidied(line: str) -> str:
    """A YAML block ends in a line break, and a tab has no shape in print."""
    return line.strip().replace("\t", " ")


PerPage = Annotated[int, AfterValidator(_per_page)]
Line = Annotated[str, Field(max_length=500), AfterValidator(_tidied)]
