"""Whether anything that a book is made from has changed since it was built."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from importlib.metadata import version
from pathlib import Path

from nuripress.batch.options import options_of
from nuripress.formats.atomic import write_together
from nuripress.formats.config import load_config, paths_in
from nuripress.publish.book.config import PDFS, STORE, BookConfig
from nuripress.publish.shared.lessons import EXAMPLES, LESSONS
from nuripress.publish.shared.templates import PRINT_TEMPLATES, template_files
from nuripress.publish.typeset.fonts import FONTS
from nuripress.wording.lines import LANGUAGES

STAMP = ".built.json"


def book_changed(config: Path, out: Path) -> bool:
    """Whether `out` lacks an up-to-date build of `config`. It compares contents, never dates."""
    stamp = _stamp(digest_inputs(config, load_config(config, BookConfig)), out)
    try:
        return (out / STAMP).read_text(encoding="utf-8", errors="replace") != stamp
    except OSError:
        return True


def digest_inputs(path: Path, config: BookConfig) -> str:
    """A hash of the config at `path`, the files that it names, our own, and our version."""
    words = [options_of(section.recipe()) for section in config.sections if not section.source]
    return _digest(_input_files(path, config), json.dumps([version("nuripress"), words]))


def note_build(inputs: str, out: Path) -> None:
    """Record that what `out` now holds was built from the `inputs` of this digest."""
    write_together({out / STAMP: _stamp(inputs, out).encode()})


def _stamp(inputs: str, out: Path) -> str:
    outputs = _digest(out / name for name in (*PDFS, STORE))
    return json.dumps({"format": 1, "inputs": inputs, "outputs": outputs}) + "\n"


def _input_files(path: Path, config: BookConfig) -> Iterator[Path]:
    for each in (path, LANGUAGES, EXAMPLES, LESSONS, PRINT_TEMPLATES, FONTS, *paths_in(config)):
        yield from template_files(each).values() if each.is_dir() else [each]


def _digest(paths: Iterable[Path], more: str = "") -> str:
    digest = hashlib.sha256(more.encode())
    for path in paths:
        try:
            with path.open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
        except OSError:
            digest.update(b"missing")
    return digest.hexdigest()
