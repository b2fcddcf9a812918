"""From a config to a book's files, in every edition."""

import itertools
import logging
from collections.abc import Callable, Collection, Sequence
from contextlib import AbstractContextManager
from pathlib import Path

from nuripress.batch.run import check_run
from nuripress.errors import InputError, located
from nuripress.publish.book.config import COVER, INTERIOR, OUTPUTS, SCREEN, STORE
from nuripress.publish.book.editions import ConfigSource, lacks_own_words, load_editions
from nuripress.publish.book.inputs import digest_inputs, note_build
from nuripress.publish.book.layout import check_room
from nuripress.publish.book.numbering import report_moves
from nuripress.publish.book.puzzles import gather
from nuripress.publish.book.replacing import check_numbers, replace_numbers
from nuripress.publish.book.store import BookStore
from nuripress.publish.book.typesetting import typeset, typesetter_for
from nuripress.publish.shared.locking import alone_in
from nuripress.puzzle import Book, Record

log = logging.getLogger(__name__)


def build_book(
    config: ConfigSource,
    out: Path,
    *,
    workers: int | None = None,
    replace: Sequence[int] = (),
    sort: bool = False,
    approve: Callable[[BookStore, Sequence[Record]], None] = lambda store, records: None,
) -> Book:
    """Build the book that `config` describes in the folder `out`, and its editions within that.

    Puzzles stored there by an earlier build are proved again and reused. If the build fails, the
    earlier book is left as it was. The numbers in `replace` get other puzzles, and `sort` puts
    sections that were fixed in that way in the order of score again. `approve` is called last
    before anything is written, and may raise to leave the earlier book.
    """
    check_run(1, workers)
    editions = load_editions(config)
    inputs = digest_inputs(config, editions)
    check_folders(out, editions)
    typesetters = {}
    for name, edition in editions.items():
        with naming(name):
            typesetters[name] = typesetter_for(edition)
            check_room(edition, typesetters[name])
        if name and lacks_own_words(edition, editions[""]):
            log.warning(
                "the edition %s has the book's Word puzzles, whose words are not in its language;"
                " for those, make it a book of its own",
                name,
            )
    files: dict[Path, bytes | None] = {}
    pages = {}
    with alone_in(out):
        store = BookStore(out)
        if replace:
            check_numbers(replace, store)
        try:
            sections = gather(editions[""], store, workers, sort)
            if replace:
                replace_numbers(editions[""], store, sections, replace, workers)
            for name, edition in editions.items():
                if name:
                    log.info("Setting the edition %s.", name)
                with naming(name):
                    made, pages[name] = typeset(edition, typesetters[name], sections)
                # A file that this build does not make would be left showing other puzzles.
                files |= {out / name / file: made.get(file) for file in OUTPUTS}
            records = list(itertools.chain(*sections))
            approve(store, records)
            store.replace(records, files)
        except BaseException:
            store.keep_unfinished()
            raise
        note_build(inputs, out, editions)
    report_moves(store.printed, records)
    _report_leftovers(out, editions)
    written = (*(path for path, content in files.items() if content), store.path)
    paths = out / INTERIOR, out / COVER, out / SCREEN, store.path
    return Book(*paths, len(records), pages[""], written)


def naming(edition: str) -> AbstractContextManager[None]:
    """The line at fault may be one that the edition shares with the book."""
    return located(edition and f"in the edition {edition}")


def check_folders(out: Path, editions: Collection[str]) -> None:
    for name in editions:
        if (folder := out / name).exists() and not folder.is_dir():
            raise InputError(f"{folder} is a file; a book is written to a folder.")
        if name and (folder / STORE).exists():
            raise InputError(f"{folder} holds another book; give the edition another name.")


def _report_leftovers(out: Path, editions: Collection[str]) -> None:
    for folder in sorted(path.parent for path in out.glob(f"*/{SCREEN}")):
        if folder.name not in editions and not (folder / STORE).exists():
            log.warning("%s is no longer an edition, and is not kept up to date", folder)
