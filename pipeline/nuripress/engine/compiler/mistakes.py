"""Names the mistakes of a kernel's author, which Numba would bury or not notice."""

import ast
import inspect
import textwrap
from collections.abc import Iterator
from types import FunctionType
from typing import Any

from nuripress.engine.kernel import KERNELS
from nuripress.engine.program import Program


class KernelError(TypeError):
    """A kernel cannot be compiled as it is written."""


def check_hook(hook: Any, struct: type) -> Any:
    """A hook's implementation for a struct."""
    chosen = hook.dispatch(struct)
    if "NotImplementedError" in chosen.__code__.co_names:
        raise KernelError(
            f"{struct.__name__} lacks the hook {hook.__name__} of {hook.__module__}; "
            f"give it one with @{hook.__name__}.register"
        )
    return chosen


def name_mistakes(program: Program) -> None:
    """After Numba has refused a program, raise if the cause is one of the usual ones."""
    for function in program.functions:
        if not hasattr(function, "dispatch"):
            lines, first = inspect.getsourcelines(function)
            for node in ast.walk(ast.parse(textwrap.dedent("".join(lines)))):
                for mistake in _mistakes(function, node):
                    place = f"{function.__code__.co_filename} line {first + node.lineno - 1}"  # type: ignore[attr-defined]
                    raise KernelError(f"{place}: the kernel {function.__name__} {mistake}")


def _mistakes(function: FunctionType, node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.keyword):
        yield f"passes the keyword argument {node.arg}; pass it by position"
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
        callee = function.__globals__.get(node.func.id)
        if isinstance(callee, FunctionType) and callee not in KERNELS:
            yield f"calls {node.func.id}, which is not marked @kernel or @inline"
    if isinstance(node, ast.NamedExpr):
        yield "uses :=; assign on a line of its own"
