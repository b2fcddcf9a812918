"""Files that appear only when whole."""

import os
import secrets
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from glob import escape
from pathlib import Path
from typing import BinaryIO

from nuripress.errors import InputError, WorkError

_RETRIES = 20 if sys.platform == "win32" else 0
_PAUSE_SECONDS = 0.1


@contextmanager
def whole_file(path: Path, drafts: Path | None = None) -> Iterator[BinaryIO]:
    """Write beside `path`, or in `drafts`, and take its place only if the block ends well.

    Missing folders are made. A reader sees the old file or the new one, never a part.
    """
    with _open(path, drafts) as (file, draft):
        yield file
        _close(file, draft)
        _put(draft, path)


def write_whole(path: Path, content: bytes | str, drafts: Path | None = None) -> None:
    """Replace `path` with `content` in one step. Text is written as UTF-8."""
    with whole_file(path, drafts) as file:
        file.write(content.encode() if isinstance(content, str) else content)


def write_together(files: Mapping[Path, bytes | None]) -> None:
    """Replace all the files, in order, or after an error or an interruption none of them.

    A file whose content is None is deleted.
    """

    def drafted(path: Path, content: bytes) -> Path | None:
        file, draft = drafts.enter_context(_open(path))
        file.write(content)
        _close(file, draft)
        return draft

    def restore(path: Path) -> None:
        if path not in new and not path.exists():
            _put(old[path], path)
        elif (draft := new.get(path)) and not draft.exists():
            if path in old:
                _put(old[path], path)
            else:
                path.unlink()

    with ExitStack() as drafts, ExitStack() as undo:
        for path in files:
            clear_drafts(path)
        new = {
            path: drafted(path, content) for path, content in files.items() if content is not None
        }
        # With copies of the old files ready, going back needs no room on the disk.
        old = {path: drafted(path, path.read_bytes()) for path in files if path.is_file()}
        for path, draft in new.items():
            undo.callback(restore, path)
            _put(draft, path)
        for path in (path for path in old if path not in new):
            undo.callback(restore, path)
            with _writing(path):
                path.unlink()
        undo.pop_all()


def move_over(draft: Path, path: Path) -> None:
    """Windows refuses while a virus scanner or a web server reads either file, so wait a little."""
    for _ in range(_RETRIES):
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(_PAUSE_SECONDS)
    draft.replace(path)


def clear_drafts(path: Path) -> None:
    """Delete what a killed run left of `path`."""
    for draft in path.resolve().parent.glob(f".{escape(path.name)}.{'[0-9a-f]' * 8}.tmp"):
        with suppress(OSError):
            draft.unlink()


def keep_access(old: Path, new: Path, plus: int = 0) -> None:
    """Give `new` the mode, group and owner of the file that it is to replace, if there is one."""
    if os.name == "posix":
        with suppress(OSError):
            was = old.stat()
            new.chmod(was.st_mode & 0o707 | plus)  # The group's rights come only with the group.
            os.chown(new, -1, was.st_gid)
            new.chmod(was.st_mode & 0o777 | plus)
            os.chown(new, was.st_uid, -1)


@contextmanager
def _open(path: Path, drafts: Path | None = None) -> Iterator[tuple[BinaryIO, Path | None]]:
    """A file to write, and its name if it is a draft."""
    draft = None
    try:
        # A pipe or a device, such as /dev/stdout, must not be renamed over.
        if path.is_file() or not path.exists():
            folder = drafts or path.resolve().parent
            folder.mkdir(parents=True, exist_ok=True)
            draft = folder / f".{path.name[:60]}.{secrets.token_hex(4)}.tmp"
        file = draft.open("xb") if draft else path.open("wb")
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}; choose another path") from error
    try:
        if draft:
            keep_access(path, draft)
        with _writing(path):
            yield file, draft
    finally:
        # On a full disk, closing fails again and would hide the first error.
        with suppress(OSError):
            file.close()
        if draft:
            draft.unlink(missing_ok=True)


def _close(file: BinaryIO, draft: Path | None) -> None:
    file.flush()
    if draft:
        os.fsync(file.fileno())
    file.close()


def _put(draft: Path | None, path: Path) -> None:
    if draft:
        with _writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            move_over(draft, path.resolve())


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        mend = "; close any program that has it open" if isinstance(error, PermissionError) else ""
        raise WorkError(f"cannot write {path}: {error.strerror or error}{mend}") from error
