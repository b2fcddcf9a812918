"""`nuripress stock`: the editor's commands."""

import sys
from dataclasses import replace
from datetime import date
from itertools import islice
from typing import TYPE_CHECKING, Annotated, Any

import typer

from nuripress.cli.daily import DEFAULT_OUT, Config, Out, date_of
from nuripress.cli.drawing import draw
from nuripress.cli.runtime import log
from nuripress.errors import InputError, located
from nuripress.kinds.operations.files import read_inputs, record_line, records_of

if TYPE_CHECKING:
    from nuripress.publish.daily.store import Slot

stock = typer.Typer(no_args_is_help=True, help="Look at and change a daily series' days ahead.")

DayArgument = Annotated[str, typer.Argument(metavar="DATE", help="YYYY-MM-DD.")]
Number = Annotated[
    int | None, typer.Option("--slot", metavar="N", help="Which of the day's puzzles, from 1.")
]


@stock.command("list")
def list_stock(config: Config, out: Out = DEFAULT_OUT) -> None:
    """List the puzzles in stock."""
    from nuripress.publish.daily.editor import delivered_days, look_at_stock

    days, delivered = look_at_stock(config, out), delivered_days(out)
    for day, slots in days.items():
        for slot in slots:
            print(_line(day, slot) + "  delivered" * (day in delivered))
    if not days:
        log.info("The stock is empty.")


@stock.command()
def show(
    config: Config,
    day: Annotated[str | None, typer.Argument(metavar="[DATE]", help="Only this day.")] = None,
    out: Out = DEFAULT_OUT,
    answer: Annotated[bool, typer.Option("--answer", help="Draw the answers.")] = False,
) -> None:
    """Draw the puzzles in stock. A pipe gets their records, for `export` or `explain`."""
    from nuripress.publish.daily.editor import look_at_stock

    for its_day, slots in look_at_stock(config, out, date_of(day) if day else None).items():
        for slot in slots:
            record = slot.record
            if sys.stdout.isatty():
                drawing = draw(record.puzzle, record.answer if answer else None)
                print(f"{_line(its_day, slot)}\n{drawing}\n")
            else:
                print(record_line(record), end="")


@stock.command()
def reject(config: Config, day: DayArgument, number: Number = None, out: Out = DEFAULT_OUT) -> None:
    """Replace a puzzle in stock with a new one, or take a pin off."""
    from nuripress.publish.daily import editor

    replacement = editor.reject(config, out, date_of(day), number)
    print(_line(date_of(day), replacement) if replacement else "Removed.")


@stock.command()
def pin(
    config: Config,
    day: DayArgument,
    given: Annotated[str, typer.Argument(metavar="INPUT", help="A link, or a file of one puzzle.")],
    number: Number = None,
    kind: Annotated[str | None, typer.Option(help="The kind of a typed grid.")] = None,
    title: Annotated[str | None, typer.Option(help="Shown in place of its kind.")] = None,
    author: Annotated[str | None, typer.Option(help="Who set it.")] = None,
    source: Annotated[str | None, typer.Option(help="Where it first appeared.")] = None,
    out: Out = DEFAULT_OUT,
) -> None:
    """Give a puzzle of your own a place on a day."""
    from nuripress.publish.daily import editor
    from nuripress.publish.daily.config import one_line

    record, *more = islice(records_of(read_inputs([given], kind)), 2)
    if more:
        raise InputError(f"{given} holds more than one puzzle; pin them one at a time")
    credits: dict[str, Any] = {}
    # A flag takes the place of the record's own field, and an empty one removes it.
    for field, typed in (("title", title), ("author", author), ("source", source)):
        if typed is not None:
            with located(f"--{field}"):
                credits[field] = one_line(typed) if typed.strip() else None
    record = replace(record, **credits)
    print(_line(date_of(day), editor.pin(config, out, date_of(day), record, number)))


def _line(day: date, slot: "Slot") -> str:
    record, puzzle = slot.record, slot.record.puzzle
    size = f"{puzzle.width}x{puzzle.height}"
    grade = (
        f"{record.difficulty or 'ungraded':8}  {'' if record.score is None else record.score:>5}"
    )
    line = f"{day} {day:%a}  {slot.number}  {puzzle.kind:12}  {size:5}  {grade}"
    return f"{line}  pinned" if slot.pinned else line.rstrip()
