"""The flags that say what to make, for every command that makes puzzles."""

import inspect
from collections.abc import Callable
from typing import Annotated, Any

import typer

from nuripress.recipe import OPTIONS, THEMES, flag_of


def _flag(name: str, metavar: str, text: str) -> Any:
    return typer.Option(name, metavar=metavar or None, help=text)


Count = Annotated[int, typer.Option("--count", metavar="N", help="How many different puzzles.")]
Code = Annotated[
    str | None,
    _flag("--code", "TEXT", "The same code gives the same puzzles.  [default: a random one]"),
]
Workers = Annotated[
    int | None, _flag("--workers", "N", "Processes to use.  [default: all usable cores]")
]
Scheduler = Annotated[
    str | None, _flag("--scheduler", "ADDRESS", "Work on this dask.distributed cluster.")
]


def with_recipe_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command a flag for each of `OPTIONS`. They reach it as its `**options`."""
    *own, _ = inspect.signature(command).parameters.values()
    first = [_parameter(key) for key in OPTIONS if key not in THEMES]
    listed = [*first, *(p.replace(kind=p.KEYWORD_ONLY) for p in own), *map(_parameter, THEMES)]
    command.__signature__ = inspect.Signature(listed)  # type: ignore[attr-defined]
    return command


def _parameter(key: str) -> inspect.Parameter:
    option = OPTIONS[key]
    takers = ", ".join(option.kinds).title()
    flag = _flag(flag_of(key), option.metavar, f"{takers}: {option.help}".removeprefix(": "))
    typed: Any = Annotated[(str if option.read else type(option.default)) | None, flag]
    return inspect.Parameter(key, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=typed)
