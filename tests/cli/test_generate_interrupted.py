"""Real runs, stopped in every rough way, must end with the bytes of an undisturbed one."""

import os
import resource
import signal
import subprocess
import sys
import time

import psutil
import pytest

from nuripress.batch.processes import START_METHOD_VARIABLE
from nuripress.batch.run import make_records
from nuripress.batch.store import as_line
from nuripress.cli import main
from nuripress.kinds.operations import making
from nuripress.puzzle import Level
from nuripress.recipe import Recipe

RECIPE = Recipe("nurikabe", 7, 7, Level.EASY)
CALL = ["generate", "nurikabe", "--size", "7", "--difficulty", "easy", "--workers", "2"]
ENDLESS = 1_000_000


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


class Sitting:
    """`generate` in a process group of its own, as a shell would start it."""

    def __init__(self, out, *more, method="fork", file_limit=None):
        def set_up():
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            if file_limit:
                resource.setrlimit(resource.RLIMIT_FSIZE, (file_limit, file_limit))

        self.part = out.with_name(f"{out.name}.part")
        self.process = subprocess.Popen(
            [sys.executable, "-m", "nuripress", *CALL, f"--count={ENDLESS}", f"--out={out}", *more],
            env={**os.environ, START_METHOD_VARIABLE: method},
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
            preexec_fn=set_up,
        )

    def done(self):
        return self.part.read_bytes().count(b"\n") if self.part.exists() else 0

    def children_at(self, count):
        wait_until(lambda: self.done() >= count or self.process.poll() is not None)
        return psutil.Process(self.process.pid).children()

    def end(self, children=()):
        _, said = self.process.communicate(timeout=120)
        wait_until(lambda: all(map(is_gone, children)))
        assert "Traceback" not in said
        return self.process.returncode, said


@pytest.fixture
def begin():
    making.prepare(RECIPE)
    sittings = []

    def begin(*arguments, **keywords):
        sittings.append(Sitting(*arguments, **keywords))
        return sittings[-1]

    yield begin
    for sitting in sittings:
        sitting.process.kill()
        sitting.process.wait()


def finish(sitting, out, capsys, code, *more):
    """Go on for a few more puzzles, and compare with a run that nothing disturbed."""
    assert not out.exists()
    done = sitting.done()
    with pytest.raises(SystemExit) as end:
        main([*CALL, f"--count={done + 5}", f"--out={out}", *more])
    assert end.value.code == 0
    assert f"Going on from {done:,} puzzles" in capsys.readouterr().err
    undisturbed = make_records(RECIPE, code, done + 5, workers=1)
    assert out.read_bytes() == b"".join(map(as_line, undisturbed))
    assert list(out.parent.iterdir()) == [out]


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_kill_9_of_the_parent_of_a_run_with_no_code(begin, tmp_path, capsys, method):
    sitting = begin(tmp_path / "p.jsonl", method=method)
    children = sitting.children_at(10)
    assert len(children) >= 2
    sitting.process.kill()
    _, said = sitting.end(children)
    finish(sitting, tmp_path / "p.jsonl", capsys, said.partition("Code: ")[2].split()[0])


def test_kill_9_of_a_worker_and_then_ctrl_c(begin, tmp_path, capsys):
    sitting = begin(tmp_path / "p.jsonl", "--code=a")
    first = sitting.children_at(10)
    # On newer Pythons, multiprocessing's resource tracker is a child too.
    next(child for child in first if "generate" in child.cmdline()).kill()
    wait_until(lambda: len(set(sitting.children_at(0)) - set(first)) == 1)
    later = sitting.children_at(sitting.done() + 10)
    os.killpg(sitting.process.pid, signal.SIGINT)
    status, said = sitting.end(later)
    assert status == 130
    assert "was killed by signal 9" in said
    assert "The same command goes on" in said
    finish(sitting, tmp_path / "p.jsonl", capsys, "a", "--code=a")


def test_ctrl_c_is_quiet_while_spawned_workers_start(begin, tmp_path):
    sitting = begin(tmp_path / "p.jsonl", "--code=a", method="spawn")
    wait_until(lambda: len(sitting.children_at(0)) >= 2)
    children = sitting.children_at(0)
    os.killpg(sitting.process.pid, signal.SIGINT)
    assert sitting.end(children)[0] == 130


def test_a_full_disk(begin, tmp_path, capsys):
    sitting = begin(tmp_path / "p.jsonl", "--code=a", file_limit=20_001)
    status, said = sitting.end()
    assert status == 1
    assert "Make room; the same command then goes on" in said
    assert sitting.part.stat().st_size == 20_001
    finish(sitting, tmp_path / "p.jsonl", capsys, "a", "--code=a")
