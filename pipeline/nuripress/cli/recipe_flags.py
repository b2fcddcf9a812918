"""The flags that say what to make, for every command that makes puzzles."""

from typing import Annotated, Any

from typer import Option

from nuripress.recipe import Recipe


def _flag(name: str, metavar: str, text: str) -> Any:
    return Option(name, metavar=metavar, help=text, show_default=False)


Size = Annotated[
    str | None,
    _flag("--size", "WxH", "Width x height, or one number.  [default: 10x10; double: 8x8]"),
]
Difficulty = Annotated[
    str | None, _flag("--difficulty", "LEVEL", "easy, medium, hard or expert.  [default: medium]")
]
Count = Annotated[int, Option("--count", metavar="N", help="How many different puzzles.")]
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

Symmetry = Annotated[
    str | None, _flag("--symmetry", "point|mirror", "Nurikabe, Nurimeizu: symmetric clues.")
]
Clues = Annotated[
    str | None, _flag("--clues", "VALUES", "Nurikabe: only these clues, as 4, 3-7 or 2,4,6.")
]
Hidden = Annotated[int | None, _flag("--hidden", "N", "Nurikabe: print this many clues as ?.")]
Rooms = Annotated[str | None, _flag("--rooms", "RANGE", "Nurimeizu: cells in a room, as 1-4.")]
Marks = Annotated[
    str | None, _flag("--marks", "MARKS", "Nurimeizu: only circles, only triangles, or none.")
]
Corners = Annotated[bool, Option("--corners", help="Nurimeizu: S and G in opposite corners.")]
Words = Annotated[
    str | None,
    _flag("--words", "WORDS", "Word: words between commas, a file, or a packaged list's name."),
]
AllWords = Annotated[bool, Option("--all-words", help="Word: use every word in each puzzle.")]


def recipe_from(context_params: dict[str, Any]) -> Recipe:
    """The recipe in a command's parameters, which are named as the keys of a config are."""
    from nuripress.batch.options import PuzzleOptions

    flags = {key: context_params.get(key) for key in PuzzleOptions.model_fields}
    return PuzzleOptions.from_flags(**flags).recipe()
