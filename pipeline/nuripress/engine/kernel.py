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
    if len(choices) == 1:
        only = choices[0]

        def call(index: int, first: Any, second: Any) -> None:
            only(first, second)

        return inline(call)
    half = len(choices) // 2
    early, late = switch(choices[:half]), switch(choices[half:])

    def choose(index: int, first: Any, second: Any) -> None:
        if index < half:
            early(index, first, second)
        else:
            late(index - half, first, second)

    return inline(choose)
