import itertools
import multiprocessing
import os
from dataclasses import replace

import pytest

from nuripress.batch import run
from nuripress.batch.options import PuzzleOptions
from nuripress.batch.plan import DrawPlan
from nuripress.batch.processes import START_METHOD_VARIABLE
from nuripress.batch.run import MAX_FAILURES, MAX_REPEATS, make_records
from nuripress.batch.store import as_line
from nuripress.errors import InputError, WorkError
from nuripress.kinds.operations import making
from nuripress.kinds.operations.fingerprint import fingerprint
from nuripress.puzzle import Level, Puzzle, Record
from nuripress.recipe import Recipe

RECIPE = Recipe("nurikabe", 7, 7, Level.EASY)


def made(count, code="garden", **more):
    return list(make_records(RECIPE, code, count, **{"workers": 1, **more}))


@pytest.fixture(scope="module")
def forty():
    return made(40)


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_four_workers_give_the_bytes_of_one(forty, monkeypatch, method):
    monkeypatch.setenv(START_METHOD_VARIABLE, method)
    records = make_records(RECIPE, "garden", 40, workers=4)
    first = next(records)
    assert len(multiprocessing.active_children()) == 4
    assert list(map(as_line, [first, *records])) == list(map(as_line, forty))
    assert not multiprocessing.active_children()


def test_a_short_run_is_the_start_of_a_longer_one(forty):
    assert made(10, " garden\n") == forty[:10]
    assert len({fingerprint(record.puzzle) for record in forty}) == 40


def test_codes_and_streams_are_unrelated(forty):
    others = made(10, "Garden") + made(10, stream="monday") + made(10, stream="tuesday")
    assert len({record.id for record in forty + others}) == 70


def test_the_origin_is_enough_to_make_a_puzzle_again():
    record = made(3, stream="part 2")[-1]
    origin = record.origin
    options = dict(origin.options)
    stream = options.pop("stream")
    recipe = PuzzleOptions.from_flags(kind=record.puzzle.kind, **options).recipe()
    again = make_records(recipe, origin.code, 1, stream=stream, start=origin.index)
    assert list(again) == [record]


def test_excluded_puzzles_are_passed_over(forty):
    assert made(3, exclude={forty[0].id, forty[2].id}) == [forty[1], forty[3], forty[4]]


@pytest.mark.parametrize("count", [-1, run.MAX_COUNT + 1])
def test_a_bad_count_is_refused_at_the_call(count):
    with pytest.raises(InputError, match="from 1 to 10,000,000"):
        make_records(RECIPE, "a", count)


@pytest.fixture
def script(monkeypatch):
    """Make draw i give the puzzle called `names[i]`, or fail where that is None."""

    def script(names):
        plan = DrawPlan(RECIPE, "garden")
        by_seed = {plan.seed(index): name for index, name in enumerate(names)}

        def make(recipe, seed):
            if by_seed.get(seed) is None:
                raise WorkError("no luck.")
            record = Record(Puzzle("nurikabe", 1, 1, ((1,),)), id=by_seed[seed])
            return replace(record, extra={"process": os.getpid()})

        monkeypatch.setenv(START_METHOD_VARIABLE, "fork")
        monkeypatch.setattr(making, "make", make)
        monkeypatch.setattr(making, "prepare", lambda recipe: None)
        monkeypatch.setattr("nuripress.batch.compiling.KERNEL_LOADERS", ())

    return script


def kept(records):
    return [(record.id, record.origin.index) for record in records]


@pytest.mark.parametrize("workers", [1, 3])
def test_repeats_and_failures_leave_gaps_and_are_reported(script, workers, caplog):
    caplog.set_level("INFO")
    script(["a", "a", None, "b", "a", "b", None, "c", "d"])
    assert kept(made(3, workers=workers)) == [("a", 0), ("b", 3), ("c", 7)]
    assert caplog.messages == ["Passed over 3 repeats and 2 failed draws (no luck)."]


@pytest.mark.parametrize("workers", [1, 3])
@pytest.mark.parametrize(
    ("gap", "limit", "reason"),
    [
        ("a", MAX_REPEATS, "repeats, so this generator finds no more"),
        (None, MAX_FAILURES, "failed: no luck"),
    ],
)
def test_too_many_in_a_row_end_the_run(script, workers, gap, limit, reason):
    nearly = [gap] * (limit - 1)
    script(["a", *nearly, "b", *nearly, "c", *nearly, gap, "d"])
    found = []
    with pytest.raises(WorkError, match=f"3 of 4 easy 7x7 nurikabe: {limit} draws .* {reason}"):
        found.extend(make_records(RECIPE, "garden", 4, workers=workers))
    assert kept(found) == [("a", 0), ("b", limit), ("c", 2 * limit)]


def test_a_long_earlier_volume_is_not_taken_for_repeats(script):
    earlier = [str(number) for number in range(2 * MAX_REPEATS)]
    script([*earlier, "new"])
    assert kept(made(1, exclude=set(earlier))) == [("new", len(earlier))]


def test_a_run_ends_when_all_that_exist_are_excluded(script):
    script(itertools.islice(itertools.cycle("ab"), 2 * MAX_REPEATS))
    with pytest.raises(WorkError, match=r"0 of 1 .* were repeats"):
        made(1, exclude={"a", "b"})


def test_a_tiny_job_starts_no_pool(script):
    script("abc")
    assert {record.origin.extra["process"] for record in made(3, workers=None)} == {os.getpid()}
