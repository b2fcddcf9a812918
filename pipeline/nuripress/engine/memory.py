"""Named, typed memory for kernels, which neither allocate nor count references.

A `Struct` subclass declares fields by annotation: `int`, `bool`, `Board`, another struct (held in
place), a `Stack` or a `Ref`. A kernel gets a struct as a bare pointer. All sizes follow from the
board's shape, so one block of memory, allocated by Python, holds all that a kernel works on.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Annotated, Any, Protocol, Self, TypeVar, get_args, get_origin, get_type_hints

from nuripress.engine.board import Board, Shape

WORD = 8
CACHE_LINE = 64

Item = TypeVar("Item")


class Struct:
    """The base of all structs. A generic subclass takes other structs as its parameters."""

    def copy_from(self, other: Self) -> None:
        """Take on every field of `other`. Of a stack, only the part in use is copied."""
        raise TypeError("only a kernel can copy a struct")


class Stack(Protocol[Item]):
    """A list with fixed room, by default for one item a cell. Overfilling it always raises."""

    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[Item]: ...
    def __getitem__(self, index: int) -> Item: ...
    def __setitem__(self, index: int, item: Item) -> None: ...
    def append(self, item: Item) -> None: ...

    def push(self) -> Item:
        """Add a struct and return it, for the caller to set every field."""

    def resize(self, length: int) -> None:
        """Set the length. New items hold whatever was there before."""

    def discard(self, index: int) -> None:
        """Remove an item by moving the last one into its place."""


@dataclass(frozen=True)
class Capacity:
    """Annotates a stack with its room: `fixed` items and `per_cell` more for each cell."""

    fixed: int = 0
    per_cell: int = 0


class _Pointer:
    pass


Ref = Annotated[Item, _Pointer]
"""A field that points to a struct held elsewhere, such as a large table that copies share."""


@dataclass(frozen=True, eq=False)
class Layout:
    """Where a value lies in memory. There is one instance for each type and shape."""

    name: str
    size: int
    align: int


@dataclass(frozen=True, eq=False)
class NumberLayout(Layout):
    boolean: bool


@dataclass(frozen=True, eq=False)
class BoardLayout(Layout):
    shape: Shape


@dataclass(frozen=True, eq=False)
class StackLayout(Layout):
    """A length, then the items from `start` on."""

    item: Layout
    room: int
    start: int


@dataclass(frozen=True, eq=False)
class StructLayout(Layout):
    struct: type
    fields: dict[str, tuple[int, Layout]] = field(repr=False)


@dataclass(frozen=True, eq=False)
class RefLayout(Layout):
    target: Layout


@cache
def layout_of(annotation: Any, shape: Shape) -> Layout:
    """The layout of a field's type."""
    if annotation in (int, bool):
        return NumberLayout(annotation.__name__, WORD, WORD, annotation is bool)
    if annotation is Board:
        size = shape.cells // 8
        return BoardLayout(f"Board{shape.columns}x{shape.rows}", size, min(size, CACHE_LINE), shape)
    capacity = Capacity(per_cell=1)
    if get_origin(annotation) is Annotated:
        annotation, note = get_args(annotation)
        if note is _Pointer:
            target = layout_of(annotation, shape)
            return RefLayout(f"Ref[{target.name}]", WORD, WORD, target)
        capacity = note
    if get_origin(annotation) is Stack:
        item = layout_of(get_args(annotation)[0], shape)
        return _stack_layout(item, capacity.fixed + capacity.per_cell * shape.cells)
    return _struct_layout(annotation, shape)


def _round_up(size: int, align: int) -> int:
    return -(-size // align) * align


@cache
def _stack_layout(item: Layout, room: int) -> StackLayout:
    start = _round_up(WORD, item.align)
    name = f"Stack[{item.name},{room}]"
    return StackLayout(name, start + room * item.size, item.align, item, room, start)


def _struct_layout(annotation: Any, shape: Shape) -> StructLayout:
    struct = get_origin(annotation) or annotation
    arguments = dict(zip(getattr(struct, "__parameters__", ()), get_args(annotation), strict=True))
    parts = {
        name: layout_of(_substitute(hint, arguments), shape)
        for name, hint in get_type_hints(struct, include_extras=True).items()
    }
    fields, size = {}, 0
    # Small fields first: they then share cache lines, and one move copies them all.
    for name, part in sorted(parts.items(), key=lambda named: named[1].size):
        size = _round_up(size, part.align)
        fields[name] = (size, part)
        size += part.size
    align = max(part.align for part in parts.values())
    inner = "".join(f",{layout_of(argument, shape).name}" for argument in arguments.values())
    name = f"{struct.__module__}.{struct.__name__}[{shape.columns}x{shape.rows}{inner}]"
    return StructLayout(name, _round_up(size, align), align, struct, fields)


def _substitute(hint: Any, arguments: dict[Any, Any]) -> Any:
    if isinstance(hint, TypeVar):
        return arguments[hint]
    if get_origin(hint) and hint.__parameters__:
        return hint[tuple(arguments[parameter] for parameter in hint.__parameters__)]
    return hint


def layouts_in(layout: Layout) -> Iterator[Layout]:
    """A layout, and all that it holds or points to."""
    yield layout
    if isinstance(layout, StructLayout):
        for _, part in layout.fields.values():
            yield from layouts_in(part)
    elif isinstance(layout, StackLayout):
        yield from layouts_in(layout.item)
    elif isinstance(layout, RefLayout):
        yield from layouts_in(layout.target)
