"""Compiles an entry kernel and all that it calls into one piece of object code."""

import gc
import sys
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from llvmlite import binding as llvm

from nuripress.engine.compiler.lowering import Lowered, Unit
from nuripress.engine.compiler.structs import StructValue
from nuripress.engine.compiler.values import POINTER
from nuripress.engine.program import Program
from nuripress.engine.target import ENTRY_SYMBOL, target_machine

# A callee is lowered in the middle of its caller. The deepest kernels need about 100 frames.
_MORE_FRAMES = 300
_SMALL = 150
"""A kernel of so few instructions is inlined. More makes it no faster, and slower to compile."""
_WHOLE_PROGRAM_PASSES = (
    *("sroa", "simplify_cfg", "always_inliner"),
    *("ipsccp", "global_opt", "dead_arg_elimination"),
    *("sroa", "simplify_cfg", "post_order_function_attributes"),
)
_one_at_a_time = threading.Lock()


def compile_entry(program: Program) -> bytes:
    """Object code whose one symbol is the program's entry kernel."""
    machine = target_machine()
    with _room_to_work():
        module = _lowered(program, machine)
    _optimise(module, machine)
    return bytes(machine.emit_object(module))


@contextmanager
def _room_to_work() -> Iterator[None]:
    """A deeper stack, and no garbage collection, which finds little here and costs a tenth."""
    # Both belong to the process, so threads change them in turn.
    with _one_at_a_time:
        limit, collecting = sys.getrecursionlimit(), gc.isenabled()
        sys.setrecursionlimit(limit + _MORE_FRAMES)
        gc.disable()
        try:
            yield
        finally:
            sys.setrecursionlimit(limit)
            if collecting:
                gc.enable()


def _lowered(program: Program, machine: Any) -> Any:
    unit = Unit()
    unit.module.triple, unit.module.data_layout = machine.triple, str(machine.target_data)
    entry = unit.lower(program.entry, (StructValue(None, POINTER(None), program.layout),))
    _choose_inlining(list(unit.kernels.values()))
    entry.function.name, entry.function.linkage = ENTRY_SYMBOL, "external"
    module = llvm.parse_assembly(str(unit.module))
    module.verify()
    return module


def _choose_inlining(kernels: list[Lowered]) -> None:
    """Those marked `@inline`, the small ones, and any that is called from one place."""
    uses = Counter(name for kernel in kernels for name in kernel.callees)
    inlined: Counter[str] = Counter()
    for kernel in kernels:
        function = kernel.function
        size = sum(len(block.instructions) for block in function.blocks)
        size += sum(inlined[name] for name in kernel.callees)
        if kernel.inline or size <= _SMALL or uses[function.name] == 1:
            function.attributes.add("alwaysinline")
            inlined[function.name] = size


def _optimise(module: Any, machine: Any) -> None:
    """Inline first, and then simplify each function that is left.

    LLVM's own -O2 simplifies a kernel again in each caller that takes it in, and so on up the
    calls. That takes over twice as long, for code that is no faster.
    """
    tuning = llvm.create_pipeline_tuning_options(speed_level=2)
    tuning.loop_unrolling = False
    passes = llvm.create_new_module_pass_manager()
    for name in _WHOLE_PROGRAM_PASSES:
        getattr(passes, f"add_{name}_pass")()
    passes.run(module, llvm.create_pass_builder(machine, tuning))
    for function in module.functions:
        if not function.is_declaration:
            builder = llvm.create_pass_builder(machine, tuning)
            builder.getFunctionPassManager().run(function, builder)
