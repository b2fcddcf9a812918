"""The failures that a user is told about in one message, without a traceback."""

from collections.abc import Iterator
from contextlib import contextmanager


class NuripressError(Exception):
    """The base of every error that nuripress raises on purpose."""


class InputError(NuripressError, ValueError):
    """A bad call, config or input. The message names the place and the mend. Exit status 2."""


class WorkError(NuripressError, RuntimeError):
    """The request was sound, but the work could not be completed. Exit status 1."""


@contextmanager
def located(place: str) -> Iterator[None]:
    """Put `place`, unless it is empty, before the message of an InputError from the block."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}" if place else str(error)) from None
