"""Fails first, and plainly, when a new Numba changes a private part that the compiler leans on."""

import inspect
from pkgutil import resolve_name

import pytest

MEND = "Numba changed {}; adapt engine/compiler/numba_private.py"

METHODS = {
    "codegen:JITCodeLibrary._get_module_for_linking": "self",
    "interpreter:Interpreter.interpret": "self bytecode",
    "lowering:Lower._cast_var": "self var ty",
    "lowering:Lower.alloca": "self name type",
    "lowering:Lower.fold_call_args": "self fnty signature pos_args vararg kw_args",
    "lowering:Lower.lower_assign": "self ty inst",
    "lowering:Lower.lower_binop": "self resty expr op",
    "lowering:Lower.lower_block": "self block",
    "lowering:Lower.lower_call": "self resty expr",
    "lowering:Lower.lower_normal_function": "self fndesc",
    "typed_passes:type_inference_stage": (
        "typingctx targetctx interp args return_type locals raise_errors"
    ),
    "typing:Context.resolve_function_type": "self func args kws",
    "typing:Context.resolve_getattr": "self typ attr",
    "typing:Context.resolve_value_type": "self val",
}


@pytest.mark.parametrize("name", METHODS)
def test_a_method_that_we_override_or_call_is_as_it_was(name):
    try:
        parameters = inspect.signature(resolve_name(f"numba.core.{name}")).parameters
    except (ImportError, AttributeError):
        parameters = ()
    assert " ".join(parameters) == METHODS[name], MEND.format(name)
