import itertools
import logging
import multiprocessing
import os
import time
from contextlib import closing
from functools import partial

import pytest

from nuripress.batch import chunks, workers
from nuripress.batch.processes import START_METHOD_VARIABLE
from nuripress.batch.workers import ordered_map
from nuripress.errors import InputError, WorkError
from tests.batch import jobs


@pytest.fixture(params=["fork", "spawn"])
def start_method(request, monkeypatch):
    monkeypatch.setenv(START_METHOD_VARIABLE, request.param)


def test_results_keep_their_order(start_method):
    found = list(ordered_map(jobs.square_unevenly, range(2000), workers=3))
    assert found == [number * number for number in range(2000)]
    assert not multiprocessing.active_children()


def test_logs_arrive_whole_and_once_at_the_parents_level(start_method, caplog):
    with caplog.at_level(logging.INFO, "nuripress"):
        list(ordered_map(jobs.log_a_long_line, range(60), workers=2))
    assert sorted(caplog.messages) == sorted(f"{number} {'x' * 20_000}" for number in range(60))
    assert os.getpid() not in {record.process for record in caplog.records}


@pytest.mark.parametrize(("count", "asked"), [(0, 4), (1, 4), (50, None), (50, 1)])
def test_a_tiny_job_starts_no_process(count, asked):
    assert list(ordered_map(jobs.process_id, range(count), workers=asked)) == [os.getpid()] * count


def test_a_longer_job_moves_to_every_core(monkeypatch):
    monkeypatch.setattr(workers, "usable_cores", lambda: 3)
    found = list(ordered_map(jobs.slow_process_id, range(10)))
    assert found[0] == os.getpid()
    assert len(set(found) - {os.getpid()}) == 3


def test_an_error_comes_after_the_results_before_it():
    found = []
    with pytest.raises(InputError, match="not forty"):
        found.extend(ordered_map(jobs.refuse_forty, range(1000), workers=2))
    assert found == list(range(40))


@pytest.mark.parametrize("good", [0, 1, 2, 33])
def test_so_does_an_error_in_reading_the_items(good):
    def items():
        yield from range(good)
        raise InputError("bad line")

    found = []
    with pytest.raises(InputError, match="bad line"):
        found.extend(ordered_map(jobs.refuse_forty, items(), workers=2))
    assert found == list(range(good))


def test_a_slow_item_does_not_let_the_rest_pile_up():
    endless = itertools.count()
    with closing(ordered_map(jobs.stall_on_zero, endless, workers=2)) as results:
        assert next(results) == 0
    assert next(endless) <= 2 * chunks.CHUNKS_AHEAD * chunks.LARGEST_CHUNK


def test_closing_stops_workers_in_the_middle_of_a_task():
    started = time.monotonic()
    with closing(ordered_map(jobs.sleep_for, [0, 600, 600], workers=2)) as results:
        next(results)
    assert not multiprocessing.active_children()
    assert time.monotonic() - started < 300


def test_a_killed_worker_is_replaced(tmp_path, caplog):
    job = partial(jobs.die_once_on_thirty, tmp_path / "died")
    assert list(ordered_map(job, range(500), workers=2)) == list(range(500))
    assert "killed by signal 9" in caplog.text


def test_work_that_kills_every_worker_is_given_up():
    with pytest.raises(WorkError, match="3 workers died"):
        list(ordered_map(jobs.die_on_three, range(10), workers=2))
    assert not multiprocessing.active_children()


@pytest.mark.parametrize(("quota", "most"), [("50000 100000", 1), ("max 100000", 8), (None, 8)])
def test_a_containers_quota_limits_the_cores(tmp_path, monkeypatch, quota, most):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(8), raising=False)
    monkeypatch.setattr(workers, "_CPU_QUOTA", tmp_path / "cpu.max")
    if quota:
        (tmp_path / "cpu.max").write_text(quota)
    assert workers.usable_cores() == most


def test_bad_settings_are_refused(monkeypatch):
    with pytest.raises(InputError, match="from 1 to"):
        list(ordered_map(abs, [1, 2], workers=0))
    monkeypatch.setenv(START_METHOD_VARIABLE, "spoon")
    with pytest.raises(InputError, match="'spoon'; use one of"):
        list(ordered_map(abs, [1, 2], workers=2))
