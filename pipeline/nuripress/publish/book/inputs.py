"""Whether anything that a book is made from has changed since it was built."""

import json
from collections.abc import Iterable, Mapping
from importlib.metadata import version
from pathlib import Path

from nuripress.atomic import write_together
from nuripress.batch.options import options_of
from nuripress.formats.config import as_typed, paths_in
from nuripress.publish.book.config import OUTPUTS, STORE, BookConfig
from nuripress.publish.book.editions import ConfigSource, load_editions
from nuripress.publish.book.own_pages import picture_places
from nuripress.publish.shared.lessons import EXAMPLES, LESSONS
from nuripress.publish.shared.templates import PRINT_TEMPLATES, digest_of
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


def digest_inputs(source: ConfigSource, editions: Mapping[str, BookConfig]) -> str:
    """A hash of the config, the files that it names, our own, and our version."""
    words = [options_of(each.recipe()) for each in editions[""].sections if not each.source]
    typed = as_typed(source) if isinstance(source, Mapping) else source
    ours = LANGUAGES, EXAMPLES, LESSONS, PRINT_TEMPLATES, FONTS
    return digest_of([version("nuripress"), ours, typed, words, *named_files(editions)])


def named_files(editions: Mapping[str, BookConfig]) -> list[Path]:
    named = ((*paths_in(each), *picture_places(each)) for each in editions.values())
    return list(dict.fromkeys(path for paths in named for path in paths))


def note_build(inputs: str, out: Path, editions: Iterable[str]) -> None:
    """Record that what `out` now holds was built from the `inputs` of this digest."""
    write_together({out / STAMP: _stamp(inputs, out, editions).encode()})


def _stamp(inputs: str, out: Path, editions: Iterable[str]) -> str:
    outputs = digest_of(
        [out / STORE, *(out / each / name for each in editions for name in OUTPUTS)]
    )
    return json.dumps({"format": 1, "inputs": inputs, "outputs": outputs}) + "\n"
