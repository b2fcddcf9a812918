"""The work in progress beside an output file.

`NAME.part` holds the finished puzzles, a line each, and only ever grows. `NAME.code` holds the
code if it was drawn and not given. `NAME.lock` keeps a second run out.
"""

import os
from collections.abc import Generator, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import islice
from pathlib import Path

from filelock import FileLock, Timeout

from nuripress.atomic import keep_access, move_over
from nuripress.errors import WorkError
from nuripress.kinds.operations.files import as_array

_LOCK_SECONDS = 1.0
"""Time for the workers of a run that was just killed to let go."""
_LONGEST_LINE = 2**21


class WorkFile:
    def __init__(self, out: Path) -> None:
        self.path, self._code, self._lock, self._draft = (
            out.with_name(f"{out.name}.{ending}") for ending in ("part", "code", "lock", "draft")
        )
        self._out = out

    @contextmanager
    def locked(self) -> Iterator[None]:
        self._out.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(self._lock, timeout=_LOCK_SECONDS)
        try:
            lock.acquire()
        except Timeout:
            raise WorkError(f"another run is writing {self._out}; let it finish.") from None
        try:
            yield
        finally:
            with suppress(OSError):
                if not self.path.stat().st_size:
                    self.path.unlink()
            for leftover in (self._draft, self._lock):
                with suppress(OSError):
                    leftover.unlink()
            lock.release()

    def drawn_code(self) -> str | None:
        with suppress(FileNotFoundError, UnicodeDecodeError):
            return self._code.read_text("ascii").strip() or None
        return None

    def note_drawn_code(self, code: str | None) -> None:
        if code is None:
            self._code.unlink(missing_ok=True)
        else:
            self._write(self._code, [f"{code}\n".encode()])

    def lines(self) -> Generator[bytes, None, None]:
        """The whole lines. A last one that was cut short is left out."""
        with suppress(FileNotFoundError), self.path.open("rb") as file:
            for line in iter(partial(file.readline, _LONGEST_LINE), b""):
                if line.endswith(b"\n") or len(line) == _LONGEST_LINE:
                    yield line

    def append(self, start: int, lines: Iterable[bytes]) -> Iterator[None]:
        """Drop all after byte `start` and add the lines, pausing when each is out of our hands."""
        with self.path.open("ab", buffering=0) as file:
            keep_access(self._out, self.path, plus=0o600)
            file.truncate(start)
            for line in lines:
                while line:  # A disk that is nearly full takes only some of it.
                    line = line[file.write(line) :]
                yield

    def replace_lines(self, lines: Iterable[bytes]) -> None:
        self._write(self.path, lines)

    def publish(self, count: int, *, has_more: bool) -> None:
        """Make the first `count` lines the output file. If there are more, they stay here."""
        lines = islice(self.lines(), count)
        if self._out.suffix.lower() == ".json":
            self._write(self._out, map(str.encode, as_array(map(bytes.decode, lines))))
        elif has_more:
            self._write(self._out, lines)
        else:
            with self.path.open("ab") as file:
                os.fsync(file.fileno())
            keep_access(self._out, self.path)
            move_over(self.path, self._out)
        if not has_more:
            self.discard()

    def discard(self) -> None:
        self.path.unlink(missing_ok=True)
        self._code.unlink(missing_ok=True)

    def _write(self, path: Path, pieces: Iterable[bytes]) -> None:
        # The draft may be gigabytes. Under a fixed name, the next run clears a killed one's away.
        with self._draft.open("wb") as file:
            keep_access(path, self._draft)
            file.writelines(pieces)
            file.flush()
            os.fsync(file.fileno())
        move_over(self._draft, path)
