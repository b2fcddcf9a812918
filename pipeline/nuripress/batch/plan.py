"""A plan: the endless, numbered draws of one code and recipe."""

import hashlib
import hmac
import json
import secrets
import unicodedata
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any

from pydantic import AfterValidator

from nuripress.batch.options import options_of
from nuripress.errors import InputError
from nuripress.recipe import Recipe

MAX_CODE_LENGTH = 1000
# Nothing that reads as another character when it is copied from paper.
_CODE_ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz"


def normal_code(typed: str) -> str:
    """A code as it is recorded: trimmed, in NFC."""
    code = unicodedata.normalize("NFC", typed).strip()
    if not 0 < len(code) <= MAX_CODE_LENGTH:
        raise InputError(f"a code needs from 1 to {MAX_CODE_LENGTH:,} characters.")
    if any(unicodedata.category(character) == "Cs" for character in code):
        raise InputError("the code has bytes that are not UTF-8 text.")
    return code


Code = Annotated[str, AfterValidator(normal_code)]
"""The type of a config's `code` key."""


def new_code() -> str:
    """A code that nobody can guess (79 bits), and that can be typed."""
    groups = ("".join(secrets.choice(_CODE_ALPHABET) for _ in range(4)) for _ in range(4))
    return "-".join(groups)


def is_drawn(code: str) -> bool:
    """Whether `new_code` could have given it."""
    groups = code.split("-")
    return list(map(len, groups)) == [4] * 4 and set("".join(groups)) <= set(_CODE_ALPHABET)


@dataclass(frozen=True)
class DrawPlan:
    """Everything that decides which puzzle each draw gives.

    Plans that differ only in `stream` give unrelated puzzles. `generate` and `sheet` use "".
    """

    recipe: Recipe
    code: str
    stream: str = ""

    @cached_property
    def options(self) -> dict[str, Any]:
        return options_of(self.recipe, self.stream)

    @cached_property
    def _subject(self) -> bytes:
        return json.dumps(
            [self.recipe.kind, self.options], sort_keys=True, separators=(",", ":")
        ).encode()

    def seed(self, index: int) -> bytes:
        """The 32 bytes that seed draw number `index`."""
        message = self._subject + index.to_bytes(8, "big")
        return hmac.digest(self.code.encode(), message, hashlib.sha256)
