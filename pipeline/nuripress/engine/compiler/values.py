"""Stand-ins for a kernel's values. Each operation on one emits the instructions that do it."""

from collections.abc import Callable, Iterator
from typing import Any, Self

from llvmlite import ir

from nuripress.engine.target import bounds_checked

BIT, INT, POINTER, STATUS = ir.IntType(1), ir.IntType(64), ir.PointerType(), ir.IntType(32)


class Emitter(ir.IRBuilder):  # type: ignore[misc]
    """One function's instructions. It returns a status, which is 0 unless it went out of bounds."""

    def __init__(self, function: Any) -> None:
        self.prologue = ir.IRBuilder(function.append_basic_block())
        self.may_fail = False
        super().__init__(function.append_basic_block())
        self.prologue.position_before(self.prologue.branch(self.block))

    def number(self, number: Any) -> "Integer":
        """From a Python integer, or a bit or an unsigned integer of LLVM's."""
        return Integer(
            self, INT(int(number)) if isinstance(number, int) else self.zext(number, INT)
        )

    def intrinsic(self, name: str, result: Any, *arguments: Any) -> Any:
        shape = ir.FunctionType(result, [argument.type for argument in arguments])
        function = self.module.globals.get(name) or ir.Function(self.module, shape, name)
        return self.call(function, arguments)

    def fail_if(self, failed: Any) -> None:
        self.may_fail = True
        with self.if_then(failed, likely=False):
            self.ret(STATUS(1))


class StandIn:
    """What LLVM holds in one register, with the `layout` that says what it is."""

    def __init__(self, code: Any, held: Any, layout: Any = None) -> None:
        self.code: Emitter = code
        self.held, self.layout = held, layout

    def __repr__(self) -> str:
        return str(self.layout.name) if self.layout else "int"

    def __bool__(self) -> bool:
        raise TypeError(f"{self} is not known while compiling")

    def __eq__(self, other: Any) -> Any:
        raise TypeError(f"{self} cannot be compared")

    def like(self, held: Any) -> Self:
        return type(self)(self.code, held, self.layout)

    def truth(self) -> Any:
        raise TypeError(f"{self} is neither true nor false")

    def attribute(self, name: str) -> Any:
        return getattr(self, name)


def _arithmetic(instruction: str, *flags: str) -> Callable[["Integer", "Integer | int"], "Integer"]:
    return lambda self, other: self.like(
        getattr(self.code, instruction)(self.held, self.operand(other), flags=flags)
    )


def _comparison(sign: str) -> Callable[["Integer", Any], Any]:
    return lambda self, other: self.code.number(
        self.code.icmp_signed(sign, self.held, self.operand(other))
    )


