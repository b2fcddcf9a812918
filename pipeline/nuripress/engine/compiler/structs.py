"""Structs and stacks: each is a pointer, and each field a load or a store."""

from collections.abc import Iterator
from typing import Any

from llvmlite import ir

from nuripress.engine.compiler.boards import BoardValue, vector_type
from nuripress.engine.compiler.values import (
    BIT,
    INT,
    POINTER,
    Emitter,
    Integer,
    Loop,
    StandIn,
    check_alike,
)
from nuripress.engine.memory import (
    BoardLayout,
    Layout,
    NumberLayout,
    RefLayout,
    StackLayout,
    StructLayout,
)

_BYTE = ir.IntType(8)


class Address(StandIn):
    """The address of something, which a kernel sees only as a struct or a stack."""

    def at(self, offset: Integer | int, layout: Layout) -> "Address":
        steps = [Integer.operand(offset)]
        address = self.code.gep(self.held, steps, inbounds=True, source_etype=_BYTE)
        return place(self.code, address, layout)

    def get(self) -> StandIn:
        code, layout = self.code, self.layout
        match layout:
            case NumberLayout():
                number = Integer(code, code.load(self.held, typ=INT))
                return code.number(number.truth()) if layout.boolean else number
            case BoardLayout():
                vector = vector_type(layout.shape)
                return BoardValue(
                    code, code.load(self.held, align=layout.align, typ=vector), layout
                )
            case RefLayout():
                return place(code, code.load(self.held, typ=POINTER), layout.target)
        return self

    def set(self, value: StandIn) -> None:
        layout = self.layout
        if isinstance(layout, NumberLayout):
            check_alike(value, self.code.number(0))
            value = self.code.number(value.truth()) if layout.boolean else value
        else:
            target = layout.target if isinstance(layout, RefLayout) else layout
            check_alike(value, place(self.code, None, target))
        if isinstance(value, Address) and not isinstance(layout, RefLayout):
            self._copy(value)
        else:
            self.code.store(value.held, self.held, align=layout.align)

    def _copy(self, source: "Address") -> None:
        """Copy all but the unused room of stacks."""
        done = 0
        for offset, stack in _stacks(self.layout):
            items = source.at(offset, stack).length() * stack.item.size
            self._move(source, done, items + (offset + stack.start - done))
            done = offset + stack.size
        if done < self.layout.size:
            self._move(source, done, self.layout.size - done)

    def _move(self, source: "Address", start: int, size: Integer | int) -> None:
        ends = (each.at(start, self.layout).held for each in (self, source))
        name = "llvm.memmove.p0.p0.i64"
        self.code.intrinsic(name, ir.VoidType(), *ends, Integer.operand(size), BIT(0))

    def length(self) -> Integer:
        """Of a stack."""
        return Integer(self.code, self.code.load(self.held, typ=INT))


class StructValue(Address):
    def attribute(self, name: str) -> Any:
        return self.set if name == "copy_from" else self.field(name).get()

    def field(self, name: str) -> Address:
        if name not in self.layout.fields:
            raise AttributeError(f"{self.layout.struct.__name__} has no field {name}")
        return self.at(*self.layout.fields[name])


class StackValue(Address):
    def __getitem__(self, index: Integer) -> StandIn:
        return self._checked(index).get()

    def __setitem__(self, index: Integer, item: StandIn) -> None:
        self._checked(index).set(item)

    def resize(self, length: Integer) -> None:
        length.require_below(self.layout.room + 1)
        self.code.store(length.held, self.held)

    def push(self) -> StandIn:
        return self[self._grow()]

    def append(self, item: StandIn) -> None:
        self[self._grow()] = item

    def discard(self, index: Integer) -> None:
        last = self.length() - 1
        self[index] = self[last]
        self.code.store(last.held, self.held)

    def loop(self) -> Loop:
        code, item, end = self.code, self.layout.item, self._item(self.length())
        return Loop(
            self._item(code.number(0)),
            lambda at: code.number(code.icmp_unsigned("!=", at.held, end.held)),
            lambda at: (at.get(), at.at(item.size, item)),
        )

    def _item(self, index: Integer) -> Address:
        item = self.layout.item
        return self.at(self.layout.start, item).at(index * item.size, item)

    def _checked(self, index: Integer) -> Address:
        index.check_below(self.length())
        return self._item(index)

    def _grow(self) -> Integer:
        index = self.length()
        self.resize(index + 1)
        return index


def place(code: Emitter, address: Any, layout: Layout) -> Address:
    kind = {StructLayout: StructValue, StackLayout: StackValue}.get(type(layout), Address)
    return kind(code, address, layout)


def _stacks(layout: Layout, offset: int = 0) -> Iterator[tuple[int, StackLayout]]:
    if isinstance(layout, StackLayout):
        yield offset, layout
    elif isinstance(layout, StructLayout):
        for start, part in layout.fields.values():
            yield from _stacks(part, offset + start)
