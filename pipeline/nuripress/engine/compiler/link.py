"""Compiles an entry kernel and all that it calls into one piece of object code.

Left to itself, Numba optimises and assembles every function together with all its callees, so the
cost grows with the depth of the calls, and short functions are dear. Here Numba only types and
lowers each kernel. LLVM then sees the whole program once.
"""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from llvmlite import binding as llvm

from nuripress.engine.compiler import board_ops, struct_ops
from nuripress.engine.compiler.mistakes import KernelError, name_mistakes
from nuripress.engine.compiler.numba_private import global_compiler_lock, lowered
from nuripress.engine.program import Program
from nuripress.engine.target import ENTRY_SYMBOL, target_machine

__all__ = ["board_ops", "compile_entry", "struct_ops"]

# Numba compiles a callee while it types the caller. The deepest kernels need about 1,000 frames.
_MORE_FRAMES = 2000


@contextmanager
def _room_to_work() -> Iterator[None]:
    """A deeper stack, and no garbage collection, which finds little here and costs a tenth."""
    # Both belong to the process, so threads change them in turn.
    with global_compiler_lock:
        limit, collecting = sys.getrecursionlimit(), gc.isenabled()
        sys.setrecursionlimit(limit + _MORE_FRAMES)
        gc.disable()
        try:
            yield
        finally:
            sys.setrecursionlimit(limit)
            if collecting:
                gc.enable()


def compile_entry(program: Program) -> bytes:
    """Object code whose one symbol is the program's entry kernel."""
    try:
        with _room_to_work():
            module, entry = lowered(program.entry, struct_ops.numba_type(program.layout))
    except KernelError:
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
