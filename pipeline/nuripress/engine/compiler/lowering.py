"""Runs each kernel once on stand-ins for its values, which types it and emits it in one pass."""

import inspect
from collections import Counter
from typing import Any, NamedTuple, NoReturn

from llvmlite import ir

from nuripress.engine.compiler.builtins import BUILTINS
from nuripress.engine.compiler.numba_private import Name, Statement, read
from nuripress.engine.compiler.values import (
    POINTER,
    STATUS,
    Emitter,
    Loop,
    StandIn,
    Variable,
    check_alike,
    leaves,
    refilled,
    type_of,
)
from nuripress.engine.kernel import KERNELS
from nuripress.engine.memory import CACHE_LINE


class KernelError(TypeError):
    """A kernel cannot be compiled as it is written."""


class Lowered(NamedTuple):
    """A kernel in LLVM. It takes a place for its result, then the leaves of its arguments."""

    function: Any
    result: Any
    may_fail: bool
    inline: bool
    callees: list[str]


class Unit:
    """An LLVM module, with each kernel once for each list of types that it is called with."""

    def __init__(self) -> None:
        self.module = ir.Module()
        self.kernels: dict[Any, Lowered] = {}
        """Each comes after those that it calls."""

    def lower(self, kernel: Any, arguments: tuple[Any, ...]) -> Lowered:
        key = kernel, type_of(arguments)
        if key not in self.kernels:
            inline = KERNELS.get(kernel, False)
            if hasattr(kernel, "dispatch"):
                kernel = _implementation(kernel, arguments[0].layout.struct)
            self.kernels[key] = _Lowering(self, kernel, arguments).run(inline)
        return self.kernels[key]


def _implementation(hook: Any, struct: type) -> Any:
    chosen = hook.dispatch(struct)
    if "NotImplementedError" in chosen.__code__.co_names:
        raise KernelError(
            f"{struct.__name__} lacks the hook {hook.__name__} of {hook.__module__}; "
            f"give it one with @{hook.__name__}.register"
        )
    return chosen


