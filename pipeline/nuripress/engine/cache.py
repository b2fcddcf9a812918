"""Compiled kernels on disk, keyed by their sources and the processor.

Numba's own cache watches one file for each function, so an edited helper would go stale.
"""

import hashlib
import logging
import os
import re
import stat
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

import platformdirs

from nuripress.engine.target import bounds_checked, processor

log = logging.getLogger(__name__)

_PACKAGE = Path(__file__).parents[1]
_KIND_IMPORT = re.compile(rb"^from nuripress\.kinds\.(\w+)", re.MULTILINE)
_DIGEST_SIZE = 16


def cached(name: str, modules: Iterable[str], build: Callable[[], bytes]) -> bytes:
    """The object code called `name`, from disk if the `modules` that define it are unchanged."""
    facts = (name, processor(), bounds_checked(), _source_digests(modules))
    file_name = _digest(repr(facts).encode()).hex() + ".kernel"
    for folder in _folders():
        if code := _read(folder / file_name):
            return code
        if os.access(folder, os.W_OK):
            return _build_once(folder / file_name, build)
    log.warning("No folder can hold compiled kernels; set NURIPRESS_CACHE to keep them.")
    return build()


def _build_once(path: Path, build: Callable[[], bytes]) -> bytes:
    """Processes that start together wait for one of them to compile."""
    from filelock import FileLock

    lock = FileLock(path.with_suffix(".lock"))
    # Neither the lock nor the file is needed for a right result, so a full disk stops nothing.
    with suppress(OSError):
        lock.acquire()
    try:
        if code := _read(path):
            return code
        code = build()
        with suppress(OSError):
            path.write_bytes(_digest(code) + code)
        return code
    finally:
        lock.release()


def _read(path: Path) -> bytes | None:
    """A file's code, unless it is missing, half written or damaged."""
    try:
        data = path.read_bytes()
    except OSError:
        return None
    code = data[_DIGEST_SIZE:]
    return code if data[:_DIGEST_SIZE] == _digest(code) else None


def _digest(data: bytes) -> bytes:
    return hashlib.blake2b(data, digest_size=_DIGEST_SIZE).digest()


def _folders() -> Iterator[Path]:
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


def _source_digests(modules: Iterable[str]) -> list[bytes]:
    """Digests of the engine, the modules' folders, and the kinds that those import."""
    pending = {_PACKAGE / "engine", _PACKAGE / "engine" / "compiler"}
    pending |= {Path(str(sys.modules[module].__file__)).parent for module in modules}
    digests: dict[Path, bytes] = {}
    while pending:
        folder = pending.pop()
        digests[folder], imported = _scan(folder)
        pending |= imported - digests.keys()
    return sorted(digests.values())


@cache
def _scan(folder: Path) -> tuple[bytes, set[Path]]:
    source = b"\0".join(path.read_bytes() for path in sorted(folder.glob("*.py")))
    imported = {_PACKAGE / "kinds" / name.decode() for name in _KIND_IMPORT.findall(source)}
    return _digest(source), {path for path in imported if path.is_dir()}
