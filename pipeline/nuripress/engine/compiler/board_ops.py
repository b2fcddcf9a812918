"""`Board` as a Numba type over an LLVM vector. LLVM picks the instructions for the CPU at hand."""

import operator
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import lower_builtin, models, register_model

from nuripress.engine.board import NO_CELL, ROW_STRIDE, Shape
from nuripress.engine.compiler.numba_private import RefType, cgutils, iternext_impl
from nuripress.engine.compiler.support import INT, Call, method, operation

_INDEX = ir.IntType(32)


class BoardType(types.IterableType):  # type: ignore[misc]
    def __init__(self, shape: Shape) -> None:
        self.shape = shape
        self.lane = ir.IntType(shape.columns)
        self.vector = ir.VectorType(self.lane, shape.rows)
        self.suffix = f"v{shape.rows}i{shape.columns}"
        super().__init__(f"Board{shape.columns}x{shape.rows}")

    @property
    def iterator_type(self) -> "CellIterator":
        return CellIterator(self, self)


class CellIterator(types.SimpleIteratorType):  # type: ignore[misc]
    """Walks a board's cells, yielding each as an integer or as a board."""

    def __init__(self, board: BoardType, item: Any) -> None:
        self.board = board
        super().__init__(f"Cells({board}, {item})", item)


@register_model(BoardType)
class _BoardModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, board: BoardType) -> None:
        super().__init__(manager, board, board.vector)


@register_model(CellIterator)
class _CellIteratorModel(models.PrimitiveModel):  # type: ignore[misc]
    """A pointer to the cells that are left."""

    def __init__(self, manager: Any, iterator: CellIterator) -> None:
        super().__init__(manager, iterator, iterator.board.vector.as_pointer())


def _same(board: BoardType, *others: Any) -> Any:
    return board if all(other == board for other in others) else None


def _board(board: BoardType, *numbers: Any) -> Any:
    return board


def _truth(*arguments: Any) -> Any:
    return types.boolean


def _number(*arguments: Any) -> Any:
    return types.int64


def _splat(call: Call, number: Any) -> Any:
    board, builder = call.subject, call.builder
    lane = builder.trunc(number, board.lane)
    first = builder.insert_element(board.vector(None), lane, _INDEX(0))
    return builder.shuffle_vector(first, first, ir.VectorType(_INDEX, board.shape.rows)(None))


def _row_numbers(board: BoardType) -> Any:
    return board.vector(list(range(board.shape.rows)))


def _reduce(call: Call, how: str, value: Any) -> Any:
    name = f"llvm.vector.reduce.{how}.{call.subject.suffix}"
    return call.intrinsic(name, call.subject.lane, value)


def _used_rows(call: Call, value: Any) -> Any:
    """A bit for each row that holds a cell."""
    used = call.builder.icmp_unsigned("!=", value, value.type(None))
    return call.builder.zext(call.builder.bitcast(used, ir.IntType(value.type.count)), INT)


def _lowest_bit(call: Call, bits: Any) -> Any:
    return call.builder.cttz(bits, cgutils.false_bit)


def _split(call: Call, cell: Any) -> tuple[Any, Any]:
    row = call.builder.ashr(cell, INT(6))
    column = call.builder.and_(cell, INT(ROW_STRIDE - 1))
    call.check_below(row, INT(call.subject.shape.rows))
    call.check_below(column, INT(call.subject.shape.columns))
    return row, column


def _define_bitwise(functions: tuple[Any, ...], instruction: str) -> None:
    for function in functions:
        operation(function, BoardType, _same)(
            lambda call, left, right: getattr(call.builder, instruction)(left, right)
        )


_define_bitwise((operator.and_, operator.iand), "and_")
_define_bitwise((operator.or_, operator.ior), "or_")
_define_bitwise((operator.xor, operator.ixor), "xor")


@operation(operator.invert, BoardType, _same)
def _invert(call: Call, value: Any) -> Any:
    return call.builder.xor(value, value.type([-1] * value.type.count))


@operation(operator.sub, BoardType, _same)
@operation(operator.isub, BoardType, _same)
def _without(call: Call, left: Any, right: Any) -> Any:
    return call.builder.and_(left, _invert(call, right))


