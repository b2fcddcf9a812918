"""The folder for what is slow to work out and can be worked out again, and its checked files."""

import hashlib
import os
import stat
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import platformdirs

_DIGEST_SIZE = 16


def write(path: Path, content: bytes) -> None:
    path.write_bytes(digest(content) + content)


def read(path: Path) -> bytes | None:
    """A file's content, unless it is missing, half written or damaged."""
    try:
        data = path.read_bytes()
    except OSError:
        return None
    content = data[_DIGEST_SIZE:]
    return content if data[:_DIGEST_SIZE] == digest(content) else None


def digest(data: bytes) -> bytes:
    return hashlib.blake2b(data, digest_size=_DIGEST_SIZE).digest()


def folders() -> Iterator[Path]:
    """Folders that exist and may hold the cache, best first."""
    chosen = os.environ.get("NURIPRESS_CACHE") or os.environ.get("NUMBA_CACHE_DIR")
    with suppress(OSError, RuntimeError):
        folder = Path(chosen) if chosen else platformdirs.user_cache_path("nuripress")
        folder.mkdir(parents=True, exist_ok=True)
        yield folder
    with suppress(OSError):
        user = os.getuid() if hasattr(os, "getuid") else 0
        folder = Path(tempfile.gettempdir(), f"nuripress-{user}")
        folder.mkdir(mode=0o700, exist_ok=True)
        # What lies here is run as code, so no other user may be able to write it.
        found = folder.lstat()
        if os.name == "nt" or (found.st_uid, found.st_mode) == (user, stat.S_IFDIR | 0o700):
            yield folder
