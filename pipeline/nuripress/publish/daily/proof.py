"""No puzzle is taken from a file of the series on trust."""

import logging
from pathlib import Path

from nuripress.errors import WorkError
from nuripress.kinds.operations.fingerprint import fingerprint
from nuripress.kinds.operations.solving import verify
from nuripress.kinds.registry import kind_named
from nuripress.publish.daily.report import cause_of
from nuripress.publish.daily.store import DamageError, SeriesStore, Slot
from nuripress.puzzle import Record

log = logging.getLogger(__name__)


class Prover:
    """Proves records again. `failure` is set once the solver turns out not to run."""

    failure: WorkError | None = None

    def flaw(self, record: Record) -> str | None:
        if record.id != fingerprint(record.puzzle) or record.answer is None:
            return "it has been altered since it was proved"
        if not self.failure:
            try:
                return verify(record)
            # The stock is there for such a night, and an unaltered puzzle was proved as it came in.
            except Exception as error:
                self.failure = WorkError(
                    f"the solver cannot run ({cause_of(error)}), so stored puzzles were checked"
                    " only by their fingerprints and the rules"
                )
        broken = kind_named(record.puzzle.kind).rules.broken_rule(record.puzzle, record.answer)
        return str(broken) if broken else None

    def insist(self, record: Record, number: int, path: Path) -> None:
        if flaw := self.flaw(record):
            raise DamageError(f"puzzle {number} in {path} fails its proof ({flaw})")


def load_stock(store: SeriesStore, prover: Prover) -> None:
    """Fill `store.stock` with the stocked puzzles that are sound and new, and drop the rest."""
    seen = set()
    for day in store.dates_of("stock"):
        sound: list[Slot] = []
        flaws = []
        try:
            for slot in store.read_slots("stock", day):
                mark = slot.record.id
                repeat = mark in seen or (mark and store.is_spent(mark, day))
                if flaw := "the series has it already" if repeat else prover.flaw(slot.record):
                    flaws.append(f"puzzle {slot.number}: {flaw}")
                else:
                    sound.append(slot)
                    seen.add(mark)
        except DamageError as damage:
            flaws.append(str(damage))
        if flaws:
            kept = store.keep_copy(store.path("stock", day))
            log.warning("Stock for %s is dropped, and kept in %s: %s.", day, kept, "; ".join(flaws))
            store.set_stock(day, sound)
        elif sound:
            store.stock[day] = sound
