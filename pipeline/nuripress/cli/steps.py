"""A step of a solution as `explain` and `hint` print it."""

import shutil
import textwrap
from typing import Any

from nuripress.cli.drawing import marks_legend
from nuripress.cli.inputs import cell_names
from nuripress.kinds.registry import kind_named
from nuripress.puzzle import Deduction, Puzzle
from nuripress.wording.lines import Wording

_NARROWEST_TEXT, _WIDEST_TEXT = 30, 100
_KEYS = ("technique", "level", "paint", "white", "because", "text")


def step_to_json(step: Deduction) -> dict[str, Any]:
    data = {key: getattr(step, key) for key in _KEYS}
    if step.written:
        data["write"] = [{"cell": cell, "text": text} for cell, text in step.written.items()]
    if end := step.contradiction:
        data["chain"] = list(map(step_to_json, step.chain))
        data["contradiction"] = {"flaw": end.flaw, "cells": end.cells, "text": end.text}
    return data


def legend_lines(puzzle: Puzzle, words: Wording, *, signs: bool) -> list[str]:
    """How cells are named, and with `signs` how a step is drawn."""
    gridded = kind_named(puzzle.kind).notation.answer_form.grids > 1
    names = words.say("explain.legend_grids" if gridded else "explain.legend")
    return wrapped(names) + (wrapped(marks_legend(words)) if signs else [])


def step_lines(label: str, step: Deduction, words: Wording) -> list[str]:
    """The reason, and then what to mark. A supposition's story has a line for each step."""
    indent = " " * len(label)
    links = [link.text for link in (*step.chain, step.contradiction) if link]
    # A user's own sentence may leave the story out.
    opening, story, ending = step.text.partition(" ".join(links)) if links else (step.text, "", "")
    lines = wrapped(opening, label)
    for link in links if story else ():
        lines += wrapped(link, f"{indent}  - ")
    named = f"[{step.technique}, {words.level(step.level).lower()}]"
    return (
        lines + wrapped(ending, indent) + wrapped(" ".join([*_moves(step, words), named]), indent)
    )


def wrapped(text: str, label: str = "") -> list[str]:
    width = max(min(shutil.get_terminal_size().columns, _WIDEST_TEXT), _NARROWEST_TEXT)
    wrapper = textwrap.TextWrapper(width, label, " " * len(label), break_on_hyphens=False)
    return wrapper.wrap(text.strip())


def _moves(step: Deduction, words: Wording) -> list[str]:
    white = [cell for cell in step.white if cell not in step.written]
    moves = {"explain.paint": step.paint, "explain.white": white}
    said = [words.say(key, cells=cell_names(cells, words)) for key, cells in moves.items() if cells]
    letters = [
        words.say("explain.letter", letter=text, cell=cell_names([cell], words))
        for cell, text in step.written.items()
    ]
    return [*said, words.say("explain.write", letters=", ".join(letters))] if letters else said
