"""Whether anything that a book is made from has changed since it was built."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping
from importlib.metadata import version
from pathlib import Path

from nuripress.atomic import write_together
from nuripress.batch.options import options_of
from nuripress.formats.config import as_typed, paths_in
from nuripress.publish.book.config import OUTPUTS, STORE, BookConfig
from nuripress.publish.book.editions import Source, load_editions
from nuripress.publish.book.own_pages import picture_places
from nuripress.publish.shared.lessons import EXAMPLES, LESSONS
from nuripress.publish.shared.templates import PRINT_TEMPLATES, template_files
from nuripress.publish.typeset.fonts import FONTS
from nuripress.wording.lines import LANGUAGES

STAMP = ".built.json"


def book_changed(config: Path, out: Path) -> bool:
    """Whether `out` lacks an up-to-date build of `config`. It compares contents, never dates."""
    editions = load_editions(config)
    stamp = _stamp(digest_inputs(config, editions), out, editions)
    try:
        return (out / STAMP).read_text(encoding="utf-8", errors="replace") != stamp
    except OSError:
        return True


def digest_inputs(source: Source, editions: Mapping[str, BookConfig]) -> str:
    """A hash of the config, the files that it names, our own, and our version."""
    words = [options_of(each.recipe()) for each in editions[""].sections if not each.source]
    named = [
        path for each in editions.values() for path in (*paths_in(each), *picture_places(each))
    ]
    typed = [as_typed(source)] if isinstance(source, Mapping) else []
    paths = named if isinstance(source, Mapping) else [source, *named]
    return _digest(_input_files(paths), json.dumps([version("nuripress"), words, *typed]))


def note_build(inputs: str, out: Path, editions: Iterable[str]) -> None:
    """Record that what `out` now holds was built from the `inputs` of this digest."""
    write_together({out / STAMP: _stamp(inputs, out, editions).encode()})


def _stamp(inputs: str, out: Path, editions: Iterable[str]) -> str:
    outputs = _digest([out / STORE, *(out / each / name for each in editions for name in OUTPUTS)])
    return json.dumps({"format": 1, "inputs": inputs, "outputs": outputs}) + "\n"


def _input_files(named: Iterable[Path]) -> Iterator[Path]:
    for each in (LANGUAGES, EXAMPLES, LESSONS, PRINT_TEMPLATES, FONTS, *dict.fromkeys(named)):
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
