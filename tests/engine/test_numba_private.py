"""Fails first, and plainly, when a new Numba changes a private part that the compiler leans on."""

import inspect
from pkgutil import resolve_name

import pytest

MEND = "Numba changed {}; adapt engine/compiler/numba_private.py"

METHODS = {
    "codegen:JITCodeLibrary.__init__": "self codegen name",
    "codegen:JITCodeLibrary._optimize_functions": "self ll_module",
    "codegen:JITCodeLibrary._get_module_for_linking": "self",
    "codegen:JITCodeLibrary.finalize": "self",
    "codegen:JITCodeLibrary.get_pointer_to_function": "self name",
    "codegen:JITCPUCodegen.set_env": "self env_name env",
    "compiler:Compiler.define_pipelines": "self",
}


@pytest.mark.parametrize("name", METHODS)
def test_a_method_that_we_override_or_call_is_as_it_was(name):
    try:
        parameters = inspect.signature(resolve_name(f"numba.core.{name}")).parameters
    except (ImportError, AttributeError):
        parameters = ()
    assert " ".join(parameters) == METHODS[name], MEND.format(name)


def test_a_library_holds_what_we_link():
    codegen = resolve_name("numba.core.registry:cpu_target").target_context.codegen()
    library = codegen.create_library("probe")
    fields = {"_codegen", "_final_module", "_linking_libraries", "_finalized", "_data_layout"}
    missing = fields - {*dir(library), *dir(codegen)}
    assert not missing, MEND.format(missing)
