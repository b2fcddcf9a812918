"""Calls a kernel from Python. An entry kernel takes one struct and returns an integer."""

import ctypes
import logging
import os
import threading
from collections.abc import Callable
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any

from nuripress.engine.board import Shape
from nuripress.engine.memory import Layout
from nuripress.engine.view import View, allocate
from nuripress.errors import InputError

log = logging.getLogger(__name__)

_local = threading.local()
_only_loading = ContextVar("only_loading", default=False)


class _NotCompiledError(Exception):
    """Holds the file that the kernel will be kept in."""


class CompiledKernel:
    """A compiled entry kernel, with the struct that it works on."""

    def __init__(
        self, function: Callable[[Any], int], struct: Any, shape: Shape, subject: str = "puzzle"
    ) -> None:
        self.state: View = allocate(struct, shape)
        self.shape = shape
        self._entry = _native(function, self.state.layout, shape, subject)
        self._result = ctypes.c_int64()
        self._arguments = ctypes.byref(self._result), ctypes.c_void_p(self.state.address)

    def run(self) -> int:
        if self._entry(*self._arguments):
            raise IndexError(f"a kernel went out of bounds in {self.state.layout.name}")
        return self._result.value


def compiled(
    function: Callable[[Any], int], struct: Any, shape: Shape, subject: str = "puzzle"
) -> CompiledKernel:
    """This thread's copy of an entry kernel. Its state is as the last use left it.

    `subject` says on screen what a compilation is for.
    """
    kernels: dict[Any, CompiledKernel] = vars(_local)
    key = (function, struct, shape)
    if (kernel := kernels.get(key)) is None:
        kernel = kernels[key] = CompiledKernel(function, struct, shape, subject)
    return kernel


def lacking_file(load: Callable[[], object]) -> Path | None:
    """Call what loads a kernel, but rather than compile it, name the file that the cache lacks."""
    before = _only_loading.set(True)
    try:
        load()
    except _NotCompiledError as error:
        return Path(error.args[0])
    finally:
        _only_loading.reset(before)
    return None


@cache
def _native(function: Callable[[Any], int], layout: Layout, shape: Shape, subject: str) -> Any:
    from nuripress.engine.cache import cached, look_up
    from nuripress.engine.program import Program
    from nuripress.engine.target import load_entry

    program = Program(function, layout)
    if _only_loading.get() and isinstance(file := look_up(program.text), Path):
        raise _NotCompiledError(file)

    def build() -> bytes:
        if os.environ.get("NUMBA_DISABLE_JIT", "0") not in ("", "0"):
            raise InputError("NUMBA_DISABLE_JIT is set, but kernels run only compiled; unset it.")
        from nuripress.engine.compiler.link import compile_entry

        log.info(
            "Compiling the %s kernel for %s grids up to %dx%d; this happens once.",
            function.__name__,
            subject,
            *shape,
        )
        return compile_entry(program)

    return load_entry(cached(program.text, build))
