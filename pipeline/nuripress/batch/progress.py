"""Where runs say how far they have got. A command sets a display; a library call has none."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from contextvars import ContextVar

Show = Callable[[int], None]
Display = Callable[[str, int, int], AbstractContextManager[Show]]
"""Takes a label, the total and the number done, and gives a function to call as that grows."""

display: ContextVar[Display] = ContextVar("display", default=lambda *_: nullcontext(lambda _: None))