@operation(bool, BoardType, _truth)
def _any(call: Call, value: Any) -> Any:
    return call.builder.icmp_unsigned("!=", _reduce(call, "or", value), call.subject.lane(0))


@operation(operator.not_, BoardType, _truth)
def _is_empty(call: Call, value: Any) -> Any:
    return call.builder.not_(_any(call, value))


@operation(operator.ne, BoardType, _truth)
def _differ(call: Call, left: Any, right: Any) -> Any:
    return _any(call, call.builder.xor(left, right))


@operation(operator.eq, BoardType, _truth)
def _equal(call: Call, left: Any, right: Any) -> Any:
    return _is_empty(call, call.builder.xor(left, right))


def _slide(call: Call, value: Any, by: int) -> Any:
    """Lane i takes lane i + by, or zero from beyond either end."""
    rows = value.type.count
    sources = [row + by if 0 <= row + by < rows else rows for row in range(rows)]
    mask = ir.VectorType(_INDEX, rows)(sources)
    return call.builder.shuffle_vector(value, value.type(None), mask)


def _ones(value: Any) -> Any:
    return value.type([1] * value.type.count)


method(BoardType, "north", _board)(lambda call, value: _slide(call, value, 1))
method(BoardType, "south", _board)(lambda call, value: _slide(call, value, -1))
method(BoardType, "east", _board)(lambda call, value: call.builder.shl(value, _ones(value)))
method(BoardType, "west", _board)(lambda call, value: call.builder.lshr(value, _ones(value)))
method(BoardType, "none", _board)(lambda call, value: value.type(None))


def _clamp(call: Call, number: Any, low: int, high: int) -> Any:
    raised = call.intrinsic("llvm.smax.i64", INT, number, INT(low))
    return call.intrinsic("llvm.smin.i64", INT, raised, INT(high))


@method(BoardType, "shifted", _board)
def _shifted(call: Call, value: Any, down: Any, right: Any) -> Any:
    board, builder = call.subject, call.builder
    columns, rows = board.shape
    empty = board.vector(None)
    # No shuffle takes a variable distance, so read the board back from between two empty ones.
    padded = cgutils.alloca_once(builder, board.vector, size=3)
    for place, part in enumerate((empty, value, empty)):
        builder.store(part, builder.gep(padded, [INT(place)]))
    start = builder.sub(INT(rows), _clamp(call, down, -rows, rows))
    lanes = builder.gep(builder.bitcast(padded, board.lane.as_pointer()), [start])
    moved = builder.load(builder.bitcast(lanes, board.vector.as_pointer()), align=2)
    moved = builder.shl(moved, _splat(call, _clamp(call, right, 0, columns - 1)))
    moved = builder.lshr(moved, _splat(call, _clamp(call, builder.neg(right), 0, columns - 1)))
    near = builder.icmp_signed("==", right, _clamp(call, right, 1 - columns, columns - 1))
    return builder.select(near, moved, empty)


@method(BoardType, "count", _number)
def _count(call: Call, value: Any) -> Any:
    by_row = call.intrinsic(f"llvm.ctpop.{call.subject.suffix}", value.type, value)
    return call.builder.zext(_reduce(call, "add", by_row), INT)


@method(BoardType, "several", _truth)
def _several(call: Call, value: Any) -> Any:
    builder = call.builder
    rows = _used_rows(call, value)
    in_one_row = _used_rows(call, builder.and_(value, builder.sub(value, _ones(value))))
    in_two_rows = builder.and_(rows, builder.sub(rows, INT(1)))
    return builder.icmp_unsigned("!=", builder.or_(in_one_row, in_two_rows), INT(0))


@method(BoardType, "row", _number)
def _row(call: Call, value: Any, row: Any) -> Any:
    call.check_below(row, INT(value.type.count))
    return call.builder.zext(call.builder.extract_element(value, row), INT)


@method(BoardType, "has", _truth)
def _has(call: Call, value: Any, cell: Any) -> Any:
    row, column = _split(call, cell)
    return call.builder.trunc(call.builder.lshr(_row(call, value, row), column), ir.IntType(1))


