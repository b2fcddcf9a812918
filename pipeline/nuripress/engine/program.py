"""All that an entry kernel is made of, as this process has it in memory."""

from collections.abc import Callable, Iterator
from types import CodeType, FunctionType, ModuleType
from typing import Any

from nuripress.engine.kernel import KERNELS
from nuripress.engine.memory import Layout, StackLayout, StructLayout, layouts_in


class Program:
    """`text` changes whenever the object code would, and not with a comment or a sentence."""

    def __init__(self, entry: Callable[[Any], int], layout: Layout) -> None:
        layouts = list(dict.fromkeys(layouts_in(layout)))
        self.entry, self.layout = entry, layout
        self.functions: dict[FunctionType, int] = {}
        """Every function that the entry can reach, numbered as they were met."""
        self._structs = [part.struct for part in layouts if isinstance(part, StructLayout)]
        self.text = repr([self._value(entry), *map(_arrangement, layouts)])

    def _value(self, value: Any) -> Any:
        if not isinstance(value, FunctionType):
            return value
        if value in self.functions:
            return ("function", self.functions[value])
        self.functions[value] = len(self.functions)
        return KERNELS.get(value), list(self._parts(value))

    def _parts(self, function: Any) -> Iterator[Any]:
        if hasattr(function, "dispatch"):
            yield from (self._value(function.dispatch(struct)) for struct in self._structs)
            return
        yield _instructions(function.__code__, function.__doc__), function.__defaults__
        yield from (self._value(cell.cell_contents) for cell in function.__closure__ or ())
        names = function.__code__.co_names
        for value in map(function.__globals__.get, names):
            for each in map(vars(value).get, names) if isinstance(value, ModuleType) else [value]:
                # The names of attributes are among these, and may match any global by chance.
                if isinstance(each, int | tuple) or (callable(each) and each in KERNELS):
                    yield self._value(each)


def _instructions(code: CodeType, docstring: str | None = None) -> Any:
    constants = [
        _instructions(value) if isinstance(value, CodeType) else value
        for value in code.co_consts
        if value is not docstring or value is None
    ]
    return code.co_code, constants, code.co_names


def _arrangement(layout: Layout) -> Any:
    if isinstance(layout, StructLayout):
        return [(name, offset, part.name) for name, (offset, part) in layout.fields.items()]
    return layout.name, layout.size, layout.start if isinstance(layout, StackLayout) else 0
