"""The processor that kernels are compiled for, and the loading of their object code."""

import ctypes
import os
from functools import cache
from typing import Any

from llvmlite import binding as llvm

ENTRY_SYMBOL = "nuripress_entry"

# A status comes back, and the result goes through the first pointer.
_ENTRY_TYPE = ctypes.CFUNCTYPE(ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p)
_engines: list[Any] = []


def bounds_checked() -> bool:
    """Whether kernels check every index and cell."""
    return os.environ.get("NUMBA_BOUNDSCHECK", "0") not in ("", "0")


@cache
def processor() -> tuple[str, str, str]:
    """Triple, name and features: this machine's, unless Numba's variables name others."""
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    name = os.environ.get("NUMBA_CPU_NAME")
    features = os.environ.get("NUMBA_CPU_FEATURES")
    if features is None:
        features = "" if name else llvm.get_host_cpu_features().flatten()
    return llvm.get_process_triple(), name or llvm.get_host_cpu_name(), features


def target_machine() -> Any:
    triple, name, features = processor()
    target = llvm.Target.from_triple(triple)
    relocation = "static" if target.name.startswith("x86") else "default"
    return target.create_target_machine(
        cpu=name, features=features, opt=2, reloc=relocation, codemodel="jitdefault", jit=True
    )


def load_entry(object_code: bytes) -> Any:
    """Link object code into this process, and return its entry point."""
    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), target_machine())
    engine.add_object_file(llvm.ObjectFileRef.from_data(object_code))
    engine.finalize_object()
    # The code is unmapped when its engine is collected.
    _engines.append(engine)
    return _ENTRY_TYPE(engine.get_function_address(ENTRY_SYMBOL))
