"""Structs and stacks as Numba types: each is a pointer, and each field a load or a store."""

import operator
from collections.abc import Iterator
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import (
    lower_builtin,
    lower_getattr_generic,
    lower_setattr_generic,
    models,
    register_model,
)

from nuripress.engine.compiler.board_ops import BoardType
from nuripress.engine.compiler.numba_private import (
    AttributeTemplate,
    RefType,
    cgutils,
    infer_getattr,
    iternext_impl,
)
from nuripress.engine.compiler.support import INT, Call, method, operation
from nuripress.engine.memory import (
    BoardLayout,
    Layout,
    NumberLayout,
    RefLayout,
    StackLayout,
    StructLayout,
)

_BYTES = ir.IntType(8).as_pointer()


class StructType(types.Type):  # type: ignore[misc]
    def __init__(self, layout: StructLayout) -> None:
        self.layout = layout
        super().__init__(layout.name)


class StackType(types.IterableType):  # type: ignore[misc]
    def __init__(self, layout: StackLayout) -> None:
        self.layout = layout
        self.item = numba_type(layout.item)
        super().__init__(layout.name)

    @property
    def iterator_type(self) -> "StackIterator":
        return StackIterator(self)


class StackIterator(types.SimpleIteratorType):  # type: ignore[misc]
    def __init__(self, stack: StackType) -> None:
        self.layout = stack.layout
        super().__init__(f"Items({stack})", stack.item)


@register_model(StructType)
@register_model(StackType)
class _PointerModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _BYTES)


@register_model(StackIterator)
class _IteratorModel(models.PrimitiveModel):  # type: ignore[misc]
    """A pointer to the next item's address and the address past the last."""

    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _BYTES.as_pointer())


def numba_type(layout: Layout) -> Any:
    match layout:
        case NumberLayout():
            return types.boolean if layout.boolean else types.int64
        case BoardLayout():
            return BoardType(layout.shape)
        case RefLayout():
            return numba_type(layout.target)
        case StackLayout():
            return StackType(layout)
    assert isinstance(layout, StructLayout)
    return StructType(layout)


def _at(builder: Any, address: Any, offset: Any) -> Any:
    return builder.gep(address, [INT(offset) if isinstance(offset, int) else offset], inbounds=True)


def _slot(builder: Any, address: Any, layout: Layout) -> Any:
    held = _BYTES if isinstance(layout, RefLayout) else INT
    if isinstance(layout, BoardLayout):
        held = BoardType(layout.shape).vector
    return builder.bitcast(address, held.as_pointer())


def _load(builder: Any, address: Any, layout: Layout) -> Any:
    if isinstance(layout, StructLayout | StackLayout):
        return address
    value = builder.load(_slot(builder, address, layout), align=layout.align)
    if isinstance(layout, NumberLayout) and layout.boolean:
        return builder.icmp_unsigned("!=", value, INT(0))
    return value


def _store(builder: Any, address: Any, layout: Layout, value: Any) -> None:
    if isinstance(layout, StructLayout | StackLayout):
        _copy(builder, address, value, layout)
        return
    if isinstance(layout, NumberLayout):
        value = builder.zext(value, INT)
    builder.store(value, _slot(builder, address, layout), align=layout.align)


def _length(builder: Any, stack: Any) -> Any:
    return builder.bitcast(stack, INT.as_pointer())


def _stacks(layout: Layout, offset: int = 0) -> Iterator[tuple[int, StackLayout]]:
    if isinstance(layout, StackLayout):
        yield offset, layout
    elif isinstance(layout, StructLayout):
        for start, part in layout.fields.values():
            yield from _stacks(part, offset + start)


def _copy(builder: Any, target: Any, source: Any, layout: Layout) -> None:
    """Copy all but the unused room of stacks."""

    def move(start: int, size: Any) -> None:
        cgutils.raw_memmove(
            builder, _at(builder, target, start), _at(builder, source, start), size, 1
        )

    done = 0
    for offset, stack in _stacks(layout):
        length = builder.load(_length(builder, _at(builder, source, offset)))
        move(
            done,
            builder.add(
                INT(offset + stack.start - done), builder.mul(length, INT(stack.item.size))
            ),
        )
        done = offset + stack.size
    if done < layout.size:
        move(done, INT(layout.size - done))


