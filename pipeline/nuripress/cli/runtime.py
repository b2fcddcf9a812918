"""What every command shares: its streams, its log and how it ends.

A command prints results and logs the rest. It ends badly by raising InputError or WorkError, or
`typer.Exit(status)` if it has already said why.
"""

import io
import logging
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import IntEnum
from pathlib import Path

import typer

from nuripress.batch.progress import display
from nuripress.cli.progress import ProgressDisplay
from nuripress.errors import InputError, NuripressError
from nuripress.formats.notation import CONTROLS
from nuripress.shell import with_home

log = logging.getLogger("nuripress")


class Status(IntEnum):
    """Exit statuses. A higher one outranks a lower."""

    DONE = 0
    FAILED = 1
    BAD_INPUT = 2


class _ToStandardError(logging.Handler):
    """Looks `sys.stderr` up for each line, because a progress bar swaps it."""

    def emit(self, record: logging.LogRecord) -> None:
        label = f"{record.levelname.lower()}: " if record.levelno >= logging.WARNING else ""
        with suppress(OSError):
            print(label + CONTROLS.sub(" ", self.format(record)), file=sys.stderr, flush=True)


_HANDLER = _ToStandardError()


def show_logs(level: int) -> None:
    """Send the package's log to standard error, from `level` up."""
    _HANDLER.setLevel(level)
    log.setLevel(min(level, logging.INFO))
    log.addHandler(_HANDLER)


def run(app_for: Callable[[list[str]], typer.Typer], arguments: Sequence[str] | None) -> int:
    _prepare_streams()
    show_logs(logging.INFO)
    shown = display.set(ProgressDisplay())
    # Given no list, Typer on Windows expands wildcards and variables even in a code or a title.
    typed = with_home(sys.argv[1:] if arguments is None else arguments)
    try:
        try:
            typer.main.get_command(app_for(typed)).main(typed, prog_name="nuripress")
        finally:
            _flush_results()
    except SystemExit as end:
        return int(end.code or Status.DONE)
    except BrokenPipeError:
        return Status.FAILED
    except Exception as error:
        log.debug("where it happened:", exc_info=True)
        log.error("%s", _described(error))
        return Status.BAD_INPUT if isinstance(error, InputError) else Status.FAILED
    finally:
        display.reset(shown)
        log.removeHandler(_HANDLER)
    return Status.DONE


def _prepare_streams() -> None:
    """Files and pipes get UTF-8 and `\\n` on every system; a terminal gets what it can show."""
    for name, errors in (("stdout", "replace"), ("stderr", "backslashreplace")):
        if getattr(sys, name) is None:  # As under pythonw, for a scheduled task.
            setattr(sys, name, Path(os.devnull).open("w"))  # noqa: SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            if stream.isatty():
                stream.reconfigure(errors=errors)
            else:
                stream.reconfigure(encoding="utf-8", errors=errors, newline="\n")


def _flush_results() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        # Else Python tries again as it exits, and prints a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def _described(error: Exception) -> str:
    if isinstance(error, NuripressError):
        return str(error)
    if isinstance(error, OSError):
        place = f"{error.filename}: " if error.filename else ""
        return f"{place}{error.strerror or error}"
    if isinstance(error, MemoryError):
        return "the machine ran out of memory; try fewer workers or a smaller run"
    return (
        f"nuripress has a fault ({type(error).__name__}: {error}); "
        "run it again as `nuripress --verbose …` to see where"
    )
