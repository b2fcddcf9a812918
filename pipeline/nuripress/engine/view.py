"""Python's side of a struct: fields by name, with a board as a list of its rows' bits."""

import ctypes
import struct
from array import array
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any

from nuripress.engine.board import ROW_STRIDE, Shape
from nuripress.engine.memory import (
    CACHE_LINE,
    WORD,
    BoardLayout,
    Layout,
    NumberLayout,
    RefLayout,
    StackLayout,
    StructLayout,
    layout_of,
)
from nuripress.puzzle import Cell, Clue, Puzzle, clue_places

View = Any
"""A struct or stack as Python sees it. Its attributes are the struct's fields."""

_WORD = struct.Struct("q")
_ROW_FORMATS = {16: "H", 32: "I", 64: "Q"}


def allocate(annotation: Any, shape: Shape) -> View:
    """A new struct, all zeros."""
    layout = layout_of(annotation, shape)
    memory = bytearray(layout.size + CACHE_LINE)
    return _view_class(layout)(memory, -_address(memory) % CACHE_LINE)


def bits_of(cells: Iterable[Cell], height: int) -> list[int]:
    """Cells as the value for a board field."""
    rows = [0] * height
    for row, column in cells:
        rows[row] |= 1 << column
    return rows


def clue_cells(puzzle: Puzzle) -> tuple[list[int], Sequence[Clue]]:
    """The cell of each clue as a kernel numbers it, and the clues, in reading order."""
    places, clues = clue_places(puzzle)
    width, spare = puzzle.width, ROW_STRIDE - puzzle.width
    return [place + place // width * spare for place in places], clues


def cells_of(rows: Sequence[int]) -> list[Cell]:
    """The cells of a board field, in reading order."""
    return [
        (row, column)
        for row, bits in enumerate(rows)
        for column in range(bits.bit_length())
        if bits >> column & 1
    ]


def _address(memory: bytearray) -> int:
    return ctypes.addressof(ctypes.c_char.from_buffer(memory))


class _View:
    __slots__ = ("_memory", "_offset")
    layout: Any
    _parts: Sequence[tuple[str, int, Any]] = ()
    """The name, offset and class of each struct or stack in it. Their views are made once."""

    def __init__(self, memory: bytearray, offset: int) -> None:
        self._memory = memory
        self._offset = offset
        for name, start, view in self._parts:
            setattr(self, name, view(memory, offset + start))

    @property
    def address(self) -> int:
        return _address(self._memory) + self._offset


class _StackView(_View):
    __slots__ = ()
    read: Any
    write: Any

    def __len__(self) -> int:
        return int(_WORD.unpack_from(self._memory, self._offset)[0])

    def __iter__(self) -> Iterator[Any]:
        return (self[index] for index in range(len(self)))

    def __getitem__(self, index: int) -> Any:
        return self.read(self._memory, self._place(index))

    def __setitem__(self, index: int, item: Any) -> None:
        self.write(self._memory, self._place(index), item)

    def _place(self, index: int) -> int:
        if not 0 <= index < len(self):
            raise IndexError(index)
        return int(self._offset + self.layout.start + index * self.layout.item.size)

    def resize(self, length: int) -> None:
        if not 0 <= length <= self.layout.room:
            raise OverflowError(f"{self.layout.name} has no room for {length} items")
        _WORD.pack_into(self._memory, self._offset, length)

    def push(self) -> Any:
        index, layout = len(self), self.layout
        self.resize(index + 1)
        return self.read(self._memory, self._offset + layout.start + index * layout.item.size)

    def fill(self, numbers: Sequence[int]) -> None:
        """Replace the whole of a stack of numbers."""
        self.resize(len(numbers))
        start = self._offset + self.layout.start
        struct.pack_into(f"{len(numbers)}q", self._memory, start, *numbers)

    def fill_fields(self, **fields: Sequence[int]) -> None:
        """Replace the whole of a stack of structs, given some of their numbers, a list a field."""
        item, start = self.layout.item, self._offset + self.layout.start
        (length,) = set(map(len, fields.values()))
        self.resize(length)
        words = memoryview(self._memory)[start : start + length * item.size].cast("q")
        for name, numbers in fields.items():
            words[item.fields[name][0] // WORD :: item.size // WORD] = array("q", numbers)


def _accessors(layout: Layout) -> tuple[Any, Any]:
    """How to read and write a value, given the memory and its offset there."""
    if isinstance(layout, NumberLayout):
        return (lambda memory, at: _WORD.unpack_from(memory, at)[0]), _WORD.pack_into
    if isinstance(layout, RefLayout):
        return None, lambda memory, at, target: _WORD.pack_into(memory, at, target.address)
    if isinstance(layout, BoardLayout):
        columns, rows = layout.shape
        packing = struct.Struct(f"{rows}{_ROW_FORMATS[columns]}")
        return packing.unpack_from, lambda memory, at, bits: packing.pack_into(
            memory, at, *bits, *[0] * (rows - len(bits))
        )
    return _view_class(layout), None


def _property(offset: int, layout: Layout) -> property:
    if isinstance(layout, NumberLayout):
        unpack, pack = _WORD.unpack_from, _WORD.pack_into
        return property(
            lambda view: unpack(view._memory, view._offset + offset)[0],
            lambda view, value: pack(view._memory, view._offset + offset, value),
        )
    read, write = _accessors(layout)
    return property(
        read and (lambda view: read(view._memory, view._offset + offset)),
        write and (lambda view, value: write(view._memory, view._offset + offset, value)),
    )


@cache
def _view_class(layout: Any) -> type[_View]:
    members: dict[str, Any] = {"__slots__": (), "layout": layout}
    if isinstance(layout, StackLayout):
        read, write = _accessors(layout.item)
        members |= {"read": staticmethod(read), "write": staticmethod(write)}
        return type(layout.name, (_StackView,), members)
    parts = []
    for name, (offset, part) in layout.fields.items():
        if isinstance(part, StackLayout | StructLayout):
            parts.append((name, offset, _view_class(part)))
        else:
            members[name] = _property(offset, part)
    members |= {"_parts": parts, "__slots__": [name for name, _, _ in parts]}
    return type(layout.name, (_View,), members)
