"""What to make, as flags, book sections and daily slots all say it."""

import json
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, NonNegativeInt, create_model, model_validator

from nuripress.formats.config import BadKeyError, ConfigModel
from nuripress.kinds.registry import kind_named
from nuripress.recipe import OPTIONS, THEMES, Option, Recipe, Theme

KindName = Annotated[str, AfterValidator(lambda name: kind_named(name).name)]


def _key(option: Option) -> Any:
    if option.read:
        return Annotated[Any, BeforeValidator(option.read)], option.default
    return bool if option.default is False else NonNegativeInt, option.default


_KEYS: Any = {"kind": (KindName, ...)} | {name: _key(option) for name, option in OPTIONS.items()}
_OptionKeys: Any = create_model("_OptionKeys", __base__=ConfigModel, **_KEYS)


class PuzzleOptions(_OptionKeys, ConfigModel):  # type: ignore[misc]
    """The keys that choose a sort of puzzle: `kind`, and one for each of `OPTIONS`."""

    @model_validator(mode="after")
    def _theme_suits_kind(self) -> Self:
        for key in self._theme().wishes():
            if self.kind and (kinds := THEMES[key].kinds) and self.kind not in kinds:
                takers = " and ".join(kinds)
                raise BadKeyError(key, f"{key} is a theme of {takers}, not of {self.kind}.")
        if self.all_words and self.words is None:
            raise BadKeyError("all_words", "to use all the words, give the words too.")
        return self

    def _theme(self) -> Theme:
        return Theme(**{key: getattr(self, key) for key in THEMES})

    def recipe(self) -> Recipe:
        """The recipe that these options ask for."""
        kind, theme = kind_named(self.kind), self._theme()
        choose = kind.parts.composer.size_for if theme.wishes() else None
        width, height = self.size or (choose(theme) if choose else kind.default_size)
        return Recipe(kind.name, width, height, self.difficulty, theme)


def options_of(recipe: Recipe, stream: str = "") -> dict[str, Any]:
    """The `options` of a record's origin: plain JSON, the same however the recipe was typed.

    Seeds are drawn from this, and stores know a section or slot by it. So a theme at its default
    is left out: a new one then changes no code's puzzles and no identity.
    """
    options = {"size": f"{recipe.width}x{recipe.height}", "difficulty": recipe.level.value}
    wishes: dict[str, Any] = json.loads(json.dumps(recipe.theme.wishes()))
    return options | wishes | ({"stream": stream} if stream else {})
