"""A run into a file, which goes on where it stopped and overwrites nothing unasked."""

import errno
import json
import logging
import os
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from nuripress.batch.draws import Versions
from nuripress.batch.plan import DrawPlan, new_code, normal_code
from nuripress.batch.run import RanDryError, Run, check_run
from nuripress.batch.work_file import WorkFile
from nuripress.batch.workers import ordered_map
from nuripress.errors import InputError, WorkError
from nuripress.kinds.operations import making
from nuripress.kinds.operations.files import read_records, record_from_json, record_line
from nuripress.kinds.operations.fingerprint import fingerprint
from nuripress.puzzle import Origin, Record
from nuripress.recipe import Recipe
from nuripress.shell import shell_word

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO)
_WAY_OUT = "Give another --out, or --force to replace it."

log = logging.getLogger(__name__)


def as_line(record: Record) -> bytes:
    """The `finish` of a run that writes JSON Lines."""
    return record_line(record).encode()


class _RunRecord(NamedTuple):
    """A record as a run made it, and the length of its line."""

    kind: str
    origin: Origin
    fingerprint: str
    length: int


def _stored(line: bytes) -> _RunRecord | None:
    try:
        record = record_from_json(json.loads(line))
    except (ValueError, RecursionError):
        return None
    found = fingerprint(record.puzzle)
    if record.origin is None or record.answer is None or record.id != found:
        return None
    return _RunRecord(record.puzzle.kind, record.origin, found, len(line))


@contextmanager
def file_run(
    out: Path, recipe: Recipe, code: str | None = None, *, force: bool = False
) -> Iterator["FileRun"]:
    """Claim `out` for a run. Without a code, one is drawn, or an unfinished run's is taken up."""
    making.check_recipe(recipe)
    code = None if code is None else normal_code(code)
    target = Path(os.path.realpath(out))
    try:
        if target.exists() and not target.is_file():
            raise InputError(f"{out} is not a plain file; give a name such as puzzles.jsonl.")
        if target.suffix.lower() not in (".json", ".jsonl"):
            raise InputError(f"cannot tell how to write {out}; end its name in .jsonl or .json.")
        work = WorkFile(target)
        with work.locked():
            yield FileRun(target, work, recipe, code, force)
    except OSError as error:
        problem = f"cannot write {out}: {error.strerror or error}."
        if error.errno in _NO_ROOM:
            raise WorkError(f"{problem} Make room; the same command then goes on.") from error
        raise InputError(f"{problem} Give another --out.") from error


