"""The built-in functions that a kernel may call, and what it may do with tuples."""

import operator
from collections.abc import Callable
from functools import reduce
from types import ModuleType
from typing import Any

from llvmlite import ir

from nuripress.engine.compiler.values import (
    INT,
    Integer,
    Loop,
    StandIn,
    check_alike,
    leaves,
    refilled,
)


def _bool(value: StandIn) -> Integer:
    return value.code.number(value.truth())


def _range(*bounds: Integer) -> Loop:
    number = bounds[0].code.number
    if len(bounds) == 1:
        bounds = number(0), *bounds
    start, stop, step = bounds if len(bounds) > 2 else (*bounds, number(1))

    def more(at: Integer) -> Any:
        if step.constant:
            return at < stop if step.constant > 0 else at > stop
        return (step > 0) & (at < stop) | (step < 0) & (at > stop)

    return Loop(start, more, lambda at: (at, at + step))


def _loop(items: Any) -> Any:
    if isinstance(items, tuple):
        start = leaves(items)[0].code.number(0)
        return Loop(start, lambda at: at < len(items), lambda at: (_item(items, at), at + 1))
    return items if isinstance(items, Loop) else items.loop()


def _item(items: Any, index: Integer) -> Any:
    if not isinstance(items, tuple):
        return items[index]
    if index.constant is not None:
        return items[index.constant]
    index.require_below(len(items))
    for item in items:
        check_alike(item, items[0])
    columns = zip(*([leaf.held for leaf in leaves(item)] for item in items), strict=True)
    return refilled(items[0], index.code, (_pick(column, index) for column in columns))


def _pick(choices: tuple[Any, ...], index: Integer) -> Any:
    code, chosen = index.code, choices[0]
    if all(isinstance(each, ir.Constant) and each.type == INT for each in choices):
        array = ir.Constant.literal_array(choices)
        table = ir.GlobalVariable(code.module, array.type, code.module.get_unique_name("table"))
        table.initializer, table.global_constant, table.linkage = array, True, "internal"
        return code.load(code.gep(table, [INT(0), index.held]))
    for number, choice in enumerate(choices[1:], 1):
        chosen = code.select((index == number).truth(), choice, chosen)
    return chosen


def _equal(left: Any, right: Any) -> Any:
    check_alike(right, left)
    return reduce(operator.and_, map(operator.eq, leaves(left), leaves(right)))


def _unpack(items: tuple[Any, ...], count: Integer) -> tuple[Any, ...]:
    if len(items) != count.constant:
        raise TypeError(f"{items} does not fit {count.constant} names")
    return items


def _attribute(owner: Any, name: str) -> Any:
    return getattr(owner, name) if isinstance(owner, ModuleType) else owner.attribute(name)


BUILTINS: dict[Any, Callable[..., Any]] = {
    abs: abs,
    bool: _bool,
    divmod: divmod,
    getattr: _attribute,
    int: lambda number: number + 0,
    len: lambda items: len(items) if isinstance(items, tuple) else items.length(),
    max: lambda first, second, *more: reduce(Integer.at_least, (second, *more), first),
    min: lambda first, second, *more: reduce(Integer.at_most, (second, *more), first),
    range: _range,
    setattr: lambda struct, name, value: struct.field(name).set(value),
    tuple: tuple,
    operator.contains: lambda items, one: reduce(operator.or_, (_equal(one, it) for it in items)),
    operator.eq: _equal,
    operator.ne: lambda left, right: _equal(left, right) == 0,
    operator.not_: lambda value: _bool(value) == 0,
    "copy": lambda value: value,
    "item": _item,
    "loop": _loop,
    "more": Loop.more,
    "next": lambda loop: loop.take,
    "tuple": lambda *items: items,
    "unpack": _unpack,
}
"""By the function, or by the name of a `Statement`. Other operators are the values' own."""
