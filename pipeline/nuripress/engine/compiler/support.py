"""Small tools for giving Numba a new operation: its type rule and its instructions together."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import lower_builtin

from nuripress.engine.compiler.numba_private import (
    AbstractTemplate,
    AttributeTemplate,
    infer_getattr,
    infer_global,
    signature,
)
from nuripress.engine.target import bounds_checked

INT = ir.IntType(64)
_OUT_OF_BOUNDS = ir.IntType(32)(1)

Emit = Callable[..., Any]
"""Takes a `Call` and the arguments' values, and returns the result's value."""

TypeRule = Callable[..., Any]
"""Takes the arguments' types, and returns the result's type, or None if they do not fit."""


class Call:
    """The place where an operation is being emitted."""

    def __init__(self, context: Any, builder: Any, call_signature: Any) -> None:
        self.context = context
        self.builder = builder
        self.subject = call_signature.args[0]
        self.result = call_signature.return_type

    def intrinsic(self, name: str, result: Any, *arguments: Any) -> Any:
        module = self.builder.module
        shape = ir.FunctionType(result, [argument.type for argument in arguments])
        function = module.globals.get(name) or ir.Function(module, shape, name)
        return self.builder.call(function, arguments)

    def require_below(self, value: Any, limit: Any) -> None:
        """End the run unless 0 <= value < limit."""
        with self.builder.if_then(self.builder.icmp_unsigned(">=", value, limit), likely=False):
            self.builder.ret(_OUT_OF_BOUNDS)

    def check_below(self, value: Any, limit: Any) -> None:
        """The same, but only when bounds checks are on."""
        if bounds_checked():
            self.require_below(value, limit)


def _widened(arguments: tuple[Any, ...]) -> list[Any]:
    return [types.int64 if isinstance(kind, types.Integer) else kind for kind in arguments]


def _lower(key: Any, owner: type, emit: Emit) -> None:
    @lower_builtin(key, owner, types.VarArg(types.Any))  # type: ignore[untyped-decorator]
    def lowering(context: Any, builder: Any, call_signature: Any, values: Any) -> Any:
        result = emit(Call(context, builder, call_signature), *values)
        return context.get_dummy_value() if result is None else result


def operation(function: Any, owner: type, rule: TypeRule) -> Callable[[Emit], Emit]:
    """Define an operator or built-in function for a first argument of the type class `owner`."""

    class Template(AbstractTemplate):  # type: ignore[misc]
        def generic(self, arguments: Any, keywords: Any) -> Any:
            if not arguments or not isinstance(arguments[0], owner):
                return None
            result = rule(*arguments)
            return None if result is None else signature(result, *_widened(arguments))

    def define(emit: Emit) -> Emit:
        infer_global(function)(Template)
        _lower(function, owner, emit)
        return emit

    return define


def method(owner: type, name: str, rule: TypeRule) -> Callable[[Emit], Emit]:
    """Define a method of the type class `owner`."""
    method_key = (owner, name)

    class Template(AbstractTemplate):  # type: ignore[misc]
        key = method_key

        def generic(self, arguments: Any, keywords: Any) -> Any:
            result = rule(self.this, *arguments)
            if result is None:
                return None
            return signature(result, *_widened(arguments), recvr=self.this)

    def resolve(template: Any, subject: Any) -> Any:
        return types.BoundFunction(Template, subject)

    def define(emit: Emit) -> Emit:
        members = {"key": owner, f"resolve_{name}": resolve}
        infer_getattr(type(f"{owner.__name__}_{name}", (AttributeTemplate,), members))
        _lower(method_key, owner, emit)
        return emit

    return define
