"""YAML as text, lists and mappings that remember their lines.

PyYAML's own loaders read `010` as 8 and `no` as false, keep the last of repeated keys and follow
aliases without limit. So the tree is built here, from the nodes that it composes.
"""

import logging
import re
from pathlib import Path
from typing import Any

import yaml

from nuripress.errors import InputError
from nuripress.formats.text import read_small_text

MAX_DEPTH = 20
MAX_VALUES = 100_000
MAX_CHARACTERS = 2_000_000
"""The limits on a document with its aliases written out. They bound the work of validating it."""

_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TAB_INDENT = re.compile(r"^ *\t[ \t]*", re.MULTILINE)
_LINE_START = re.compile(r"^[- \xa0]*(?:\w+:[ \xa0]*)?", re.MULTILINE)
_PLAIN_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "seq", "map")}
_TOO_LARGE = f"a config may have at most {MAX_VALUES:,} values or 2 MB, once its aliases expand."
_TOO_DEEP = f"a config may be nested at most {MAX_DEPTH} levels deep."
_QUOTE_IT = "If this is meant as text, put it in quotes."

log = logging.getLogger(__name__)


class Null(str):
    """An unquoted `null`, `~` or nothing: no value, unless text is required there."""


class Keys(dict[str, Any]):
    """A mapping, with the line of each key."""

    def __init__(self, line: int) -> None:
        super().__init__()
        self.line = line
        self.lines: dict[str, int] = {}


class Items(list[Any]):
    """A list, with the line of each item."""

    lines: list[int]


def read_yaml(path: Path) -> Any:
    return parse_yaml(read_small_text(path, "a config"), str(path))


def parse_yaml(text: str, name: str) -> Any:
    """The one document in `text`. Errors call the file `name`."""
    if "\xa0" in text:  # Copying from a web page turns spaces into no-break ones.
        text = _LINE_START.sub(lambda start: start[0].replace("\xa0", " "), text)
    errors = []
    # YAML forbids indenting with tabs, but editors do it. Try the usual tab stops.
    for stop in (0, 2, 4, 8) if _TAB_INDENT.search(text) else (0,):
        try:
            return _TreeBuilder(_expand_indents(text, stop) if stop else text, name).document()
        except yaml.YAMLError as error:
            errors.append(error)
    line, fault = _syntax_fault(errors[0], text)
    raise InputError(f"{name} line {line + 1}: {fault}")


def _expand_indents(text: str, stop: int) -> str:
    return _TAB_INDENT.sub(lambda indent: indent[0].expandtabs(stop), text)


def _syntax_fault(error: Any, text: str) -> tuple[int, str]:
    if isinstance(error, yaml.reader.ReaderError):
        character = chr(error.character) if isinstance(error.character, int) else "\0"
        before = text.partition(character)[0]
        return before.count("\n"), f"remove the control character {character!r}."
    # With these, the parser gave up later than the line that is at fault.
    late = error.context_mark and re.search("quoted|simple key|flow", error.context or "")
    line = (error.context_mark if late else error.problem_mark).line
    if "nesting depth" in error.problem:  # libyaml's look-ahead met its own limit first.
        return line, _TOO_DEEP
    if isinstance(error, yaml.composer.ComposerError):
        return line, f"a *name must refer to one earlier &name. {_QUOTE_IT}"
    if _TAB_INDENT.match("".join(text.split("\n")[line : line + 1])):
        return line, "indent with spaces, not with a tab."
    return line, (
        f"this is not valid YAML ({error.problem}). Check the indentation, write `key: value`,"
        " and put quotes round text that holds : # * @ or [ ]."
    )


class _TreeBuilder:
    def __init__(self, text: str, name: str) -> None:
        self._text, self._lines, self._name = text, text.split("\n"), name
        self._values = self._characters = 0

    def document(self) -> Any:
        depth = 0
        # The composer recurses in C, where a deep document would crash it.
        for count, event in enumerate(yaml.parse(self._text, _PARSER)):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            self._check(event, depth <= MAX_DEPTH, _TOO_DEEP)
            self._check(event, count <= 2 * MAX_VALUES, _TOO_LARGE)
        found: Any = Null()
        for node in yaml.compose_all(self._text, _PARSER):
            if not isinstance(value := self._value(node, 1), Null):
                second = "a second document starts here; remove the `---`."
                self._check(node, isinstance(found, Null), second)
                found = value
        return found

    def _check(self, node: Any, holds: bool, message: str) -> None:
        if not holds:
            raise InputError(f"{self._name} line {_line(node)}: {message}")

    def _value(self, node: yaml.Node, depth: int) -> Any:
        tagged = f"the YAML tag {node.tag} has no meaning here. {_QUOTE_IT}"
        self._check(node, node.tag in _PLAIN_TAGS, tagged)
        self._values += 1
        self._characters += len(node.value)
        fits = self._values <= MAX_VALUES and self._characters <= MAX_CHARACTERS
        self._check(node, fits, _TOO_LARGE)
        if isinstance(node, yaml.ScalarNode):
            return node.value if node.style else self._unquoted(node.value, node.end_mark)
        self._check(node, depth <= MAX_DEPTH, _TOO_DEEP)
        if isinstance(node, yaml.MappingNode):
            return self._keys(node, depth + 1)
        items = Items(self._value(item, depth + 1) for item in node.value)
        items.lines = list(map(_line, node.value))
        return items

    def _unquoted(self, text: str, end: Any) -> str:
        after = "".join(self._lines[end.line : end.line + 1])[end.column : end.column + 3]
        if re.match(r" #\w", after):
            remark = "%s line %d: the rest of the line from # is a comment. %s"
            log.warning(remark, self._name, end.line + 1, _QUOTE_IT)
        return Null(text) if text in ("", "~", "null", "Null", "NULL") else text

    def _keys(self, node: yaml.MappingNode, depth: int) -> Keys:
        keys = Keys(_line(node))
        for name, value in node.value:
            key = self._value(name, depth)
            self._check(name, isinstance(key, str), f"a key must be plain text. {_QUOTE_IT}")
            repeated = f"the key {key!r} is repeated from line {keys.lines.get(key)}."
            self._check(name, key not in keys, repeated)
            keys.lines[key], keys[key] = _line(name), self._value(value, depth)
        merged = keys.pop("<<", Items())
        for source in merged if isinstance(merged, Items) else [merged]:
            self._check(node, isinstance(source, Keys), "`<<` takes an alias of a mapping.")
            keys.update({key: value for key, value in source.items() if key not in keys})
            keys.lines = source.lines | keys.lines
        return keys


def _line(node: Any) -> int:
    return int(node.start_mark.line) + 1
