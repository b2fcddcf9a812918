"""Puzzles in the form that someone else wants them. `FORMATS` is the table of those forms."""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING

from nuripress.atomic import clear_drafts, whole_file
from nuripress.errors import InputError
from nuripress.formats.entries import InputEntry, failure
from nuripress.formats.notation import CONTROLS
from nuripress.kinds.operations import files
from nuripress.puzzle import Record

if TYPE_CHECKING:
    from nuripress.publish.typeset.fonts import Fonts
    from nuripress.publish.typeset.typesetter import PictureForm
    from nuripress.wording.lines import Wording


@dataclass(frozen=True)
class ExportLook:
    """What an export shows, and in which words and type."""

    answer: bool = False
    wording: str | os.PathLike[str] | None = None
    language: str | None = None
    fonts: str | os.PathLike[str] | None = None
    font: str | None = None

    def __post_init__(self) -> None:
        if self.wording or self.language:
            _ = self.words  # A bad one is refused before any work.

    @cached_property
    def words(self) -> "Wording":
        from nuripress.wording.files import load_wording

        return load_wording(self.wording, self.language)

    @cached_property
    def faces(self) -> "Fonts":
        from nuripress.publish.typeset.fonts import Fonts

        return Fonts(Path(self.fonts) if self.fonts else None, self.font)


Writer = Callable[[Iterable[Record], ExportLook], Iterable[str | bytes]]
"""Takes records and how to show them, and gives the pieces of one file.

If answers are to be shown, every record has its proved answer. A writer imports anything heavy
inside itself, so that exporting a link does not load a typesetter.
"""


@dataclass(frozen=True)
class Format:
    suffixes: tuple[str, ...]
    """The endings of its files, the usual one first."""
    write: Writer
    one_a_file: bool = False
    """Several puzzles go in numbered files, and the writer gets one at a time."""
    binary: bool = False
    on_site: bool = False
    """It exists only for the kinds that puzz.link has."""
    shows_answer: bool = True


def _json(records: Iterable[Record], look: ExportLook, array: bool = False) -> Iterator[str]:
    return files.record_lines(records, array=array)


def _links(records: Iterable[Record], look: ExportLook) -> Iterator[str]:
    return (files.to_link(record) + "\n" for record in records)


def _paragraphs(text_of: Callable[[Record], str]) -> Writer:
    def write(records: Iterable[Record], look: ExportLook) -> Iterator[str]:
        for number, record in enumerate(records):
            yield ("\n" if number else "") + text_of(
                record if look.answer else replace(record, answer=None)
            )

    return write


def _pictures(form: "PictureForm") -> Writer:
    def write(records: Iterable[Record], look: ExportLook) -> Iterator[bytes]:
        from nuripress.publish.typeset.pictures import picture

        yield picture(records, form, answer=look.answer, wording=look.words, fonts=look.faces)

    return write


def _web_page(records: Iterable[Record], look: ExportLook) -> Iterator[str]:
    from nuripress.publish.web.pages import to_html

    yield to_html(list(records), answers=look.answer, wording=look.words)


FORMATS: dict[str, Format] = {
    "json": Format((".jsonl", ".json"), _json),
    "url": Format((".url.txt",), _links, on_site=True, shows_answer=False),
    "pzprv3": Format((".pzprv3",), _paragraphs(files.to_pzprv3), on_site=True),
    "text": Format((".txt",), _paragraphs(files.to_text)),
    "svg": Format((".svg",), _pictures("svg"), one_a_file=True),
    "png": Format((".png",), _pictures("png"), one_a_file=True, binary=True),
    "pdf": Format((".pdf",), _pictures("pdf"), binary=True),
    "html": Format((".html", ".htm"), _web_page),
}


def format_named(name: str, *, answer: bool = False) -> Format:
    form = FORMATS.get(name.strip().casefold())
    if form is None:
        raise InputError(f"there is no format {name!r}; the formats are {', '.join(FORMATS)}")
    if answer and not form.shows_answer:
        raise InputError(f"{name} cannot hold an answer; ask for none, or choose pzprv3 or text")
    return form


def format_of_file(path: Path) -> str:
    """The name of the format that a file's ending suggests."""
    for name, form in FORMATS.items():
        if path.name.casefold().endswith(form.suffixes):
            return name
    raise InputError(f"the ending of {path} names no format; choose from {', '.join(FORMATS)}")


def fitting(entries: Iterable[InputEntry], form: Format) -> Iterator[InputEntry]:
    """The entries, with an error in place of each puzzle for which the format does not exist."""
    for entry in entries:
        try:
            if form.on_site and entry.record:
                files.to_link(entry.record)
        except InputError as error:
            entry = failure(entry.place, str(error))
        yield entry


def stream(records: Iterable[Record], form: Format, look: ExportLook) -> Iterator[bytes]:
    """The export as one run of bytes, for standard output."""
    first, records = _peek(records)
    if form.one_a_file and len(first) > 1:
        raise InputError("this format holds one puzzle a file; give --out with a folder or a name")
    return _encoded(form.write(records, look) if first else ())


def destination(given: str, form: Format) -> Path:
    """The file that a user means by a path, which may be that of a folder."""
    out = Path(given)
    is_new_folder = form.one_a_file and not out.suffix and not out.exists()
    if out.is_dir() or given.endswith(("/", os.sep)) or is_new_folder:
        return out / (("puzzle" if form.one_a_file else "puzzles") + form.suffixes[0])
    suffix = out.suffix.casefold()
    is_foreign = suffix not in form.suffixes and any(suffix in f.suffixes for f in FORMATS.values())
    if is_foreign and (form.binary or suffix != ".txt"):
        raise InputError(f"{out} is named for another format; end it in {form.suffixes[0]}")
    return out


def save(records: Iterable[Record], form: Format, out: Path, look: ExportLook) -> list[Path]:
    """Write the export to a `destination`, and list the files. No records make no file.

    Where a file holds one puzzle, several get numbered names: `day.png` gives `day-1.png`.
    """
    first, records = _peek(records)
    if form.write is _json and out.suffix.lower() == ".json":
        form = replace(form, write=partial(_json, array=True))
    parts: Iterable[tuple[Path, Iterable[Record]]] = [(out, records)] if first else []
    if form.one_a_file and len(first) > 1:
        parts = ((out.with_stem(f"{out.stem}-{n}"), [one]) for n, one in enumerate(records, 1))
    clear_drafts(out)
    saved = []
    for path, held in parts:
        with whole_file(path) as file:
            file.writelines(_encoded(form.write(held, look)))
        saved.append(path)
    return saved


def _peek(records: Iterable[Record]) -> tuple[list[Record], Iterator[Record]]:
    """Up to two records, to tell none from one from many; and all of them."""
    remaining = iter(records)
    first = list(islice(remaining, 2))
    return first, chain(first, remaining)


def _encoded(pieces: Iterable[str | bytes]) -> Iterator[bytes]:
    """Text may be shown in a terminal, which would obey a control character in a title."""
    return (CONTROLS.sub(" ", part).encode() if isinstance(part, str) else part for part in pieces)
