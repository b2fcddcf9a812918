"""What to make, as flags, book sections and daily slots all say it."""

from dataclasses import fields
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from nuripress.batch import spellings
from nuripress.formats.config import BadKeyError, ConfigModel
from nuripress.kinds.interfaces.kind import Kind
from nuripress.kinds.registry import KINDS, kind_named
from nuripress.puzzle import Level
from nuripress.recipe import Recipe, Theme

KindName = Annotated[str, AfterValidator(lambda name: kind_named(name).name)]
Size = Annotated[tuple[int, int], BeforeValidator(spellings.parse_size)]
Difficulty = Annotated[Level, BeforeValidator(spellings.parse_level)]


class PuzzleOptions(ConfigModel):
    """The keys that choose a sort of puzzle. The theme keys are the fields of `Theme`."""

    kind: KindName
    size: Size | None = None
    difficulty: Difficulty = Level.MEDIUM
    symmetry: Annotated[
        Literal["point", "mirror"] | None, BeforeValidator(spellings.parse_symmetry)
    ] = None
    clues: Annotated[tuple[int, ...], BeforeValidator(spellings.parse_numbers)] | None = None
    hidden: int = Field(default=0, ge=0)
    rooms: Annotated[tuple[int, int], BeforeValidator(spellings.parse_range)] | None = None
    marks: Annotated[
        Literal["circles", "triangles", "none"] | None, BeforeValidator(spellings.parse_marks)
    ] = None
    corners: bool = False
    words: Annotated[tuple[str, ...], BeforeValidator(spellings.parse_words)] | None = None
    all_words: bool = False

    @model_validator(mode="after")
    def _theme_suits_kind(self) -> Self:
        for key in _wishes(self._theme()):
            if self.kind and key not in kind_named(self.kind).themes:
                takers = " and ".join(kind.name for kind in KINDS if key in kind.themes)
                raise BadKeyError(key, f"{key} is a theme of {takers}, not of {self.kind}.")
        if self.all_words and self.words is None:
            raise BadKeyError("all_words", "to use all the words, give the words too.")
        return self

    def _theme(self) -> Theme:
        return Theme(**{field.name: getattr(self, field.name) for field in fields(Theme)})

    def recipe(self) -> Recipe:
        """The recipe that these options ask for."""
        kind, theme = kind_named(self.kind), self._theme()
        width, height = self.size or _default_size(kind, theme)
        return Recipe(kind.name, width, height, self.difficulty, theme)


def _default_size(kind: Kind, theme: Theme) -> tuple[int, int]:
    """A kind whose themes bear on the size has `default_size` in its `recipes`."""
    choose = getattr(kind.module("recipes"), "default_size", None) if _wishes(theme) else None
    return choose(theme) if choose else kind.default_size


def _wishes(theme: Theme) -> dict[str, Any]:
    """The fields of `theme` that are not at their defaults."""
    values = ((field, getattr(theme, field.name)) for field in fields(Theme))
    return {field.name: value for field, value in values if value != field.default}


def options_of(recipe: Recipe, stream: str = "") -> dict[str, Any]:
    """The `options` of a record's origin: plain JSON, the same however the recipe was typed.

    Seeds are drawn from this, so a theme at its default is left out: a new theme key then
    changes no existing code's puzzles.
    """
    size = f"{recipe.width}x{recipe.height}"
    options: dict[str, Any] = {"size": size, "difficulty": recipe.level.value}
    for key, value in _wishes(recipe.theme).items():
        options[key] = list(value) if isinstance(value, tuple) else value
    return options | ({"stream": stream} if stream else {})
