"""Compiled kernels on disk, keyed by their program, the compiler and the processor."""

import logging
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import llvmlite

from nuripress import disk_cache
from nuripress.engine.target import bounds_checked, processor

log = logging.getLogger(__name__)


def _compiler_sources() -> bytes:
    """A warm run never imports the compiler, so it is known by its files."""
    engine = Path(__file__).parent
    paths = (engine / "board.py", engine / "target.py", *sorted(engine.glob("compiler/*.py")))
    return b"\0".join(path.read_bytes() for path in paths)


_COMPILER = _compiler_sources()


def cached(program: str, build: Callable[[], bytes]) -> bytes:
    """The object code for the text of a `Program`, from disk if it was built before."""
    found = look_up(program)
    if found is None:
        log.warning("No folder can hold compiled kernels; set NURIPRESS_CACHE to keep them.")
        return build()
    return _build_once(found, build) if isinstance(found, Path) else found


def look_up(program: str) -> bytes | Path | None:
    """A program's object code, or else the file that will keep it, if any can."""
    facts = (program, processor(), bounds_checked(), llvmlite.__version__)
    file_name = disk_cache.digest(repr(facts).encode() + _COMPILER).hex() + ".kernel"
    for folder in disk_cache.folders():
        if code := disk_cache.read(folder / file_name):
            return code
        if os.access(folder, os.W_OK):
            return folder / file_name
    return None


def _build_once(path: Path, build: Callable[[], bytes]) -> bytes:
    """Processes that start together wait for one of them to compile."""
    from filelock import FileLock

    lock = FileLock(path.with_suffix(".lock"))
    # Neither the lock nor the file is needed for a right result, so a full disk stops nothing.
    with suppress(OSError):
        lock.acquire()
    try:
        if code := disk_cache.read(path):
            return code
        code = build()
        with suppress(OSError):
            # An upgrade while this process ran may have brought another compiler than the key's.
            if _compiler_sources() == _COMPILER:
                disk_cache.write(path, code)
        return code
    finally:
        lock.release()
