"""Which files a config depends on, and waiting for one of them to change."""

import os
import threading
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path

import watchfiles

from nuripress.errors import InputError
from nuripress.formats.text import texts_in
from nuripress.formats.yaml_tree import read_yaml
from nuripress.publish.shared.templates import PRINT_TEMPLATES, packaged_templates
from nuripress.resources import CONFIG
from nuripress.wording.lines import LANGUAGES, packaged, packaged_yaml

Stamps = dict[Path, tuple[int, ...]]
"""What shows a save of each file that there is, be it in place or by renaming."""

PACKAGED = PRINT_TEMPLATES, LANGUAGES, CONFIG / "layouts", CONFIG / "words"
"""In a checkout, people edit these where they are."""

_LONGEST_PATH = 1000
_MOST_IN_A_FOLDER = 2000
"""A half-typed path may name the whole disk."""
_QUIET_MS = 60
_RECHECK_MS = 1000
"""Network drives and some containers send no notice of a change."""


def forget_packaged() -> None:
    """Have a process that outlives a save read the `PACKAGED` files again."""
    for cached in (packaged_templates, packaged, packaged_yaml):
        cached.cache_clear()


def possible_files(config: Path) -> set[Path]:
    """Every value in a config, taken as a path.

    So a file is noticed when it appears, even if the config is refused for the lack of it, or has
    been making do with the packaged layout or word list of that name.
    """
    with suppress(InputError):
        texts = {text.strip() for text in texts_in(read_yaml(config)) if len(text) < _LONGEST_PATH}
        # Unlike Path's, this expanduser does not raise for a user that there is not.
        names = (os.path.expanduser(text) for text in texts if text.isprintable())  # noqa: PTH111
        return {config.parent / name for name in names}
    return set()


def with_contents(paths: Collection[Path], apart_from: Path) -> set[Path]:
    """The paths, and what is in those that are folders."""
    inside = (islice(_files_in(path, apart_from), _MOST_IN_A_FOLDER) for path in paths)
    return {*paths, *chain(*inside)}


def _files_in(top: Path, apart_from: Path) -> Iterator[Path]:
    for folder, inner, names in os.walk(top):
        unwanted = Path(folder).resolve() == apart_from.resolve()
        # Editors keep their drafts in hidden files.
        inner[:] = [name for name in inner if not (unwanted or name.startswith("."))]
        yield Path(folder)
        yield from (Path(folder, name) for name in names if not (unwanted or name.startswith(".")))


def stamps_of(paths: Iterable[Path]) -> Stamps:
    stamps: Stamps = {}
    for path in paths:
        with suppress(OSError, ValueError):
            stat = path.stat()
            stamps[path] = () if path.is_dir() else (stat.st_mtime_ns, stat.st_size, stat.st_ino)
    return stamps


def stirrings(files: Callable[[], Iterable[Path]], stop: threading.Event) -> Iterator[None]:
    """Yields whenever one of `files` may have changed, until `stop` is set.

    Their folders are watched, as most editors save by putting a new file in the old one's place.
    """

    def folders() -> set[Path]:
        return {path.resolve().parent for path in stamps_of(files())}

    while not stop.is_set():
        # A folder may be gone, or the system have no watches to spare.
        with suppress(OSError, RuntimeError):
            if watched := folders():
                for _ in watchfiles.watch(
                    *watched,
                    watch_filter=None,
                    recursive=False,
                    step=_QUIET_MS,
                    debounce=_RECHECK_MS,
                    rust_timeout=_RECHECK_MS,
                    yield_on_timeout=True,
                    stop_event=stop,
                ):
                    yield
                    if folders() != watched:
                        break
                continue
        if not stop.wait(_RECHECK_MS / 1000):
            yield
