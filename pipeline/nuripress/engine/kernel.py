"""Marks functions as kernels. Numba is imported only when one of them has to be compiled."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])

KERNELS: dict[Callable[..., Any], bool] = {}
"""Every kernel, and whether it is always inlined."""


def kernel(function: Function) -> Function:
    """Let other kernels call a function.

    Over `functools.singledispatch` this makes a hook: the class of the first argument picks the
    implementation while compiling, so the call costs nothing more than any other.
    """
    KERNELS[function] = False
    return function


def inline(function: Function) -> Function:
    """A kernel of a few instructions, where a call would cost more than the work."""
    KERNELS[function] = True
    return function


def switch(choices: Sequence[Callable[[Any, Any], None]]) -> Callable[[int, Any, Any], None]:
    """A kernel that calls one of `choices` by its index. Kernels cannot hold functions as data."""
    head = choices[0]
    if len(choices) == 1:

        def last(index: int, first: Any, second: Any) -> None:
            head(first, second)

        return inline(last)
    tail = switch(choices[1:])

    def choose(index: int, first: Any, second: Any) -> None:
        if index == 0:
            head(first, second)
        else:
            tail(index - 1, first, second)

    return inline(choose)