class FileRun:
    """One sitting of a run, with the lock held."""

    def __init__(
        self, out: Path, work: WorkFile, recipe: Recipe, code: str | None, force: bool
    ) -> None:
        self._out, self._work, self._force = out, work, force
        self._is_drawn = code is None
        self._run = Run(DrawPlan(recipe, code or work.drawn_code() or new_code()))
        if self._is_drawn and self._foreign_work():
            self._run = Run(DrawPlan(recipe, new_code()))
        self.code, self._as_found = self._run.plan.code, _stamp(out)
        self._versions_kept: set[Versions] = set()

    def fill(
        self, count: int, workers: int | None = None, scheduler: str | None = None
    ) -> Generator[int, None, None]:
        """Bring the file to `count` puzzles, giving the number done as it grows.

        Gives nothing if the file is there already. If the puzzles run out, the file gets those
        that were made before the error is raised.
        """
        check_run(count, workers)
        finished = 0 if self._force else self._count_finished(count)
        if finished >= count:
            more = ", and more" if finished > count else ""
            log.info("%s already holds these puzzles%s; it is left as it is.", self._out, more)
            if finished == count and not self._foreign_work() and self._count_work() <= count:
                self._work.discard()
            return
        self._claim_work()
        is_copy = finished > 0 and not self._work_goes_on_from_file()
        if is_copy:
            self._work.replace_lines(map(as_line, read_records(self._out)))
        start, has_more = self._resume(count, workers, is_copy=is_copy)
        if self._run.kept < count:
            self._note_older_versions()
        yield self._run.kept
        try:
            if not has_more:
                with closing(self._run.up_to(count, as_line, workers, scheduler)) as lines:
                    for _ in self._work.append(start, lines):
                        yield self._run.kept
        except RanDryError as error:
            if not self._run.kept:
                self._work.discard()
                raise
            self._publish(has_more=False)
            raise RanDryError(f"{error} {self._out} holds those that were made.") from None
        self._publish(has_more=has_more)

    def _difference(self, kind: str, origin: Origin | None) -> str | None:
        """What keeps a record from being one of this run. An older version does not."""
        plan = self._run.plan
        if origin is None:
            return "puzzles that were not made here"
        if (kind, origin.options) != (plan.recipe.kind, plan.options):
            return "puzzles made with other options"
        if origin.code != plan.code:
            return f"puzzles of another code (--code {shell_word(origin.code)} goes on with them)"
        if (versions := Versions.of(origin)) > self._run.versions:
            return f"puzzles of a newer nuripress, with {versions} (upgrade to go on with them)"
        return None

    def _foreign_work(self) -> str | None:
        """What the work file holds, if that is neither nothing nor the start of this run."""
        for line in self._work.lines():
            if (first := _stored(line)) is None:
                return "something else than puzzles"
            return self._difference(first.kind, first.origin)
        return None

    def _count_work(self) -> int:
        return sum(1 for _ in self._work.lines())

    def _work_goes_on_from_file(self) -> bool:
        """Its length does not show it: another generator may have begun the same run again."""
        with closing(self._work.lines()) as lines:
            return all(as_line(record) == next(lines, None) for record in read_records(self._out))

    def _count_finished(self, count: int) -> int:
        """How many of this run's puzzles the file holds, up to one more than `count`."""
        if self._as_found is None or not self._out.stat().st_size:
            return 0
        held, difference = 0, None
        try:
            for record in islice(read_records(self._out), count + 1):
                if difference := self._difference(record.puzzle.kind, record.origin):
                    break
                held += 1
        except InputError as error:
            difference = f"something else than sound records ({str(error).rstrip('.')})"
        if difference:
            raise InputError(f"{self._out} exists, and holds {difference}. {_WAY_OUT}")
        return held

    def _claim_work(self) -> None:
        foreign = self._foreign_work()
        if foreign and not self._force:
            raise InputError(
                f"{self._work.path} is an unfinished run, and holds {foreign}. Finish it with the"
                " command that began it, give another --out, or --force to drop it."
            )
        if foreign:
            self._work.discard()
        if self._work.drawn_code() != self.code:
            self._work.note_drawn_code(self.code if self._is_drawn else None)

    def _resume(self, count: int, workers: int | None, *, is_copy: bool) -> tuple[int, bool]:
        """Take up the work file's puzzles: the byte where they end, and whether any are spare."""
        end, is_damaged = 0, False
        lines = self._work.lines()
        with closing(lines), closing(ordered_map(_stored, lines, workers=workers)) as found:
            for stored in found:
                if self._run.kept == count and stored:
                    return end, True
                if not (stored and self._recall(stored)):
                    is_damaged = True
                    break
                end += stored.length
        if is_damaged:  # Only now, since Windows cannot delete a file that is open.
            self._meet_damage(is_copy=is_copy)
        if self._run.kept:
            log.info("Going on from %s puzzles.", f"{self._run.kept:,}")
        return end, False

    def _recall(self, stored: _RunRecord) -> bool:
        if self._difference(stored.kind, stored.origin):
            return False
        self._versions_kept.add(Versions.of(stored.origin))
        return self._run.recall(stored.origin.index, stored.fingerprint)

    def _note_older_versions(self) -> None:
        if older := sorted(self._versions_kept - {self._run.versions}):
            log.info(
                "The puzzles made with %s stay. The rest are made with %s, so this code alone"
                " no longer gives the whole of %s.",
                ", and with ".join(map(str, older)),
                self._run.versions,
                self._out,
            )

    def _meet_damage(self, *, is_copy: bool) -> None:
        place = self._run.kept + 1
        if is_copy:
            self._work.discard()
            raise InputError(f"{self._out} has been changed at its record {place:,}. {_WAY_OUT}")
        log.warning("%s is damaged at line %d; the rest is made again.", self._work.path, place)

    def _publish(self, *, has_more: bool) -> None:
        if not self._force and _stamp(self._out) not in (None, self._as_found):
            raise WorkError(
                f"{self._out} was written by something else during the run. The puzzles are in"
                f" {self._work.path}; the same command with --force puts them in its place."
            )
        self._work.publish(self._run.kept, has_more=has_more)
        if has_more:
            log.info("%s keeps the further puzzles, for a larger --count.", self._work.path)


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    return status.st_mtime_ns, status.st_size
