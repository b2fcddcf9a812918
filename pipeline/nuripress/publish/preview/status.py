"""What the page shows just now, for any number of browsers to wait on."""

import logging
import re
import secrets
import threading
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from nuripress.batch import worker_logs
from nuripress.batch.plan import is_drawn
from nuripress.errors import InputError
from nuripress.formats.text import read_small_text
from nuripress.publish.typeset.typesetter import Data

_LONGEST_LINE = 300
_WORD = re.compile(r"[\w-]+")
_CODE = re.compile(r"""(\bcode["']?\s*:).*""")

log = logging.getLogger(__name__)


class PageStatus:
    """`view` is the last good book or calendar, and `activity` is None when all is done."""

    def __init__(self, config: Path) -> None:
        self.sources: Iterable[Path] = [config]
        """The files whose lines a finding may quote."""
        self._changed = threading.Condition()
        self._data: Data = {"config": str(config), "view": None, "findings": []}
        self._said: set[str] = set()
        self.busy("Starting")

    @property
    def has_view(self) -> bool:
        return self._data["view"] is not None

    def show(self, **parts: Any) -> None:
        with self._changed:
            self._data = self._data | parts | {"version": secrets.token_hex(8)}
            self._changed.notify_all()

    def after(self, version: str | None, timeout: float) -> Data:
        """The status, once it is no longer `version` or the time is up."""
        with self._changed:
            self._changed.wait_for(lambda: self._data["version"] != version, timeout)
            return self._data

    def begin(self, activity: str) -> None:
        """Start afresh, with no findings."""
        self._said = set()
        self.show(activity=activity, detail="", findings=[])

    def busy(self, activity: str | None) -> None:
        self.show(activity=activity, detail="")

    def hear(self, news: logging.LogRecord | str) -> None:
        """Pass on what a worker says. Drawing and building say much the same, so each goes once."""
        if isinstance(news, str):
            self.show(detail=news)
        elif (text := news.getMessage()) not in self._said:
            self._said.add(text)
            worker_logs.relay(news)
            if news.levelno >= logging.WARNING:
                self._note(news.levelname.lower(), text)
            else:
                self.show(detail=text)

    def fail(self, error: Exception) -> None:
        log.error("%s", error)
        self._note("error", str(error))

    def _note(self, level: str, text: str) -> None:
        """A book's code is kept off the page, since screens get shared."""
        shown = _WORD.sub(lambda word: "[see the terminal]" if is_drawn(word[0]) else word[0], text)
        finding = {"level": level, "text": shown, "line": self._line_named_in(text)}
        self.show(findings=[*self._data["findings"], finding])

    def _line_named_in(self, message: str) -> Data | None:
        for path in self.sources:
            if found := re.search(rf"(?<!\S){re.escape(str(path))} line (\d+)", message):
                with suppress(InputError, IndexError):
                    line = read_small_text(path, "a file").split("\n")[int(found[1]) - 1]
                    shown = _CODE.sub(r"\1 …", line)[:_LONGEST_LINE]
                    return {"number": int(found[1]), "text": shown} if shown.strip() else None
        return None
