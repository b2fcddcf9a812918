"""Every use of Numba's private parts, which is why only one minor version of it is allowed.

Numba reads a kernel's bytecode, which changes with each Python. Its later stages serve arrays,
exceptions and reference counts, and take several times as long as `lowering` does.
"""

import operator
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from numba.core import ir
from numba.core.bytecode import ByteCode, FunctionIdentity
from numba.core.errors import NumbaError, UnsupportedBytecodeError
from numba.core.interpreter import Interpreter


class Name(str):
    """A variable, or one of Numba's temporaries. Any other operand is a constant."""


class Statement(NamedTuple):
    """`target = function(*operands)`. A function given as text is the compiler's own."""

    line: int
    target: str | None
    function: Any
    operands: list[Any]


@cache
def read(kernel: Any) -> dict[int, list[Statement]]:
    """The blocks of a function by their labels, in order. Each ends in a jump, branch or return."""
    identity = FunctionIdentity.from_function(kernel)
    try:
        blocks = Interpreter(identity).interpret(ByteCode(identity)).blocks
    except (NumbaError, UnsupportedBytecodeError) as error:
        return {
            0: [Statement(identity.firstlineno, None, "refuse", [f"is refused by Numba: {error}"])]
        }
    return {label: list(map(_step, blocks[label].body)) for label in sorted(blocks)}


def _step(statement: Any) -> Statement:
    assigns = isinstance(statement, ir.Assign)
    node = statement.value if assigns else statement
    sort = node.op if isinstance(node, ir.Expr) else type(node).__name__
    parts = _PARTS[sort](node) if sort in _PARTS else ("refuse", f"cannot use {sort}")
    function, *operands = (Name(part.name) if type(part) is ir.Var else part for part in parts)
    return Statement(
        statement.loc.line, statement.target.name if assigns else None, function, operands
    )


def _binary(it: Any) -> tuple[Any, ...]:
    if it.fn in (operator.is_, operator.is_not):
        return "refuse", "uses `is`; compare with =="
    return it.fn, it.lhs, it.rhs


def _call(it: Any) -> tuple[Any, ...]:
    if it.kws:
        return "refuse", f"passes the keyword argument {it.kws[0][0]}; pass it by position"
    return "call", it.func, it.vararg or (), *it.args


_PARTS: dict[str, Callable[[Any], tuple[Any, ...]]] = {
    "Arg": lambda it: ("argument", it.index),
    "Var": lambda it: ("copy", it),
    **dict.fromkeys(("Const", "Global", "FreeVar", "cast"), lambda it: ("copy", it.value)),
    **dict.fromkeys(("binop", "inplace_binop"), _binary),
    "unary": lambda it: (it.fn, it.value),
    "call": _call,
    "getattr": lambda it: (getattr, it.value, it.attr),
    "SetAttr": lambda it: (setattr, it.target, it.attr, it.value),
    **dict.fromkeys(("getitem", "static_getitem"), lambda it: ("item", it.value, it.index)),
    "SetItem": lambda it: (operator.setitem, it.target, it.index, it.value),
    "build_tuple": lambda it: ("tuple", *it.items),
    "exhaust_iter": lambda it: ("unpack", it.value, it.count),
    "getiter": lambda it: ("loop", it.value),
    "iternext": lambda it: ("copy", it.value),
    "pair_first": lambda it: ("next", it.value),
    "pair_second": lambda it: ("more", it.value),
    "Jump": lambda it: ("jump", str(it.target)),
    "Branch": lambda it: ("branch", it.cond, str(it.truebr), str(it.falsebr)),
    "Return": lambda it: ("return", it.value),
}
"""The function and operands of each sort of statement and expression."""
