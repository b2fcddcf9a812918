"""The web player: puzzles as HTML that can be played, for a site or as one file."""

import hashlib
import traceback
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from nuripress.errors import InputError
from nuripress.formats.records import dump_json
from nuripress.kinds.operations.files import answer_to_json, link
from nuripress.kinds.operations.moments import Moment
from nuripress.kinds.operations.solving import solve
from nuripress.kinds.registry import KINDS
from nuripress.publish.shared.templates import WEB_TEMPLATES, own_templates, packaged_templates
from nuripress.publish.web.steps import hints_for, lesson_to_json
from nuripress.puzzle import Puzzle, Record
from nuripress.wording.files import load_wording
from nuripress.wording.lines import Wording

_PLAYER_SCRIPTS = (
    *("saves", "elements", "wording", "settings", "transfer"),
    *("grid", "kinds", "position", "rules", "progress", "steps"),
    *("view", "zoom", "aids", "message", "timer", "finish", "hints", "lesson"),
    *("pointer", "keyboard", "letters", "buttons", "player"),
)
_PLAYER_STYLES = ("page", "board", "puzzle", "controls")


def for_readers(record: Record, *, answer: bool) -> Record:
    """A record without what could give away more: its code, and fields that we do not know."""
    words = record.puzzle.words
    return replace(
        record,
        # As they were given, the words might be in the order of their islands.
        puzzle=replace(record.puzzle, words=words and tuple(sorted(words))),
        answer=record.answer if answer else None,
        origin=None,
        extra={},
    )


def save_key(puzzle: Puzzle) -> str:
    """The name under which a reader's browser keeps a puzzle's marks, so it never changes.

    Not the fingerprint: marks kept for a puzzle do not fit its mirror image.
    """
    return hashlib.sha256(dump_json(_printed(puzzle)).encode()).hexdigest()[:32]


def _printed(puzzle: Puzzle) -> dict[str, Any]:
    fields = {name: getattr(puzzle, name) for name in ("kind", "width", "height", "clues", "rooms")}
    return fields | {"words": puzzle.words and sorted(puzzle.words)}


