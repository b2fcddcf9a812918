"""A YAML config as a pydantic model, with errors that name the line.

Every scalar reaches the model as the text that was typed; the field's type converts it.
"""

import difflib
import json
import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    PrivateAttr,
    ValidationError,
    ValidationInfo,
    model_validator,
)
from pydantic_core import ErrorDetails

from nuripress.errors import InputError
from nuripress.formats.yaml_tree import Items, Keys, Null, parse_yaml, read_yaml

Model = TypeVar("Model", bound=BaseModel)
Step = str | int

_EXPECTED = {
    "int": "a whole number",
    "float": "a number",
    "bool": "yes or no",
    "string": 'text (put it in "quotes")',
    "path": "the name of a file",
    "list": "a list, each item on a line that starts with `- `",
    "tuple": "a list, each item on a line that starts with `- `",
    "dict": "keys with values, as `key: value`",
    "model": "keys with values, as `key: value`",
    "date": "a date such as 2027-01-31",
}
_OTHER_NAMES = {"level": "difficulty", "seed": "code"}
"""Words that people use for a key, and that no likeness of spelling would lead from."""


class BadKeyError(InputError):
    """Raised in a model's validator to blame one of its keys, and so name that key's line."""

    def __init__(self, key: str, message: str) -> None:
        super().__init__(message)
        self.key = key


def _unknown_key(key: str, value: Any, known: Sequence[str]) -> BadKeyError:
    typed = key[:80].casefold()
    meant = _OTHER_NAMES[typed] if _OTHER_NAMES.get(typed) in known else typed
    nearest = difflib.get_close_matches(meant, known, n=1, cutoff=0)
    hint = f" The nearest known key is {nearest[0]!r}." if nearest else ""
    if isinstance(value, Null) and not value:
        hint += " Inside { }, put a space after each colon, and quotes round text with a comma."
    return BadKeyError(key, f"unknown key {_shown(key)}.{hint} The keys here: {', '.join(known)}.")


@dataclass(frozen=True)
class _TypedIn:
    """Where a model was typed, which has no part in whether two models are equal."""

    path: Path | None = field(default=None, compare=False)
    tree: Any = field(default=None, compare=False)


class ConfigModel(BaseModel):
    """The base of a config and of each mapping in it.

    A key with no value counts as left out, and so does `null` where the key is optional.
    """

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)
    _source: _TypedIn = PrivateAttr(default=_TypedIn())

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        fields = {info.alias or name: info for name, info in cls.model_fields.items()}
        for key in data:
            if key not in fields:
                raise _unknown_key(key, data[key], list(fields))
        return {
            key: value
            for key, value in data.items()
            if not isinstance(value, Null) or (value and fields[key].is_required())
        }

    @classmethod
    def from_flags(cls, **flags: Any) -> Self:
        """The model from a command's flags or a function's arguments. None means not given."""
        given = {key: value for key, value in flags.items() if value is not None}
        try:
            return cls.model_validate(given)
        except ValidationError as error:
            raise InputError(_describe(error.errors()[0])) from None

    def retyped(self, edit: Callable[[Keys], Keys]) -> Self:
        """The config that our file would give, with its keys so edited."""
        return _validated(edit(self._source.tree), type(self), self._source.path)

    def where(self, *keys: Step) -> str:
        """The file and line of this mapping, or of the key that `keys` lead to."""
        if self._source.path is None:
            return ""
        return f"{self._source.path} line {_follow(self._source.tree, keys)[0]}"

    def placed(self, key: str, message: str) -> str:
        """What a check made after loading has found, led by the line of one of our keys."""
        place = self.where(key)
        return f"{place}: {message}" if place else message

    def error(self, key: str, message: str) -> InputError:
        return InputError(self.placed(key, message))


def beside_config(path: Path, info: ValidationInfo) -> Path:
    """In a validator: `path`, taken as relative to the config that is being read."""
    folder: Path = (info.context or {}).get("folder", Path())
    try:
        return folder / path.expanduser()
    except RuntimeError:  # It starts with ~, but names no user.
        return folder / path


def _file(path: Path) -> Path:
    if path.is_dir():
        raise InputError(f"it should name a file, and {path} is a folder.")
    return path


def _folder(path: Path) -> Path:
    if not path.is_dir():
        raise InputError(f"there is no folder '{path}'.")
    return path


AnyConfigPath = Annotated[Path, AfterValidator(beside_config)]
ConfigPath = Annotated[AnyConfigPath, AfterValidator(_file)]
ConfigFolder = Annotated[AnyConfigPath, AfterValidator(_folder)]


def hyphenated(typed: Any) -> Any:
    """A choice, whatever its case and spacing."""
    return re.sub(r"[\s_]+", "-", typed.strip().casefold()) if isinstance(typed, str) else typed


