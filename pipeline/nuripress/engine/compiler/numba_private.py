"""Every use of Numba's private parts, which is why only one minor version of it is allowed.

A kernel goes through three of Numba's stages: reading bytecode, typing and lowering. The others
serve arrays, exceptions, reference counts and debuggers, and would treble the time.
"""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, NamedTuple

from llvmlite import binding as llvm
from llvmlite import ir as llvm_ir
from numba import types
from numba.core import callconv, cgutils, ir, typing
from numba.core.bytecode import ByteCode, FunctionIdentity
from numba.core.compiler import Flags
from numba.core.compiler_lock import global_compiler_lock
from numba.core.errors import NumbaError, UnsupportedBytecodeError
from numba.core.funcdesc import PythonFunctionDescriptor
from numba.core.imputils import RefType, iternext_impl
from numba.core.interpreter import Interpreter
from numba.core.lowering import Lower
from numba.core.registry import cpu_target
from numba.core.targetconfig import ConfigStack
from numba.core.typed_passes import type_inference_stage
from numba.core.typing import signature
from numba.core.typing.templates import (
    AbstractTemplate,
    AttributeTemplate,
    infer_getattr,
    infer_global,
)
from numba.extending import models, register_model

from nuripress.engine.compiler.mistakes import KernelError, check_hook
from nuripress.engine.kernel import KERNELS

