"""How fast puzzles are decided, beside other solvers. docs/solving.md explains the figures."""

import argparse
import shlex
import sys
import time
from contextlib import closing
from pathlib import Path
from statistics import geometric_mean, median

from nuripress.errors import InputError
from nuripress.kinds.operations.files import read_records, record_to_json
from nuripress.kinds.operations.solving import solve
from nuripress.puzzle import Record, Verdict
from tests.benchmarks.peers import DECIDED, Peer, PeerError, referee_command
from tests.samples import SHARED

SEARCH, WHOLE_CALL, REFEREE = "ours: search", "ours: whole call", "referee"
SIZES = {"under 100": 99, "100": 100, "101-200": 200, "201-400": 400, "over 400": 64 * 64}
# Enough to load every kernel that a puzzle will need.
WARM_UP_STEPS = 30_000

# Times map a puzzle's place in the corpus to seconds, or to None if it was left undecided.


def time_ours(records, max_steps):
    """The times of the search and of the whole call, and each verdict."""
    for record in records:
        solve(record.puzzle, WARM_UP_STEPS)
    search, whole, verdicts = {}, {}, {}
    for place, record in enumerate(records):
        started = time.perf_counter()
        solution = solve(record.puzzle, max_steps)
        seconds = time.perf_counter() - started
        verdicts[place] = solution.verdict
        if solution.verdict is Verdict.UNDECIDED:
            print(f"{record.id or place + 1}: undecided after {seconds:.1f} s", file=sys.stderr)
            search[place] = whole[place] = None
            continue
        if record.answer and (solution.verdict, solution.answer) != ("unique", record.answer):
            sys.exit(f"{record.id or place + 1}: not as published ({solution.verdict})")
        # A puzzle with a plain fault needs no search.
        search[place], whole[place] = solution.seconds or seconds, seconds
    return search, whole, verdicts


def time_peer(name, peer, records, verdicts, sample):
    times = {}
    with closing(peer):
        for place in spread_over(range(len(records)), sample):
            reply = peer.ask(record_to_json(Record(records[place].puzzle)))
            if reply["verdict"] in DECIDED and verdicts[place] not in (
                "undecided",
                reply["verdict"],
            ):
                label = records[place].id or place + 1
                print(f"{label}: {name} says {reply['verdict']}; left out", file=sys.stderr)
            elif reply["verdict"] != "unsupported":
                times[place] = reply["seconds"] if reply["verdict"] in DECIDED else None
    return times


def spread_over(items, most):
    """At most so many items, evenly spaced. Zero means all."""
    if not most or most >= len(items):
        return list(items)
    return [items[(2 * index + 1) * len(items) // (2 * most)] for index in range(most)]


def recorded_times(records):
    times = {}
    for place, record in enumerate(records):
        for name, seconds in record.extra.get("peer_seconds", {}).items():
            times.setdefault(name, {})[place] = seconds
    return times


def ratio(times, base):
    """The geometric mean of times over base, on the puzzles that both decided."""
    both = [times[place] / base[place] for place in times if times[place] and base.get(place)]
    return geometric_mean(both) if both else None


def with_recorded(solvers, recorded):
    """Add the recorded times of peers that did not run, also scaled to this machine."""
    scale = ratio(solvers.get(REFEREE, {}), recorded.get(REFEREE, {}))
    shown = dict(solvers)
    for name, times in recorded.items():
        if not solvers.get(name):
            shown[f"{name} (recorded)"] = times
            if scale:
                scaled = {place: seconds and seconds * scale for place, seconds in times.items()}
                shown[f"{name} (recorded, scaled)"] = scaled
    return shown, scale


def duration(seconds):
    for unit, size in (("s", 1), ("ms", 1e-3), ("µs", 1e-6)):
        if seconds >= size or unit == "µs":
            return f"{seconds / size:.{0 if seconds >= 100 * size else 1}f} {unit}"


def table_row(size, name, times, solvers):
    decided = [seconds for seconds in times.values() if seconds]
    figures = [duration(how(decided)) if decided else "" for how in (geometric_mean, median, max)]
    ratios = [ratio(times, solvers[ours]) for ours in (SEARCH, WHOLE_CALL)]
    shown = [f"{each:,.1f}x" if each and not name.startswith("ours:") else "" for each in ratios]
    return [size, name, str(len(times)), *figures, str(len(times) - len(decided)), *shown]


def print_table(records, solvers):
    """In Markdown, for docs/performance.md."""
    classes = {"all": set(range(len(records)))} | {size: set() for size in SIZES}
    for place, record in enumerate(records):
        cells = record.puzzle.width * record.puzzle.height
        classes[next(size for size, most in SIZES.items() if cells <= most)].add(place)
    head = "cells,solver,puzzles,geometric mean,median,worst,undecided,over search,over whole call"
    rows = [head.split(","), ["---"] * 9]
    for size, places in classes.items():
        for name, times in solvers.items():
            if part := {place: times[place] for place in times.keys() & places}:
                rows.append(table_row(size, name, part, solvers))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("|", " | ".join(map(str.ljust, row, widths)), "|")


def measure(kind, records, asked):
    solvers = {}
    solvers[SEARCH], solvers[WHOLE_CALL], verdicts = time_ours(records, asked.max_steps)
    peers = [(name, command, 0) for name, command in asked.peer]
    if asked.referee.is_file():
        peers.append((REFEREE, referee_command(asked.referee), asked.referee_sample))
    for name, command, sample in peers:
        solvers[name] = time_peer(name, Peer(command, asked.seconds), records, verdicts, sample)
    solvers, scale = with_recorded(solvers, recorded_times(records))
    print(f"\n### {kind}\n")
    print_table(records, solvers)
    if scale:
        print(f"\nThe referee took {scale:.2f} times its recorded time; that is the scale.")
    sys.stdout.flush()


def read_corpus(paths):
    """The records of some files and folders, by kind."""
    by_kind = {}
    for path in paths:
        for file in sorted(path.glob("*.json*")) if path.is_dir() else [path]:
            for record in read_records(file):
                by_kind.setdefault(record.puzzle.kind, []).append(record)
    if not by_kind:
        raise InputError("the corpus holds no puzzles")
    return by_kind


def named_command(text):
    name, _, command = text.partition("=")
    if not name or not command.strip():
        raise argparse.ArgumentTypeError(f"write NAME=COMMAND, not {text!r}")
    return name, shlex.split(command)


def arguments(words):
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("corpus", nargs="*", type=Path, help="files of records, or folders of them")
    add("--peer", type=named_command, action="append", default=[], metavar="NAME=COMMAND")
    add("--referee", type=Path, default=SHARED / "referee.py", help="left out if it is not there")
    add("--sample", type=int, default=0, help="puzzles of each kind (default: all)")
    add("--referee-sample", type=int, default=100, help="of those, for the referee; 0 for all")
    add("--seconds", type=float, default=10, help="a peer's time for one puzzle (default: 10)")
    add("--max-steps", type=int, help="our budget for one puzzle")
    return parser.parse_args(words)


def main(words=None):
    asked = arguments(words)
    if not asked.corpus and not (SHARED / "puzzles").is_dir():
        print(f"Solving is not measured: no corpus was given, and {SHARED / 'puzzles'} is absent.")
        return
    if not asked.referee.is_file():
        print(f"The referee does not run: there is no {asked.referee}.", file=sys.stderr)
    try:
        for kind, records in read_corpus(asked.corpus or [SHARED / "puzzles"]).items():
            measure(kind, spread_over(records, asked.sample), asked)
    except (InputError, PeerError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
