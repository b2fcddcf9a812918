"""Files that appear only when whole."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from nuripress.errors import InputError, WorkError


@contextmanager
def whole_file(path: Path) -> Iterator[BinaryIO]:
    """Write beside `path`, and take its place only if the block ends well.

    Missing folders are made. A reader sees the old file or the new one, never a part.
    """
    with _open(path) as (file, draft):
        try:
            yield file
            file.flush()
            if draft is not None:
                os.fsync(file.fileno())
                file.close()
                draft.replace(path.resolve())
        except BrokenPipeError:
            raise
        except OSError as error:
            raise WorkError(f"cannot write {path}: {error.strerror or error}") from error


def write_whole(path: Path, content: bytes | str) -> None:
    """Replace `path` with `content` in one step. Text is written as UTF-8."""
    with whole_file(path) as file:
        file.write(content.encode() if isinstance(content, str) else content)


@contextmanager
def _open(path: Path) -> Iterator[tuple[BinaryIO, Path | None]]:
    """A file to write, and its name if it is a draft."""
    try:
        draft = _draft_for(path)
        file = path.open("wb") if draft is None else draft.open("xb")
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}; choose another path") from error
    try:
        yield file, draft
    finally:
        # On a full disk, closing fails again and would hide the first error.
        with suppress(OSError):
            file.close()
        if draft is not None:
            draft.unlink(missing_ok=True)


def _draft_for(path: Path) -> Path | None:
    if path.exists() and not path.is_file():
        return None  # A pipe or a device, such as /dev/stdout, must not be renamed over.
    folder = path.resolve().parent
    folder.mkdir(parents=True, exist_ok=True)
    return folder / f".{path.name[:40]}.{secrets.token_hex(4)}.tmp"