@method(BoardType, "first", _number)
def _first(call: Call, value: Any) -> Any:
    builder = call.builder
    rows = _used_rows(call, value)
    row = builder.and_(_lowest_bit(call, rows), INT(value.type.count - 1))
    column = _lowest_bit(call, _row(call, value, row))
    cell = builder.add(builder.mul(row, INT(ROW_STRIDE)), column)
    return builder.select(builder.icmp_unsigned("==", rows, INT(0)), INT(NO_CELL), cell)


@method(BoardType, "nth", _number)
def _nth(call: Call, value: Any, index: Any) -> Any:
    board, builder = call.subject, call.builder
    call.check_below(index, _count(call, value))
    by_row = call.intrinsic(f"llvm.ctpop.{board.suffix}", value.type, value)
    running, distance = by_row, 1
    while distance < board.shape.rows:
        running = builder.add(running, _slide(call, running, -distance))
        distance *= 2
    beyond = builder.select(
        builder.icmp_unsigned(">", running, _splat(call, index)), by_row, value.type(None)
    )
    row = builder.and_(_lowest_bit(call, _used_rows(call, beyond)), INT(board.shape.rows - 1))
    earlier = _row(call, builder.sub(running, by_row), row)
    bits = cgutils.alloca_once_value(builder, _row(call, value, row))
    with cgutils.for_range(builder, builder.sub(index, earlier)):
        left = builder.load(bits)
        builder.store(builder.and_(left, builder.sub(left, INT(1))), bits)
    return builder.add(builder.mul(row, INT(ROW_STRIDE)), _lowest_bit(call, builder.load(bits)))


@method(BoardType, "lowest", _board)
def _lowest(call: Call, value: Any) -> Any:
    builder, count = call.builder, value.type.count
    rows = _used_rows(call, value)
    first_row = builder.trunc(builder.and_(rows, builder.neg(rows)), ir.IntType(count))
    chosen = builder.bitcast(first_row, ir.VectorType(ir.IntType(1), count))
    first_in_each = builder.and_(value, builder.sub(value.type(None), value))
    return builder.select(chosen, first_in_each, value.type(None))


@method(BoardType, "only", _board)
def _only(call: Call, value: Any, cell: Any) -> Any:
    builder = call.builder
    row, column = _split(call, cell)
    chosen = builder.icmp_unsigned("==", _row_numbers(call.subject), _splat(call, row))
    return builder.select(chosen, _splat(call, builder.shl(INT(1), column)), value.type(None))


@method(BoardType, "rectangle", _board)
def _rectangle(call: Call, value: Any, width: Any, height: Any) -> Any:
    builder, (columns, rows) = call.builder, call.subject.shape
    call.check_below(width, INT(columns + 1))
    call.check_below(height, INT(rows + 1))
    wide = ir.IntType(128)
    bits = builder.sub(builder.shl(wide(1), builder.zext(width, wide)), wide(1))
    chosen = builder.icmp_unsigned("<", _row_numbers(call.subject), _splat(call, height))
    return builder.select(chosen, _splat(call, bits), value.type(None))


@method(BoardType, "cells", lambda board: CellIterator(board, types.int64))
def _cells(call: Call, value: Any) -> Any:
    return cgutils.alloca_once_value(call.builder, value)


@lower_builtin("getiter", BoardType)  # type: ignore[untyped-decorator]
def _iterate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return cgutils.alloca_once_value(builder, values[0])


@lower_builtin("iternext", CellIterator)  # type: ignore[untyped-decorator]
@iternext_impl(RefType.UNTRACKED)  # type: ignore[untyped-decorator]
def _next_cell(context: Any, builder: Any, signature: Any, values: Any, result: Any) -> None:
    call, iterator = Call(context, builder, signature), signature.args[0]
    call.subject = iterator.board
    left = builder.load(values[0])
    spot = _lowest(call, left)
    builder.store(builder.xor(left, spot), values[0])
    result.set_valid(_any(call, left))
    result.yield_(spot if iterator.yield_type == iterator.board else _first(call, left))
