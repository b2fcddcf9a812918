"""What to make, as flags, book sections and daily slots all say it."""

import json
from operator import attrgetter
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    NonNegativeInt,
    ValidationInfo,
    create_model,
    field_validator,
    model_validator,
)

from nuripress.batch.layouts import find_layout, read_layout
from nuripress.errors import located
from nuripress.formats.config import BadKeyError, ConfigModel, beside_config
from nuripress.kinds.operations.files import catalogue_for
from nuripress.kinds.operations.making import check_recipe
from nuripress.kinds.registry import kind_named
from nuripress.puzzle import Level
from nuripress.recipe import OPTIONS, THEMES, Option, Recipe, Theme
from nuripress.spellings import word_language

KindName = Annotated[str, AfterValidator(lambda name: kind_named(name).name)]


def _key(option: Option) -> Any:
    if option.read:
        return Annotated[Any, BeforeValidator(option.read)], option.default
    return bool if option.default is False else NonNegativeInt, option.default


_KEYS: Any = {"kind": (KindName, ...)} | {name: _key(option) for name, option in OPTIONS.items()}
_OptionKeys: Any = create_model("_OptionKeys", __base__=ConfigModel, **_KEYS)


class PuzzleOptions(_OptionKeys, ConfigModel):  # type: ignore[misc]
    """The keys that choose a sort of puzzle: `kind`, and one for each of `OPTIONS`."""

    @field_validator("layout", check_fields=False)
    @classmethod
    def _read_layout(cls, typed: Any, info: ValidationInfo) -> Any:
        if typed is None or (kind := info.data.get("kind")) not in THEMES["layout"].kinds:
            return typed
        if isinstance(typed, tuple) or "\n" in str(typed).strip():
            text = "\n".join(typed) if isinstance(typed, tuple) else str(typed)
            return read_layout(text, "the layout", catalogue_for(kind))
        # A config may name one layout in each of thousands of sections.
        known, name = (info.context or {}).setdefault(f"{kind} layouts", {}), str(typed).strip()
        if name not in known:
            known[name] = find_layout(name, beside_config(Path(name), info), catalogue_for(kind))
        return known[name]

    @field_validator("needs", check_fields=False)
    @classmethod
    def _known_technique(cls, name: str | None, info: ValidationInfo) -> str | None:
        if name is not None and (kind := info.data.get("kind")):
            kind_named(kind).technique_named(name)
        return name

    @model_validator(mode="after")
    def _theme_suits_kind(self) -> Self:
        for key in self._theme().wishes():
            if self.kind and (kinds := THEMES[key].kinds) and self.kind not in kinds:
                takers = " and ".join(kinds)
                raise BadKeyError(key, f"{key} is a theme of {takers}, not of {self.kind}.")
        if self.all_words and self.words is None:
            raise BadKeyError("all_words", "to use all the words, give the words too.")
        if self.words and "words_in" in self.model_fields_set:
            raise BadKeyError(
                "words_in", "words_in chooses among our lists; leave it or words out."
            )
        if self.kind and (size := self._layout_size()) and self.size not in (None, size):
            raise BadKeyError("size", "the layout is {}x{}; leave the size out.".format(*size))
        if self.kind and "difficulty" in self.model_fields_set and self.difficulty != self._level():
            raise BadKeyError(
                "difficulty",
                f"{self.needs} makes a puzzle {self._level()}; leave the difficulty out.",
            )
        return self

    def _layout_size(self) -> tuple[int, int] | None:
        return self.layout and (self.layout.width, self.layout.height)

    def _level(self) -> Level:
        needed = self.needs and kind_named(self.kind).technique_named(self.needs)
        return needed.level if needed else self.difficulty

    def _theme(self) -> Theme:
        return Theme(**{key: getattr(self, key) for key in THEMES})

    def check_makeable(self) -> None:
        """Refuse, by its line, a recipe that could never be made."""
        with located(self.where()):
            check_recipe(self.recipe())

    def in_language(self, tag: str | None) -> Self:
        """These options for a publication in a language: with its words, if they choose none."""
        language = tag and word_language(tag)
        is_open = self.kind in THEMES["words_in"].kinds and self.words is None
        if language and is_open and "words_in" not in self.model_fields_set:
            return self.model_copy(update={"words_in": language})
        return self

    def recipe(self) -> Recipe:
        """The recipe that these options ask for."""
        kind, theme = kind_named(self.kind), self._theme()
        choose = kind.parts.composer.size_for if theme.wishes() else None
        size = self._layout_size() or self.size
        width, height = size or (choose(theme) if choose else kind.default_size)
        return Recipe(kind.name, width, height, self._level(), theme)


def options_of(recipe: Recipe, stream: str = "") -> dict[str, Any]:
    """The `options` of a record's origin: plain JSON, the same however the recipe was typed.

    Seeds are drawn from this, and stores know a section or slot by it. So a theme at its default
    is left out: a new one then changes no code's puzzles and no identity.
    """
    options = {"size": f"{recipe.width}x{recipe.height}", "difficulty": recipe.level.value}
    wishes: dict[str, Any] = json.loads(
        json.dumps(recipe.theme.wishes(), default=attrgetter("lines"))
    )
    of_books = {"ramp": recipe.ramp, "stream": stream}
    return options | wishes | {key: value for key, value in of_books.items() if value}
