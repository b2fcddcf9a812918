"""`Board` as an LLVM vector. LLVM picks the instructions for the processor at hand."""

from collections.abc import Callable
from functools import cache
from typing import Any

from llvmlite import ir

from nuripress.engine.board import NO_CELL, ROW_STRIDE, Shape
from nuripress.engine.compiler.values import BIT, INT, Integer, Loop, StandIn

_INDEX = ir.IntType(32)


def vector_type(shape: Shape) -> Any:
    return ir.VectorType(ir.IntType(shape.columns), shape.rows)


def _by_lane(instruction: str) -> Callable[["BoardValue", "BoardValue"], "BoardValue"]:
    return lambda self, other: self.like(getattr(self.code, instruction)(self.held, other.held))


class BoardValue(StandIn):
    __and__, __or__, __xor__ = map(_by_lane, ("and_", "or_", "xor"))
    _plus, _minus, _shift_left, _shift_right = map(_by_lane, ("add", "sub", "shl", "lshr"))

    def __invert__(self) -> "BoardValue":
        return self ^ self._each(-1)

    def __sub__(self, other: "BoardValue") -> "BoardValue":
        return self & ~other

    def __eq__(self, other: Any) -> Any:
        return self.code.number((self ^ other).truth()) == 0

    def truth(self) -> Any:
        return self._reduce("or", self._words()).truth()

    def loop(self, item: Callable[["BoardValue"], StandIn] | None = None) -> Loop:
        def advance(left: BoardValue) -> tuple[StandIn, StandIn]:
            spot = left.lowest()
            return item(left) if item else spot, left ^ spot

        return Loop(self, lambda left: left, advance)

    def cells(self) -> Loop:
        return self.loop(BoardValue.first)

    def north(self) -> "BoardValue":
        return self._slide(1)

    def south(self) -> "BoardValue":
        return self._slide(-1)

    def east(self) -> "BoardValue":
        return self._shift_left(self._each(1))

    def west(self) -> "BoardValue":
        return self._shift_right(self._each(1))

    def none(self) -> "BoardValue":
        return self.like(self.held.type(None))

    def shifted(self, down: Integer, right: Integer) -> "BoardValue":
        code, vector, (columns, rows) = self.code, self.held.type, self.layout.shape
        # No shuffle takes a variable distance, so read the board back from between two empty ones.
        padded = code.prologue.alloca(vector, size=3)
        for place, part in enumerate((self.none(), self, self.none())):
            code.store(part.held, code.gep(padded, [INT(place)]))
        start = -down.at_least(-rows).at_most(rows) + rows
        lanes = code.gep(code.bitcast(padded, vector.element.as_pointer()), [start.held])
        moved = self.like(code.load(code.bitcast(lanes, vector.as_pointer()), align=2))
        moved = moved._shift_left(self._each(right.at_least(0).at_most(columns - 1)))
        moved = moved._shift_right(self._each((-right).at_least(0).at_most(columns - 1)))
        return moved._where((abs(right) < columns).truth())

    def mirrored(self, width: Integer) -> "BoardValue":
        turned = self.like(self._in_each_lane("bitreverse", self.held))
        return turned._shift_right(self._each(-width + self.layout.shape.columns))

    def upended(self, height: Integer) -> "BoardValue":
        rows = self.layout.shape.rows
        order = _indexes(tuple(reversed(range(rows))))
        turned = self.like(self.code.shuffle_vector(self.held, self.held, order))
        return turned.shifted(height - rows, self.code.number(0))

    def count(self) -> Integer:
        return self._reduce("add", self._in_each_lane("ctpop", self._words()))

    def several(self) -> Any:
        rows = self._used_rows()
        in_one_row = (self & self._minus(self._each(1)))._used_rows()
        return (in_one_row | _without_lowest(rows)) != 0

    def row(self, row: Integer) -> Integer:
        row.check_below(self.layout.shape.rows)
        return self.code.number(self.code.extract_element(self.held, row.held))

    def has(self, cell: Integer) -> Integer:
        row, column = self._split(cell)
        return self.row(row) >> column & 1

    def first(self) -> Integer:
        rows = self._used_rows()
        row = _lowest_bit(rows) & self.layout.shape.rows - 1
        cell = row * ROW_STRIDE + _lowest_bit(self.row(row))
        return self.code.number(self.code.select(rows.truth(), cell.held, INT(NO_CELL)))

    def nth(self, index: Integer) -> Any:
        code, rows = self.code, self.layout.shape.rows
        index.check_below(self.count())
        by_row = running = self.like(self._in_each_lane("ctpop", self.held))
        for power in range(rows.bit_length() - 1):
            running = running._plus(running._slide(-1 << power))
        beyond = by_row._where(code.icmp_unsigned(">", running.held, self._each(index).held))
        row = _lowest_bit(beyond._used_rows()) & rows - 1
        skip = index - running._minus(by_row).row(row)
        # The bit with `skip` others below it, found by halves.
        bits, column, half = self.row(row), code.number(0), self.layout.shape.columns
        while half := half // 2:
            below = bits.like(code.ctpop((bits >> column & (1 << half) - 1).held))
            past = -(below <= skip)
            column, skip = column + (past & half), skip - (past & below)
        return row * ROW_STRIDE + column

    def lowest(self) -> "BoardValue":
        code, rows, count = self.code, self._used_rows(), self.layout.shape.rows
        first_row = code.trunc((rows & -rows).held, ir.IntType(count))
        first_in_each = self & self.none()._minus(self)
        return first_in_each._where(code.bitcast(first_row, ir.VectorType(BIT, count)))

    def only(self, cell: Integer) -> "BoardValue":
        row, column = self._split(cell)
        return self._each(self.code.number(1) << column)._in_rows("==", row)

    def rectangle(self, width: Integer, height: Integer) -> "BoardValue":
        code, wide, (columns, rows) = self.code, ir.IntType(128), self.layout.shape
        width.check_below(columns + 1)
        height.check_below(rows + 1)
        bits = code.sub(code.shl(wide(1), code.zext(width.held, wide)), wide(1))
        return self._each(width.like(code.trunc(bits, INT)))._in_rows("<", height)

    def _each(self, number: Integer | int) -> "BoardValue":
        """The same bits in every lane."""
        code, vector = self.code, self.held.type
        if isinstance(number, int):
            return self.like(_constant(vector, (number,) * vector.count))
        lane = code.trunc(number.held, vector.element)
        first = code.insert_element(vector(None), lane, _INDEX(0))
        return self.like(code.shuffle_vector(first, first, _indexes((0,) * vector.count)))

    def _slide(self, by: int) -> "BoardValue":
        """Lane i takes lane i + by, or zero from beyond either end."""
        rows = self.layout.shape.rows
        sources = tuple(row + by if 0 <= row + by < rows else rows for row in range(rows))
        return self.like(self.code.shuffle_vector(self.held, self.none().held, _indexes(sources)))

    def _where(self, chosen: Any) -> "BoardValue":
        return self.like(self.code.select(chosen, self.held, self.none().held))

    def _in_rows(self, sign: str, row: Integer) -> "BoardValue":
        numbers = _constant(self.held.type, tuple(range(self.layout.shape.rows)))
        return self._where(self.code.icmp_unsigned(sign, numbers, self._each(row).held))

    def _words(self) -> Any:
        """The same bits in fewer lanes, which are quicker to sum."""
        return self.code.bitcast(self.held, ir.VectorType(INT, self.layout.shape.cells // 64))

    def _reduce(self, how: str, words: Any) -> Integer:
        name = f"llvm.vector.reduce.{how}.{_suffix(words)}"
        return self.code.number(self.code.intrinsic(name, INT, words))

    def _in_each_lane(self, name: str, lanes: Any) -> Any:
        return self.code.intrinsic(f"llvm.{name}.{_suffix(lanes)}", lanes.type, lanes)

    def _used_rows(self) -> Integer:
        """A bit for each row that holds a cell."""
        used = self.code.icmp_unsigned("!=", self.held, self.none().held)
        return self.code.number(self.code.bitcast(used, ir.IntType(self.layout.shape.rows)))

    def _split(self, cell: Integer) -> tuple[Integer, Integer]:
        row, column = divmod(cell, self.code.number(ROW_STRIDE))
        row.check_below(self.layout.shape.rows)
        column.check_below(self.layout.shape.columns)
        return row, column


@cache
def _constant(vector: Any, lanes: tuple[int, ...]) -> Any:
    return vector(list(lanes))


def _indexes(lanes: tuple[int, ...]) -> Any:
    return _constant(ir.VectorType(_INDEX, len(lanes)), lanes)


def _suffix(lanes: Any) -> str:
    return f"v{lanes.type.count}{lanes.type.element}"


def _lowest_bit(bits: Integer) -> Integer:
    return bits.like(bits.code.cttz(bits.held, BIT(0)))


def _without_lowest(bits: Integer) -> Integer:
    return bits & bits.like(bits.code.sub(bits.held, INT(1)))