ANY_CASE = BeforeValidator(hyphenated)
ONE_OR_MORE = BeforeValidator(lambda typed: [typed] if isinstance(typed, dict | str) else typed)
"""For a list: one item may stand alone."""


def paths_in(value: Any) -> Iterator[Path]:
    """The files and folders that a config names, at any depth."""
    if isinstance(value, Path):
        yield value
    elif isinstance(value, BaseModel | dict | list | tuple):
        for part in value if isinstance(value, list | tuple) else dict(value).values():
            yield from paths_in(part)


def load_config(source: Path | str | Mapping[str, Any], model: type[Model]) -> Model:
    """Read a YAML file as a `model`, or raise InputError with the line and cause.

    Keys are read as a file of them would be, with paths relative to the working folder.
    """
    if isinstance(source, Mapping):
        return _validated(parse_yaml(as_typed(source), "the config"), model, None)
    tree = read_yaml(path := Path(source))
    return _validated(Keys(1) if isinstance(tree, Null) else tree, model, path)


def as_typed(keys: Mapping[str, Any]) -> str:
    """A config's keys as JSON, which is YAML too."""
    try:
        return json.dumps(dict(keys), ensure_ascii=False, default=os.fspath, indent=1)
    except (TypeError, ValueError, RecursionError) as error:
        raise InputError(f"a config holds text, numbers, paths, lists and dicts: {error}") from None


def _validated(tree: Any, model: type[Model], path: Path | None) -> Model:
    try:
        config = model.model_validate(tree, context={"folder": path.parent if path else Path()})
    except ValidationError as error:
        line, message = _first_fault(error, tree)
        raise InputError(f"{path} line {line}: {message}" if path else message) from None
    _note_sources(config, tree, path)
    return config


def _note_sources(value: Any, tree: Any, path: Path | None) -> None:
    if isinstance(value, ConfigModel) and isinstance(tree, Keys):
        value._source = _TypedIn(path, tree)
    if isinstance(value, BaseModel):
        fields = type(value).model_fields
        value = {info.alias or name: getattr(value, name) for name, info in fields.items()}
    if isinstance(value, Mapping) and isinstance(tree, Keys):
        for key in value.keys() & tree.keys():
            _note_sources(value[key], tree[key], path)
    elif isinstance(value, list | tuple):
        branches = tree if isinstance(tree, Items) else [tree]
        for item, branch in zip(value, branches, strict=False):
            _note_sources(item, branch, path)


def _follow(tree: Any, steps: Sequence[Step]) -> tuple[int, list[Step]]:
    """The line that `steps` lead to, and those of them that exist: pydantic adds union tags."""
    line = tree.line if isinstance(tree, Keys) else 1
    taken: list[Step] = []
    for step in steps:
        places = range(len(tree)) if isinstance(tree, Items) else tree
        if isinstance(tree, Keys | Items) and step in places:
            branch: Any = tree
            line, tree = branch.lines[step], branch[step]
            taken.append(step)
    return line, taken


def _cause(fault: ErrorDetails) -> Any:
    return fault.get("ctx", {}).get("error")


def _first_fault(error: ValidationError, tree: Any) -> tuple[int, str]:
    """The fault to report. A missing key comes last, as it is often a misspelt one."""
    faults = error.errors(include_url=False)
    fault = min(faults, key=lambda fault: fault["type"] == "missing")
    blamed = [cause.key] if isinstance(cause := _cause(fault), BadKeyError) else []
    line, taken = _follow(tree, [*fault["loc"], *blamed])
    if fault["type"] != "missing":
        fault["loc"] = tuple(taken)
    return line, _describe(fault)


def _describe(fault: ErrorDetails) -> str:
    key = next((step for step in reversed(fault["loc"]) if isinstance(step, str)), None)
    cause = _cause(fault)
    if isinstance(cause, BadKeyError):
        return str(cause)
    if fault["type"] == "missing":
        return f"the key {key!r} is needed here, with a value."
    if isinstance(cause, Exception):
        return f"{key}: {cause}" if key else str(cause)
    subject = key or "the config"
    if fault["loc"] and isinstance(fault["loc"][-1], int):
        subject = f"each item of {subject}"
    family, _, flaw = fault["type"].partition("_")
    if family in _EXPECTED and flaw.startswith(("type", "parsing", "from")):
        return f"{subject} should be {_EXPECTED[family]}, not {_shown(fault['input'])}."
    if fault["msg"].startswith("Input "):
        return f"{subject}{fault['msg'].removeprefix('Input')}, not {_shown(fault['input'])}."
    return f"{subject}: {fault['msg']}."


def _shown(value: Any) -> str:
    if isinstance(value, dict | list):
        return "a list" if isinstance(value, list) else "keys with values"
    text = repr(value)
    return text if len(text) <= 60 else f"{text[:59]}…"
