"""Every use of Numba's private parts, which is why only one minor version of it is allowed."""

from collections.abc import Callable
from typing import Any

from llvmlite import binding as llvm
from numba import njit
from numba.core import cgutils
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler
from numba.core.compiler_lock import global_compiler_lock
from numba.core.errors import NumbaError, UnsupportedBytecodeError
from numba.core.imputils import RefType, iternext_impl
from numba.core.typing import signature
from numba.core.typing.templates import (
    AbstractTemplate,
    AttributeTemplate,
    infer_getattr,
    infer_global,
)

__all__ = [
    "OPTIONS",
    "REFUSALS",
    "AbstractTemplate",
    "AttributeTemplate",
    "RefType",
    "cgutils",
    "global_compiler_lock",
    "infer_getattr",
    "infer_global",
    "iternext_impl",
    "lowered",
    "signature",
]

REFUSALS = (NumbaError, UnsupportedBytecodeError)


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


OPTIONS = {
    "pipeline_class": _LowerOnly,
    "no_cpython_wrapper": True,
    "no_cfunc_wrapper": True,
    "error_model": "numpy",
    "_nrt": False,
}


def lowered(function: Callable[..., Any], call: Any) -> tuple[Any, str]:
    """One LLVM module, not yet optimised, with a function and its callees; and its name there."""
    (result,) = njit(call, **OPTIONS)(function).overloads.values()
    return _link(result.library), result.fndesc.mangled_name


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
