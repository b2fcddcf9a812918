"""A stand-in for the next release."""

from contextlib import contextmanager
from unittest.mock import patch

from nuripress.kinds.operations import making
from nuripress.kinds.registry import kind_named

GENERATOR = kind_named("nurikabe").generator


@contextmanager
def newer_generator():
    """Raise Nurikabe's generator. Every draw then gives another puzzle."""
    make = making.make
    with (
        patch.dict(vars(kind_named("nurikabe")), generator=GENERATOR + 1),
        patch.object(making, "make", lambda recipe, seed: make(recipe, seed[::-1])),
    ):
        yield
