"""Compiles an entry kernel and all that it calls into one piece of object code.

Left to itself, Numba optimises and assembles every function together with all its callees, so the
cost grows with the depth of the calls, and short functions are dear. Here Numba only types and
lowers each kernel. LLVM then sees the whole program once.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from llvmlite import binding as llvm
from numba import types
from numba.extending import overload

from nuripress.engine.compiler import board_ops, struct_ops
from nuripress.engine.compiler.mistakes import check_hook, name_mistakes
from nuripress.engine.compiler.numba_private import OPTIONS, REFUSALS, global_compiler_lock, lowered
from nuripress.engine.kernel import KERNELS
from nuripress.engine.program import Program
from nuripress.engine.target import ENTRY_SYMBOL, target_machine

__all__ = ["board_ops", "compile_entry", "struct_ops"]

# Numba compiles a callee while it types the caller. The deepest kernels need about 1,000 frames.
_MORE_FRAMES = 2000

_declared: set[Callable[..., Any]] = set()


def _declare(function: Any, always_inline: bool) -> None:
    def implementation(*arguments: Any) -> Any:
        if hasattr(function, "dispatch"):
            return check_hook(function, arguments[0].layout.struct)
        return function

    options = OPTIONS | {"forceinline": always_inline}
    overload(function, jit_options=options, strict=False)(implementation)
    _declared.add(function)


@contextmanager
def _deeper_stack() -> Iterator[None]:
    # The limit belongs to the process, so threads change it in turn.
    with global_compiler_lock:
        limit = sys.getrecursionlimit()
        sys.setrecursionlimit(limit + _MORE_FRAMES)
        try:
            yield
        finally:
            sys.setrecursionlimit(limit)


def compile_entry(program: Program) -> bytes:
    """Object code whose one symbol is the program's entry kernel."""
    for known, always_inline in KERNELS.items():
        if known not in _declared:
            _declare(known, always_inline)
    signature = types.int64(struct_ops.numba_type(program.layout))
    try:
        with _deeper_stack():
            module, entry = lowered(program.entry, signature)
    except REFUSALS:
        name_mistakes(program)
        raise
    for symbol in (*module.functions, *module.global_variables):
        if symbol.name == entry:
            symbol.name = ENTRY_SYMBOL
        elif not symbol.is_declaration:
            symbol.linkage = "internal"
    machine = target_machine()
    tuning = llvm.create_pipeline_tuning_options(speed_level=2)
    tuning.loop_vectorization = tuning.slp_vectorization = tuning.loop_unrolling = False
    passes = llvm.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(module, passes)
    return bytes(machine.emit_object(module))
