"""YAML as text, lists and mappings that remember their lines.

PyYAML's own loaders read `010` as 8 and `no` as false, keep the last of repeated keys and follow
aliases without limit. So the tree is built here, from the parser's events.
"""

import logging
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from nuripress.errors import InputError

MAX_DEPTH = 20
MAX_VALUES = 100_000
MAX_CHARACTERS = 2_000_000
"""The limits on a document with its aliases written out. They bound the work of validating it."""

_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TAB_INDENT = re.compile(r"^ *\t[ \t]*", re.MULTILINE)
_LINE_START = re.compile(r"^[- \xa0]*(?:\w+:[ \xa0]*)?", re.MULTILINE)
_TOO_DEEP = f"a config may be nested at most {MAX_DEPTH} levels deep."
_QUOTE_IT = "If this is meant as text, put it in quotes."

logger = logging.getLogger(__name__)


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

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[int] = []


def parse_yaml(text: str, name: str) -> Any:
    """The one document in `text`. Errors call the file `name`."""
    text = re.sub(r"\r\n?", "\n", text)
    if "\xa0" in text:  # Copying from a web page turns spaces into no-break ones.
        text = _LINE_START.sub(lambda start: start[0].replace("\xa0", " "), text)
    try:
        return _Builder(text, name).document()
    except yaml.YAMLError as error:
        if not _TAB_INDENT.search(text):
            raise _syntax_error(error, text, name) from None
        first_error = error
    # YAML forbids indenting with tabs, but editors do it. Try the usual tab stops.
    for stop in (2, 4, 8):
        try:
            return _Builder(_expand_indents(text, stop), name).document()
        except yaml.YAMLError:
            continue
    raise _syntax_error(first_error, text, name)


def _expand_indents(text: str, stop: int) -> str:
    return _TAB_INDENT.sub(lambda indent: indent[0].expandtabs(stop), text)


def _syntax_error(error: yaml.YAMLError, text: str, name: str) -> InputError:
    if isinstance(error, yaml.reader.ReaderError):
        character = chr(error.character) if isinstance(error.character, int) else "\0"
        line = text.count("\n", 0, max(text.find(character), 0)) + 1
        return InputError(f"{name} line {line}: remove the control character {character!r}.")
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return InputError(f"{name} is not YAML: {error}")
    mark = error.problem_mark
    if "nesting depth" in (error.problem or ""):  # libyaml's look-ahead met its own limit first.
        return InputError(f"{name} line {mark.line + 1}: {_TOO_DEEP}")
    if error.context_mark and re.search("quoted|simple key|flow", error.context or ""):
        mark = error.context_mark  # The parser gave up later than the line that is at fault.
    lines = text.split("\n")
    if _TAB_INDENT.match(lines[min(mark.line, len(lines) - 1)]):
        return InputError(f"{name} line {mark.line + 1}: indent with spaces, not with a tab.")
    return InputError(
        f"{name} line {mark.line + 1}: this is not valid YAML ({error.problem}). Check the"
        " indentation, write `key: value`, and put quotes round text that holds : # * @ or [ ]."
    )


class _Anchored(NamedTuple):
    value: Any
    values: int
    characters: int
    height: int


class _Builder:
    """Builds one document, counting how large it would be with its aliases written out."""

    def __init__(self, text: str, name: str) -> None:
        self._lines = text.split("\n")
        self._name = name
        self._events: Iterator[Any] = yaml.parse(text, Loader=_PARSER)
        self._anchors: dict[str, _Anchored] = {}
        self._values = 0
        self._characters = 0
        self._deepest = 0

    def document(self) -> Any:
        found: Any = Null()
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                value = self._value(event, 0)
                if isinstance(found, Null):
                    found = value
                elif not isinstance(value, Null):
                    raise self._error(event, "a second document starts here; remove the `---`.")
        return found

    def _error(self, event: Any, message: str) -> InputError:
        return InputError(f"{self._name} line {_line(event)}: {message}")

    def _reach(self, event: Any, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise self._error(event, _TOO_DEEP)
        self._deepest = max(self._deepest, depth)

    def _grow(self, event: Any, values: int, characters: int) -> None:
        self._values += values
        self._characters += characters
        if self._values > MAX_VALUES or self._characters > MAX_CHARACTERS:
            is_alias = isinstance(event, yaml.AliasEvent)
            subject = "the aliases expand" if is_alias else "the config runs"
            raise self._error(event, f"{subject} past the limit of {MAX_VALUES:,} values or 2 MB.")

    def _value(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, depth)
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            raise self._error(event, f"the YAML tag {event.tag} has no meaning here. {_QUOTE_IT}")
        values, characters, deepest = self._values, self._characters, self._deepest
        self._grow(event, 1, len(getattr(event, "value", "")))
        self._deepest = depth
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event)
        else:
            self._reach(event, depth + 1)
            is_list = isinstance(event, yaml.SequenceStartEvent)
            value = self._items(depth + 1) if is_list else self._keys(event, depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = _Anchored(
                value, self._values - values, self._characters - characters, self._deepest - depth
            )
        self._deepest = max(self._deepest, deepest)
        return value

    def _alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self._anchors:
            raise self._error(event, f"*{event.anchor} refers to no earlier value. {_QUOTE_IT}")
        anchored = self._anchors[event.anchor]
        self._reach(event, depth + anchored.height)
        self._grow(event, anchored.values, anchored.characters)
        return anchored.value

    def _scalar(self, event: Any) -> str:
        text: str = event.value
        if event.style or event.tag:
            return text
        end = event.end_mark
        after = "".join(self._lines[end.line : end.line + 1])[end.column : end.column + 3]
        if re.match(r" #\w", after):
            logger.warning(
                "%s line %d: the rest of the line from # is a comment. %s",
                *(self._name, end.line + 1, _QUOTE_IT),
            )
        return Null(text) if text in ("", "~", "null", "Null", "NULL") else text

    def _until_end(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _items(self, depth: int) -> Items:
        items = Items()
        for event in self._until_end():
            items.lines.append(_line(event))
            items.append(self._value(event, depth))
        return items

    def _keys(self, start: Any, depth: int) -> Keys:
        keys = Keys(_line(start))
        for event in self._until_end():
            key = self._value(event, depth)
            if not isinstance(key, str):
                raise self._error(event, f"a key must be plain text. {_QUOTE_IT}")
            if key in keys:
                first = keys.lines[key]
                raise self._error(event, f"the key {key!r} is repeated from line {first}.")
            keys.lines[key] = _line(event)
            keys[key] = self._value(next(self._events), depth)
        if "<<" in keys:
            self._merge(keys, start)
        return keys

    def _merge(self, keys: Keys, start: Any) -> None:
        merged = keys.pop("<<")
        for source in merged if isinstance(merged, Items) else [merged]:
            if not isinstance(source, Keys):
                raise self._error(start, "`<<` takes an alias of a mapping.")
            for key, value in source.items():
                keys.setdefault(key, value)
                keys.lines.setdefault(key, source.lines[key])


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1