class Integer(StandIn):
    """An integer of 64 bits, which must not overflow. True and False are 1 and 0."""

    __add__, __sub__, __mul__ = (_arithmetic(name, "nsw") for name in ("add", "sub", "mul"))
    __and__, __or__, __xor__ = map(_arithmetic, ("and_", "or_", "xor"))
    __lshift__, __rshift__ = map(_arithmetic, ("shl", "ashr"))
    __lt__, __le__, __gt__, __ge__ = map(_comparison, ("<", "<=", ">", ">="))
    __eq__, __ne__ = map(_comparison, ("==", "!="))

    @staticmethod
    def operand(number: "Integer | int") -> Any:
        return INT(number) if isinstance(number, int) else number.held

    @property
    def constant(self) -> int | None:
        return self.held.constant if isinstance(self.held, ir.Constant) else None

    def __neg__(self) -> "Integer":
        return self.like(self.code.neg(self.held))

    def __invert__(self) -> "Integer":
        return self ^ -1

    def __abs__(self) -> "Integer":
        return self.at_least(-self)

    def __floordiv__(self, other: "Integer") -> "Integer":
        return divmod(self, other)[0]

    def __mod__(self, other: "Integer") -> "Integer":
        return divmod(self, other)[1]

    def __divmod__(self, other: "Integer") -> tuple["Integer", "Integer"]:
        """Rounds down, as Python does and processors do not. Dividing by zero gives zeros."""
        code, known = self.code, other.constant
        if known and known > 0 and known.bit_count() == 1:
            return self >> known.bit_length() - 1, self & known - 1
        top, bottom = (self, other) if known else (self * (other != 0), other + (other == 0))
        quotient = self.like(code.sdiv(top.held, bottom.held))
        rest = top - quotient * bottom
        over = (rest != 0) & ((rest ^ bottom) < 0)
        return quotient - over, rest + (bottom & -over)

    def truth(self) -> Any:
        if isinstance(self.held, ir.CastInstr) and self.held.operands[0].type == BIT:
            return self.held.operands[0]
        return self.code.icmp_signed("!=", self.held, INT(0))

    def at_least(self, other: "Integer | int") -> "Integer":
        return self.like(self.code.intrinsic("llvm.smax.i64", INT, self.held, self.operand(other)))

    def at_most(self, other: "Integer | int") -> "Integer":
        return self.like(self.code.intrinsic("llvm.smin.i64", INT, self.held, self.operand(other)))

    def require_below(self, limit: "Integer | int") -> None:
        """End the run unless this is from 0 to `limit` - 1."""
        self.code.fail_if(self.code.icmp_unsigned(">=", self.held, self.operand(limit)))

    def check_below(self, limit: "Integer | int") -> None:
        """The same, but only when bounds checks are on."""
        if bounds_checked():
            self.require_below(limit)


def leaves(value: Any) -> list[StandIn]:
    """The values in a tuple, or the one. None, functions and loops exist only while compiling."""
    if type(value) is tuple:
        return [leaf for item in value for leaf in leaves(item)]
    return [value] if isinstance(value, StandIn) else []


def type_of(value: Any) -> Any:
    if type(value) is tuple:
        return tuple(map(type_of, value))
    return repr(value) if isinstance(value, StandIn) else value


def refilled(value: Any, code: Emitter, held: Iterator[Any]) -> Any:
    """A value of the same type, with other leaves."""
    if type(value) is tuple:
        return tuple(refilled(item, code, held) for item in value)
    return type(value)(code, next(held), value.layout) if isinstance(value, StandIn) else value


def check_alike(value: Any, wanted: Any) -> None:
    if type_of(value) != type_of(wanted):
        raise TypeError(f"{value} is given where {wanted} belongs")


class Variable:
    """Room for values of one type. LLVM moves it into registers."""

    def __init__(self, code: Emitter, example: Any) -> None:
        self._code, self.example = code, example
        self._types = [leaf.held.type for leaf in leaves(example)]
        self._places = [code.prologue.alloca(kind) for kind in self._types]
        # Even a kernel that reads a name too soon gives the same result on every machine.
        for kind, place in zip(self._types, self._places, strict=True):
            code.prologue.store(kind(None), place)

    def get(self) -> Any:
        held = (
            self._code.load(at, typ=kind)
            for at, kind in zip(self._places, self._types, strict=True)
        )
        return refilled(self.example, self._code, held)

    def set(self, value: Any) -> None:
        for leaf, place in zip(leaves(value), self._places, strict=True):
            self._code.store(leaf.held, place)


class Loop:
    """What a `for` goes through: from a `start`, by `advance`, while there is `more`."""

    def __init__(
        self,
        start: StandIn,
        more: Callable[[Any], StandIn],
        advance: Callable[[Any], tuple[Any, StandIn]],
    ) -> None:
        self._more, self._advance, self._state = more, advance, Variable(start.code, start)
        self._state.set(start)

    def more(self) -> StandIn:
        return self._more(self._state.get())

    def take(self) -> Any:
        item, state = self._advance(self._state.get())
        self._state.set(state)
        return item