__all__ = [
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


def lowered(function: Callable[..., Any], argument: Any) -> tuple[Any, str]:
    """One LLVM module, not yet optimised, with a function and its callees; and its name there."""
    with ConfigStack().enter(Flags()):
        entry = _lower(function, (argument,), types.int64)
    module, *others = entry.library.modules(set())
    for other in others:
        module.link_in(other)
    return module, entry.description.mangled_name


class _Library:
    """One kernel's code, as text, and the libraries that it calls."""

    def __init__(self) -> None:
        self.text = ""
        self._callees: dict[Any, None] = {}

    def create_ir_module(self, name: str) -> Any:
        return _target().create_module(name)

    def add_ir_module(self, module: Any) -> None:
        self.text = str(module)

    def add_linking_library(self, library: Any) -> None:
        self._callees[library] = None

    def modules(self, seen: set[Any]) -> Iterator[Any]:
        yield llvm.parse_assembly(self.text)
        for callee in self._callees:
            if callee not in seen:
                seen.add(callee)
                yield from callee.modules(seen) if type(callee) is _Library else [_weak(callee)]


def _weak(library: Any) -> Any:
    """One of Numba's own helpers, such as `min`, which may hold copies of others."""
    module = library._get_module_for_linking().clone()
    for function in module.functions:
        if not function.is_declaration and function.linkage == llvm.Linkage.linkonce_odr:
            function.linkage = "weak_odr"
    return module


class _Lowered(NamedTuple):
    description: Any
    library: _Library


@cache
def _lower(function: Any, arguments: tuple[Any, ...], result: Any = None) -> _Lowered:
    """Once for each list of types, whichever entry point asks."""
    always_inline, target, library = KERNELS.get(function, False), _target(), _Library()
    if hasattr(function, "dispatch"):
        function = check_hook(function, arguments[0].layout.struct)
    try:
        code = _read(function)
        typed = type_inference_stage(target.typing_context, target, code, arguments, result)
        description = PythonFunctionDescriptor.from_specialized_function(
            code, *typed[:3], _symbol, inline=always_inline, noalias=False, abi_tags=()
        )
        with target.push_code_library(library):
            _Lowering(target, library, description, code).lower()
    except (NumbaError, UnsupportedBytecodeError) as error:
        raise KernelError(f"Numba refuses the kernel {function.__qualname__}: {error}") from error
    return _Lowered(description, library)


def _symbol(name: str, arguments: Any, *, abi_tags: Any, uid: int) -> str:
    return f"{name}.{uid}"


def _read(function: Any) -> Any:
    """Numba's form of a function. Numba would give each constant a type of its own."""
    identity = FunctionIdentity.from_function(function)
    code = Interpreter(identity).interpret(ByteCode(identity))
    steps = [step for block in code.blocks.values() for step in block.find_insts(ir.Assign)]
    indexes = {step.value.index.name for step in steps if _is_getitem(step.value)}
    for step in steps:
        value = step.value
        constant = isinstance(value, ir.Const | ir.Global | ir.FreeVar)
        if constant and isinstance(value.value, int | tuple) and step.target.name not in indexes:
            step.value = ir.Const(value.value, value.loc, use_literal_type=False)
        # Any other name keeps one type all through a kernel.
        if step.target.name == "_":
            step.target = step.target.scope.redefine("_", step.loc)
    return code


def _is_getitem(value: Any) -> bool:
    return isinstance(value, ir.Expr) and value.op == "getitem"


class _KernelType(types.Dummy):  # type: ignore[misc]
    def __init__(self, function: Any) -> None:
        self.function = function
        super().__init__(f"{function.__name__}@{id(function)}")


register_model(_KernelType)(models.OpaqueModel)


class _Typing(typing.Context):  # type: ignore[misc]
    """Knows kernels, and answers each question once."""

    def init(self) -> None:
        self._signature = cache(self._signature_of)
        self.resolve_getattr = cache(super().resolve_getattr)
        self._callable_type = cache(self._type_of_callable)

    def resolve_value_type(self, value: Any) -> Any:
        return self._callable_type(value) if callable(value) else super().resolve_value_type(value)

    def resolve_function_type(self, function: Any, arguments: Any, keywords: Any) -> Any:
        return None if keywords else self._signature(function, tuple(arguments))

    def _type_of_callable(self, value: Any) -> Any:
        return _KernelType(value) if value in KERNELS else super().resolve_value_type(value)

    def _signature_of(self, function: Any, arguments: tuple[Any, ...]) -> Any:
        if not isinstance(function, _KernelType):
            return super().resolve_function_type(function, arguments, {})
        arguments = tuple(map(types.unliteral, arguments))
        return signature(_lower(function.function, arguments).description.restype, *arguments)


@cache
def _target() -> Any:
    target, known = cpu_target.target_context, _Typing()
    target.refresh()
    known.refresh()
    errors = callconv.create_error_model("numpy", target)
    return target.subtarget(typing_context=known, error_model=errors, enable_nrt=False)


class _Lowering(Lower):  # type: ignore[misc]
    """A kernel returns a status, which is 0 unless it went out of bounds."""

    def lower(self) -> None:
        self.lower_normal_function(self.fndesc)
        self.library.add_ir_module(self.module)

    def lower_block(self, block: Any) -> None:
        for step in block.body:
            self.loc = step.loc
            if not isinstance(step, ir.Assign):
                self.lower_inst(step)
                continue
            name = step.target.name
            value = self.lower_assign(self.typeof(name), step)
            if name in self._singly_assigned_vars:
                self._blk_local_varmap[name] = value
            else:
                self.builder.store(value, self.getvar(name))

    def alloca(self, name: str, kind: Any) -> Any:
        return cgutils.alloca_once(self.builder, self.context.get_value_type(kind))

    def lower_assign(self, kind: Any, step: Any) -> Any:
        if isinstance(kind, _KernelType):
            return self.context.get_dummy_value()
        return super().lower_assign(kind, step)

    def lower_binop(self, result: Any, call: Any, operator: Any) -> Any:
        context, known = self.context, self.context.typing_context
        function = known.resolve_value_type(operator)
        types_of = known.resolve_function_type(function, self.fndesc.calltypes[call].args, {})
        values = list(map(self._cast_var, (call.lhs, call.rhs), types_of.args))
        value = context.get_function(function, types_of)(self.builder, values)
        return context.cast(self.builder, value, types_of.return_type, result)

    def lower_call(self, result: Any, call: Any) -> Any:
        called = self.typeof(call.func.name)
        if not isinstance(called, _KernelType):
            return super().lower_call(result, call)
        context, builder, types_of = self.context, self.builder, self.fndesc.calltypes[call]
        description, library = _lower(called.function, types_of.args)
        self.library.add_linking_library(library)
        shape = self.call_conv.get_function_type(description.restype, types_of.args)
        name = description.mangled_name
        callee = self.module.globals.get(name) or llvm_ir.Function(self.module, shape, name)
        values = self.fold_call_args(called, types_of, call.args, call.vararg, call.kws)
        packed = context.get_arg_packer(types_of.args).as_arguments(builder, values)
        place = cgutils.alloca_once(builder, shape.args[0].pointee)
        status = builder.call(callee, [place, self.function.args[1], *packed])
        with builder.if_then(cgutils.is_not_null(builder, status), likely=False):
            builder.ret(status)
        value = context.get_returned_value(builder, description.restype, builder.load(place))
        return context.cast(builder, value, description.restype, result)
