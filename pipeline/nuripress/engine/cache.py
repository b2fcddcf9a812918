"""Compiled kernels on disk, keyed by their program, the compiler and the processor.

Numba's own cache watches one file for each function, so an edited helper would go stale.
"""

import hashlib
import logging
import os
import stat
import tempfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

import llvmlite
import platformdirs

from nuripress.engine.target import bounds_checked, processor

log = logging.getLogger(__name__)

_DIGEST_SIZE = 16


def _compiler_sources() -> bytes:
    """A warm run never imports the compiler, so it is known by its files."""
    engine = Path(__file__).parent
    paths = (engine / "board.py", engine / "target.py", *sorted(engine.glob("compiler/*.py")))
    return b"\0".join(path.read_bytes() for path in paths)


_COMPILER = _compiler_sources()


def cached(program: str, build: Callable[[], bytes]) -> bytes:
    """The object code for the text of a `Program`, from disk if it was built before."""
    facts = (program, processor(), bounds_checked(), llvmlite.__version__)
    file_name = _digest(repr(facts).encode() + _COMPILER).hex() + ".kernel"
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
            # An upgrade while this process ran may have brought another compiler than the key's.
            if _compiler_sources() == _COMPILER:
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
