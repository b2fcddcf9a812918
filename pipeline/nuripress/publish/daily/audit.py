"""Proving published days again: each new one, and a few old ones in turn."""

from bisect import bisect_right
from collections.abc import Iterator
from datetime import date

from nuripress.errors import InputError, WorkError
from nuripress.formats.notation import counted
from nuripress.kinds.operations.files import read_records
from nuripress.kinds.operations.solving import verify
from nuripress.publish.daily.report import RunReport
from nuripress.publish.daily.series import Series
from nuripress.publish.daily.site import Site
from nuripress.publish.web import for_readers
from nuripress.puzzle import Record

SAMPLE_DAYS = 7


def audit(series: Series, report: RunReport) -> None:
    """A day that fails is tried again by every run, until it is mended."""
    store, state = series.store, series.store.state
    old = store.dates[: bisect_right(store.dates, state.proved_through or date.min)]
    turn = bisect_right(old, state.sampled_through or date.min)
    sample = [old[(turn + step) % len(old)] for step in range(min(SAMPLE_DAYS, len(old)))]
    days = sorted({*store.dates[len(old) :], *sample, *state.faulty})
    site = Site(series)
    faults = {day: list(_faults(series, site, day)) for day in days}
    state.faulty = [day for day in days if faults[day]]
    state.proved_through = store.dates[-1] if store.dates else None
    state.sampled_through = sample[-1] if sample else None
    store.save_state()
    report.problems += [WorkError(fault) for day in days for fault in faults[day]]
    if store.dates and (lost := store.day(store.dates[-1]).number - len(store.dates)) > 0:
        report.problems.append(WorkError(f"{series.folder.store} has lost {counted(lost, 'day')}"))
    report.done.append(f"{counted(len(days) - len(state.faulty), 'day')} proved again")


def _faults(series: Series, site: Site, day: date) -> Iterator[str]:
    folder = series.folder.public / str(day)
    try:
        records = series.store.day(day).records
        for number, record in enumerate(records, 1):
            if fault := verify(record):
                yield f"puzzle {number} of {day} fails its proof: {fault}"
        missing = site.missing_files(day)
        if missing:
            yield f"{folder} lacks {', '.join(sorted(missing))}; run `nuripress daily --rebuild`"
        for name, answer in (("puzzles.json", False), ("answers.json", True)):
            stored = [for_readers(record, answer=answer) for record in records]
            if (folder / name).exists() and not _same(list(read_records(folder / name)), stored):
                yield f"{folder / name} differs from the store; delete it and run with --rebuild"
    except (InputError, FileNotFoundError) as error:
        yield str(error)


def _same(public: list[Record], stored: list[Record]) -> bool:
    return [(r.puzzle, r.answer) for r in public] == [(r.puzzle, r.answer) for r in stored]