@infer_getattr
class _Fields(AttributeTemplate):  # type: ignore[misc]
    key = StructType

    def generic_resolve(self, struct: StructType, name: str) -> Any:
        place = struct.layout.fields.get(name)
        return place and numba_type(place[1])


@lower_getattr_generic(StructType)  # type: ignore[untyped-decorator]
def _get_field(context: Any, builder: Any, struct: StructType, address: Any, name: str) -> Any:
    offset, layout = struct.layout.fields[name]
    return _load(builder, _at(builder, address, offset), layout)


@lower_setattr_generic(StructType)  # type: ignore[untyped-decorator]
def _set_field(context: Any, builder: Any, signature: Any, values: Any, name: str) -> None:
    offset, layout = signature.args[0].layout.fields[name]
    value = context.cast(builder, values[1], signature.args[1], numba_type(layout))
    _store(builder, _at(builder, values[0], offset), layout, value)


def _nothing(*arguments: Any) -> Any:
    return types.none


def _item(stack: StackType, *index: Any) -> Any:
    return stack.item


def _takes_item(stack: StackType, *arguments: Any) -> Any:
    return types.none if types.unliteral(arguments[-1]) == stack.item else None


@method(StructType, "copy_from", lambda struct, other: types.none if struct == other else None)
def _copy_from(call: Call, target: Any, source: Any) -> None:
    _copy(call.builder, target, source, call.subject.layout)


def _place(builder: Any, stack: Any, layout: StackLayout, index: Any) -> Any:
    return _at(
        builder, _at(builder, stack, layout.start), builder.mul(index, INT(layout.item.size))
    )


def _checked_place(call: Call, stack: Any, index: Any) -> Any:
    call.check_below(index, _len(call, stack))
    return _place(call.builder, stack, call.subject.layout, index)


@operation(len, StackType, lambda stack: types.int64)
def _len(call: Call, stack: Any) -> Any:
    return call.builder.load(_length(call.builder, stack))


@operation(operator.getitem, StackType, _item)
def _get_item(call: Call, stack: Any, index: Any) -> Any:
    return _load(call.builder, _checked_place(call, stack, index), call.subject.layout.item)


@operation(operator.setitem, StackType, _takes_item)
def _set_item(call: Call, stack: Any, index: Any, item: Any) -> None:
    _store(call.builder, _checked_place(call, stack, index), call.subject.layout.item, item)


@method(StackType, "resize", _nothing)
def _resize(call: Call, stack: Any, length: Any) -> None:
    call.require_below(length, INT(call.subject.layout.room + 1))
    call.builder.store(length, _length(call.builder, stack))


def _grow(call: Call, stack: Any) -> Any:
    index = _len(call, stack)
    _resize(call, stack, call.builder.add(index, INT(1)))
    return index


@method(StackType, "push", _item)
def _push(call: Call, stack: Any) -> Any:
    return _get_item(call, stack, _grow(call, stack))


@method(StackType, "append", _takes_item)
def _append(call: Call, stack: Any, item: Any) -> None:
    _set_item(call, stack, _grow(call, stack), item)


@method(StackType, "discard", _nothing)
def _discard(call: Call, stack: Any, index: Any) -> None:
    last = call.builder.sub(_len(call, stack), INT(1))
    _set_item(call, stack, index, _get_item(call, stack, last))
    call.builder.store(last, _length(call.builder, stack))


@lower_builtin("getiter", StackType)  # type: ignore[untyped-decorator]
def _iterate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    stack, layout = values[0], signature.args[0].layout
    bounds = cgutils.alloca_once(builder, _BYTES, size=2)
    builder.store(_place(builder, stack, layout, INT(0)), bounds)
    end = _place(builder, stack, layout, builder.load(_length(builder, stack)))
    builder.store(end, _at(builder, bounds, 1))
    return bounds


@lower_builtin("iternext", StackIterator)  # type: ignore[untyped-decorator]
@iternext_impl(RefType.UNTRACKED)  # type: ignore[untyped-decorator]
def _next_item(context: Any, builder: Any, signature: Any, values: Any, result: Any) -> None:
    bounds, item = values[0], signature.args[0].layout.item
    address = builder.load(bounds)
    more = builder.icmp_unsigned("!=", address, builder.load(_at(builder, bounds, 1)))
    result.set_valid(more)
    with builder.if_then(more):
        result.yield_(_load(builder, address, item))
        builder.store(_at(builder, address, item.size), bounds)