class Web:
    """The web templates and a wording. Edited files in `folder` take the place of ours."""

    def __init__(self, wording: Wording, folder: Path | None = None) -> None:
        self.wording = wording
        self._folder = folder or WEB_TEMPLATES
        self._own = own_templates(folder, WEB_TEMPLATES)
        self._jinja = jinja2.Environment(
            loader=jinja2.FunctionLoader(self._load),
            autoescape=True,
            auto_reload=False,
            bytecode_cache=_COMPILED,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            keep_trailing_newline=True,
        )
        self._jinja.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
        say = wording.part("web") | {
            part: wording.calendar(part) for part in ("months", "weekdays")
        }
        self._jinja.globals.update(wording={**wording.tree, "web": say}, say=say)
        self._jinja.filters.update(
            alphabetical=lambda texts: sorted(texts, key=partial(unicodedata.normalize, "NFD")),
            caption=self.caption,
            dated=wording.dated,
            short_weekday=wording.short_weekday,
            fill=wording.fill,
        )

    def render(self, template: str, **values: Any) -> str:
        try:
            return self._jinja.get_template(template).render(values)
        except Exception as error:
            if not any(name.endswith(".html") for name in self._own):
                raise
            raise InputError(self._mend(error)) from error

    def _mend(self, error: Exception) -> str:
        """Jinja puts the files and lines of templates into the traceback."""
        own = {str(self._folder / name) for name in self._own}
        cause = f"there is no {error}" if isinstance(error, jinja2.TemplateNotFound) else error
        for frame in reversed(traceback.extract_tb(error.__traceback__)):
            if frame.filename in own:
                place = f"{frame.filename} line {frame.lineno}"
                return f"{place}: {str(cause).rstrip('.')}. Mend it, or delete it to use ours."
        names = ", ".join(name for name in self._own if name.endswith(".html"))
        return (
            f"our templates fail beside your own in {self._folder}: {cause}."
            f" Mend {names}, or delete what fails to use ours."
        )

    def players(
        self, records: Iterable[Record], *, answers: bool, hints: bool = False
    ) -> list[Markup]:
        """Each record as a part of a page. With neither switch, nothing in it depends on an answer.

        `answers` adds "Show the answer". Hints hold the answer too, though no button shows it.
        """
        players = []
        for number, given in enumerate(records, 1):
            record = for_readers(given, answer=answers or hints)
            more = {}
            if hints and record.answer:
                more["steps"] = hints_for(record.puzzle, record.answer, self.wording)
            answer_out = answers and record.answer is not None
            players.append(self._player(record, f"puzzle-{number}", answer_out, **more))
        return players

    def lesson(self, moment: Moment, anchor: str) -> Markup:
        """A player that starts at a position, and is done when its step is made.

        It has no heading or rules, and keeps nothing.
        """
        answer = solve(moment.puzzle).answer
        assert answer
        record = for_readers(Record(moment.puzzle, answer), answer=True)
        lesson = lesson_to_json(moment, answer, self.wording)
        return self._player(record, anchor, answer_out=False, lesson=lesson)

    def _player(self, record: Record, anchor: str, answer_out: bool, **more: Any) -> Markup:
        puzzle = record.puzzle
        data = {
            "key": save_key(puzzle),
            "puzzle": _printed(puzzle),
            "answer": answer_to_json(record.puzzle, record.answer),
            "wording": self.wording.part("web.player"),
            **more,
        }
        html = self.render(
            f"kinds/{puzzle.kind}.html",
            record=record,
            puzzle=puzzle,
            about=self.wording.part(f"kinds.{puzzle.kind}")
            | {"rules": self.wording.rules(puzzle.kind, [puzzle])},
            anchor=anchor,
            label=self.caption(record),
            size=self._size(record),
            link=link(puzzle),
            data=data,
            answer_out=answer_out,
            lesson="lesson" in more,
        )
        return Markup(html)

    def caption(self, record: Record) -> str:
        """A puzzle in a few words: its kind, level and size."""
        kind, level = self.wording.kind(record.puzzle.kind), self.wording.level(record.difficulty)
        return self.wording.say("web.caption", kind=kind, level=level, size=self._size(record))

    def _size(self, record: Record) -> str:
        puzzle = record.puzzle
        size = self.wording.say("puzzle.size", width=puzzle.width, height=puzzle.height)
        return size.replace(" ", "\N{NO-BREAK SPACE}")

    @cached_property
    def script(self) -> str:
        shared = [f"player/{name}.js" for name in _PLAYER_SCRIPTS]
        return self.bundle(*shared, *(f"kinds/{kind.name}.js" for kind in KINDS))

    def bundle(self, *names: str) -> str:
        """Files of JavaScript as one script that leaves no names behind."""
        return "\n".join(['(() => {\n"use strict";\n', *map(self.source, names), "})();\n"])

    def style(self, *more: str) -> str:
        return "\n".join(self.source(f"styles/{name}.css") for name in (*_PLAYER_STYLES, *more))

    def source(self, name: str) -> str:
        if name in self._own:
            return self._own[name].decode()
        return packaged_templates(WEB_TEMPLATES)[name]

    def _load(self, given: str) -> tuple[str, str, None] | None:
        name = "/".join(jinja2.loaders.split_template_path(given))
        if name in self._own:
            return self.source(name), str(self._folder / name), None
        if name in packaged_templates(WEB_TEMPLATES):
            return self.source(name), str(WEB_TEMPLATES / name), None
        return None


class _CompiledTemplates(dict[str, bytes]):
    """Lets every `Web` of a process share the work of compiling. Jinja checks the sources."""

    set = dict.__setitem__


_COMPILED = jinja2.MemcachedBytecodeCache(_CompiledTemplates())  # type: ignore[arg-type]


def to_html(
    records: Sequence[Record],
    *,
    answers: bool = False,
    wording: Wording | None = None,
    templates: Path | None = None,
) -> str:
    """One page that plays `records`, and needs no other file. `answers` adds them, and hints."""
    web = Web(wording or load_wording(), templates)
    titles = (record.title or web.wording.kind(record.puzzle.kind) for record in records)
    return web.render(
        "single.html",
        title=", ".join([*dict.fromkeys(titles)][:3]),
        players=web.players(records, answers=answers, hints=answers),
        script=web.script,
        style=web.style(),
        icon=web.source("icon.svg"),
    )
