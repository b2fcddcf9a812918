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
from numba import njit, types
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler
from numba.core.compiler_lock import global_compiler_lock
from numba.extending import overload

from nuripress.engine.compiler import board_ops, struct_ops
from nuripress.engine.kernel import KERNELS
from nuripress.engine.memory import Layout
from nuripress.engine.target import ENTRY_SYMBOL, target_machine

__all__ = ["board_ops", "compile_entry", "struct_ops"]

# Numba compiles a callee while it types the caller. The deepest kernels need about 1,000 frames.
_MORE_FRAMES = 2000


class _Unlinked(JITCodeLibrary):  # type: ignore[misc]
    """One kernel's code, left as Numba lowered it, with a list of the libraries that it calls."""

    def _optimize_functions(self, ll_module: Any) -> None:
        ll_module.data_layout = self._codegen._data_layout

    def finalize(self) -> None:
        self._finalized = True

    def get_pointer_to_function(self, name: str) -> int:
        return 0

    @property
    def codegen(self) -> "_Unlinked":
        return self

    def set_env(self, name: str, environment: Any) -> None:
        """Numba would tie the running code to Python objects here; kernels use none."""


class _LowerOnly(Compiler):  # type: ignore[misc]
    def define_pipelines(self) -> Any:
        codegen = self.state.targetctx.codegen()
        self.state.library = _Unlinked(codegen, self.state.func_id.func_qualname)
        return super().define_pipelines()


_OPTIONS = {
    "pipeline_class": _LowerOnly,
    "no_cpython_wrapper": True,
    "no_cfunc_wrapper": True,
    "error_model": "numpy",
    "_nrt": False,
}
_declared: set[Callable[..., Any]] = set()


def _declare(function: Any, always_inline: bool) -> None:
    def implementation(*arguments: Any) -> Any:
        if hasattr(function, "dispatch"):
            return function.dispatch(arguments[0].layout.struct)
        return function

    options = _OPTIONS | {"forceinline": always_inline}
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


def compile_entry(function: Callable[[Any], int], layout: Layout) -> bytes:
    """Object code whose one symbol is the entry kernel for a struct's layout."""
    for known, always_inline in KERNELS.items():
        if known not in _declared:
            _declare(known, always_inline)
    signature = types.int64(struct_ops.numba_type(layout))
    with _deeper_stack():
        (result,) = njit(signature, **_OPTIONS)(function).overloads.values()
    module = _link(result.library)
    for symbol in (*module.functions, *module.global_variables):
        if symbol.name == result.fndesc.mangled_name:
            symbol.name = ENTRY_SYMBOL
        elif not symbol.is_declaration:
            symbol.linkage = "internal"
    machine = target_machine()
    tuning = llvm.create_pipeline_tuning_options(speed_level=2)
    tuning.loop_vectorization = tuning.slp_vectorization = tuning.loop_unrolling = False
    passes = llvm.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(module, passes)
    return bytes(machine.emit_object(module))


def _link(entry: Any) -> Any:
    module = entry._final_module.clone()
    seen, pending = {entry}, list(entry._linking_libraries)
    while pending:
        library = pending.pop()
        if library in seen:
            continue
        seen.add(library)
        if isinstance(library, _Unlinked):
            module.link_in(library._final_module, preserve=True)
            pending += library._linking_libraries
        else:
            module.link_in(_weakly_linked(library), preserve=False)
    return module


def _weakly_linked(library: Any) -> Any:
    """One of Numba's own helpers, such as `min`, which may hold copies of others."""
    module = library._get_module_for_linking().clone()
    for function in module.functions:
        if not function.is_declaration and function.linkage == llvm.Linkage.linkonce_odr:
            function.linkage = "weak_odr"
    return module