class _Lowering:
    def __init__(self, unit: Unit, kernel: Any, arguments: tuple[Any, ...]) -> None:
        if len(arguments) != (count := kernel.__code__.co_argcount):
            raise TypeError(f"{kernel.__name__} takes {count} arguments")
        self._unit, self._kernel, self._steps = unit, kernel, read(kernel)
        shape = ir.FunctionType(STATUS, [POINTER, *(leaf.held.type for leaf in leaves(arguments))])
        name = unit.module.get_unique_name(f"{kernel.__module__}.{kernel.__name__}")
        function = ir.Function(unit.module, shape, name)
        function.linkage = "internal"
        # Large boards spill to the stack, and cost a third more where they straddle cache lines.
        # llvmlite prints the alignment only beside another attribute.
        function.attributes.add("nounwind")
        function.attributes.alignstack = CACHE_LINE
        function.args[0].add_attribute("noalias")
        self._code = code = Emitter(function)
        self._arguments = refilled(arguments, code, iter(function.args[1:]))
        self._blocks = {str(label): function.append_basic_block() for label in self._steps}
        self._line = 0
        self._results: list[Any] = []
        self._callees: list[str] = []
        self._here: dict[str, Any] = {}
        """The names that the block in hand has set or read."""
        self._latest: dict[str, Any] = {}
        self._settled: dict[str, Any] = {}
        """Those that only the first block sets, which hold everywhere."""
        self._variables: dict[str, Variable] = {}
        """Any other that a block reads and another has set."""

    def run(self, inline: bool) -> Lowered:
        code = self._code
        ends: list[tuple[Any, int, dict[str, Any]]] = []
        times_set = Counter(step.target for steps in self._steps.values() for step in steps)
        code.branch(next(iter(self._blocks.values())))
        for block, steps in zip(self._blocks.values(), self._steps.values(), strict=True):
            code.position_at_end(block)
            self._here = {}
            for step in steps:
                self._take(step)
            assigned = {step.target: self._here[step.target] for step in steps if step.target}
            if not ends:
                self._settled = {name: it for name, it in assigned.items() if times_set[name] == 1}
            self._latest |= assigned
            ends.append((code.block, self._line, assigned))
        # Only now is it known which names outlive their blocks.
        for block, self._line, assigned in ends:
            code.position_before(block.terminator)
            for name in filter(self._variables.__contains__, assigned):
                self._variable(name, assigned[name]).set(assigned[name])
        return Lowered(code.function, self._results[0], code.may_fail, inline, self._callees)

    def _take(self, step: Statement) -> None:
        self._line = step.line
        try:
            operands = list(map(self._operand, step.operands))
            own = isinstance(step.function, str) and getattr(self, f"_on_{step.function}", None)
            value = (own or BUILTINS.get(step.function, step.function))(*operands)
            if step.target:
                self._here[step.target] = self._constant(value)
        except KernelError:
            raise
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            self._on_refuse(f"cannot be compiled: {error}")

    def _constant(self, value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(self._constant, value))
        return self._code.number(value) if isinstance(value, int) else value

    def _operand(self, name: Any) -> Any:
        if not isinstance(name, Name):
            return self._constant(name)
        if name not in self._here:
            value = self._from_earlier_block(name)
            # A loop's item is taken in its body, where there is sure to be one.
            waiting = getattr(value, "__func__", None) is Loop.take
            self._here[name] = value() if waiting else value
        return self._here[name]

    def _from_earlier_block(self, name: str) -> Any:
        if name in self._settled:
            return self._settled[name]
        if name not in self._latest:
            # Numba loses the temporary of a `:=`.
            walrus = "uses :=; assign on a line of its own"
            self._on_refuse(walrus if name.startswith("$") else f"reads {name} before it is set")
        return self._variable(name, self._latest[name]).get()

    def _variable(self, name: str, value: Any) -> Variable:
        if name not in self._variables:
            self._variables[name] = Variable(self._code, value)
        if type_of(value) != type_of(example := self._variables[name].example):
            what = "an expression" if name.startswith("$") else name
            self._on_refuse(f"gives {what} two types, {example} and {value}")
        return self._variables[name]

    def _on_refuse(self, mistake: str) -> NoReturn:
        place = f"{self._kernel.__code__.co_filename} line {self._line}"
        raise KernelError(f"{place}: the kernel {self._kernel.__name__} {mistake}")

    def _on_argument(self, index: Any) -> Any:
        return self._arguments[index.constant]

    def _on_jump(self, label: str) -> None:
        self._code.branch(self._blocks[label])

    def _on_branch(self, test: StandIn, if_true: str, if_false: str) -> None:
        self._code.cbranch(test.truth(), self._blocks[if_true], self._blocks[if_false])

    def _on_return(self, value: Any) -> None:
        self._results.append(value)
        check_alike(value, self._results[0])
        places = _parts(self._code, self._code.function.args[0], value)
        for leaf, place in zip(leaves(value), places, strict=True):
            self._code.store(leaf.held, place)
        self._code.ret(STATUS(0))

    def _on_call(self, function: Any, starred: tuple[Any, ...], *arguments: Any) -> Any:
        arguments += starred
        if inspect.ismethod(function) and isinstance(function.__self__, StandIn):
            return function(*arguments)
        if function in BUILTINS:
            return BUILTINS[function](*arguments)
        if function not in KERNELS:
            self._on_refuse(f"calls {function.__name__}, which is not marked @kernel or @inline")
        code, callee = self._code, self._unit.lower(function, arguments)
        self._callees.append(callee.function.name)
        room = code.prologue.alloca(_record(callee.result))
        room.type = POINTER  # It holds leaves of several types.
        status = code.call(callee.function, [room, *(leaf.held for leaf in leaves(arguments))])
        if callee.may_fail:
            code.fail_if(code.trunc(status, ir.IntType(1)))
        places = zip(_parts(code, room, callee.result), leaves(callee.result), strict=True)
        held = (code.load(place, typ=leaf.held.type) for place, leaf in places)
        return refilled(callee.result, code, held)


def _record(value: Any) -> Any:
    return ir.LiteralStructType([leaf.held.type for leaf in leaves(value)])


def _parts(code: Emitter, address: Any, value: Any) -> list[Any]:
    """Where each leaf of a result lies."""
    record, index = _record(value), ir.IntType(32)
    return [
        code.gep(address, [index(0), index(number)], source_etype=record) if number else address
        for number in range(len(record))
    ]
