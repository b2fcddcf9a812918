import itertools
import os
import socket
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from nuripress.batch import cluster
from nuripress.batch.run import make_records
from nuripress.batch.store import as_line
from nuripress.errors import InputError, WorkError
from nuripress.puzzle import Level
from nuripress.recipe import Recipe

RECIPE = Recipe("nurikabe", 7, 7, Level.EASY)
COUNT = 300


@pytest.fixture
def start(tmp_path):
    """Start a scheduler or a worker. Gives the process and its address."""
    nodes = []

    def start(*arguments):
        node = subprocess.Popen(
            [sys.executable, "-m", "tests.batch.cluster_node", *arguments],
            cwd=Path(__file__).parents[2],
            env={**os.environ, "DASK_TEMPORARY_DIRECTORY": str(tmp_path)},
            stdout=subprocess.PIPE,
            text=True,
        )
        nodes.append(node)
        address = node.stdout.readline().strip()
        assert address.startswith("tcp://127.0.0.1:")
        return node, address

    yield start
    for node in nodes:
        node.kill()
        node.communicate()


def test_the_bytes_of_a_local_run_though_a_worker_and_then_the_scheduler_is_lost(start, caplog):
    local = list(map(as_line, make_records(RECIPE, "garden", COUNT, workers=1)))
    scheduler, address = start()
    doomed, its_address = start(address)
    with closing(make_records(RECIPE, "garden", 10**5, workers=2, scheduler=address)) as records:
        found = list(itertools.islice(records, 5))
        doomed.kill()
        start(address)
        found += itertools.islice(records, COUNT - 5)
        assert list(map(as_line, found)) == local
        assert "--workers has no effect" in caplog.text
        while f"Worker {its_address} has left" not in caplog.text:
            next(records)  # Losses are looked for once a second.
        scheduler.kill()
        with pytest.raises(WorkError, match="lost the scheduler"):
            list(records)


def test_no_worker_and_then_one_of_another_version(start, monkeypatch):
    _, address = start()
    with monkeypatch.context() as patch:
        patch.setattr(cluster, "EMPTY_SECONDS", 0.9)
        with pytest.raises(WorkError, match="has had no worker"):
            list(make_records(RECIPE, "garden", 1, scheduler=address))

    _, stranger = start(address, "999")
    with pytest.raises(WorkError, match=f"refused {stranger}: .* generator 999"):
        next(make_records(RECIPE, "garden", 1, scheduler=address))

    # As if it had joined after the run began.
    monkeypatch.setattr(cluster._ClusterPool, "_refuse_other_versions", lambda self: None)
    with pytest.raises(WorkError, match="generator 999"):
        next(make_records(RECIPE, "garden", 1, scheduler=address))


def test_no_scheduler(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.3)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{silent.getsockname()[1]}"
        with pytest.raises(WorkError, match=f"no scheduler answers at {address}"):
            next(make_records(RECIPE, "a", 1, scheduler=address))


@pytest.mark.parametrize("address", ["", "pigeon://127.0.0.1:1", "tcp://127.0.0.1:port"])
def test_a_bad_address(address):
    with pytest.raises(InputError, match="tcp://HOST:8786"):
        next(make_records(RECIPE, "a", 1, scheduler=address))


def test_without_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(InputError, match=r"nuripress\[cluster\]"):
        next(make_records(RECIPE, "a", 1, scheduler=""))
