"""Argument parsing and printing."""

import atexit
import gc
from collections.abc import Sequence
from typing import NoReturn


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    """Run one command, and exit with its status."""
    atexit.register(gc.freeze)  # Else Python searches every module for garbage as it exits.
    try:
        # Imported here so that Ctrl-C is quiet from the first moment.
        from nuripress.cli.app import app_for
        from nuripress.cli.runtime import run

        status = run(app_for, arguments)
    except KeyboardInterrupt:
        status = 130
    raise SystemExit(status)
