"""One run at a time in a folder."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import filelock

from nuripress.errors import InputError, WorkError

LONGEST_WAIT = 3600
"""Seconds. A run that waits longer for another says so, and runs do not pile up behind it."""

_LOCK = ".lock"

log = logging.getLogger(__name__)


@contextmanager
def alone_in(root: Path) -> Iterator[None]:
    """Make the folder, and wait until no other run is using it. A killed run holds no lock."""
    lock, new = filelock.FileLock(root / _LOCK), not root.exists()
    try:
        root.mkdir(parents=True, exist_ok=True)
        with suppress(filelock.Timeout):
            lock.acquire(timeout=0)
        if not lock.is_locked:
            log.info("Waiting for another run in %s to end.", root)
            lock.acquire(timeout=LONGEST_WAIT)
    except filelock.Timeout:
        raise WorkError(f"another run has been using {root} for over an hour; end it") from None
    except OSError as error:
        raise InputError(
            f"cannot write to {root}: {error.strerror}; choose another --out"
        ) from None
    try:
        yield
    finally:
        lock.release()
        # A run that was refused leaves no empty folder behind.
        with suppress(OSError):
            if new and {path.name for path in root.iterdir()} <= {_LOCK}:
                (root / _LOCK).unlink(missing_ok=True)
                root.rmdir()
