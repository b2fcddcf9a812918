"""An installed nuripress, as a user reaches it: by its command line and its public API."""

import json
import os
import subprocess
import sys
import time
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from tests.samples import ROOT

RELEASE_1 = "ccd36be"
CONTESTANT = Path(__file__).with_name("contestant.py")
COMMAND = "import sys; from nuripress.cli import main; sys.exit(main())"


@dataclass
class Installation:
    name: str
    python: str = sys.executable
    settings: dict = field(default_factory=dict)
    plain: dict = field(default_factory=dict)
    """What makes its puzzles of the sort that release 1 made."""

    def command(self, *arguments, **settings):
        """The wall seconds of one command, on two cores."""
        started = time.perf_counter()
        done = subprocess.run(
            [self.python, "-P", "-c", COMMAND, "--quiet", *map(str, arguments)],
            env=os.environ | self.settings | settings,
            capture_output=True,
            text=True,
            preexec_fn=two_cores if hasattr(os, "sched_setaffinity") else None,
        )
        if done.returncode:
            sys.exit(f"{self.name}: {arguments[0]} ended with {done.returncode}\n{done.stderr}")
        return time.perf_counter() - started

    def call(self, name, **options):
        """The CPU seconds of a function of `contestant`, in a process that stays warm."""
        print(json.dumps([name, options]), file=self._process.stdin, flush=True)
        if not (reply := self._process.stdout.readline()):
            sys.exit(f"{self.name}: {name} failed on {options}")
        return float(reply)

    def close(self):
        if process := vars(self).get("_process"):
            process.communicate()

    @cached_property
    def _process(self):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        command = [self.python, "-P", CONTESTANT]
        return subprocess.Popen(command, env=os.environ | self.settings, **pipes)


def two_cores():
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])


def release_1(path, folder):
    """From a virtual environment or a checkout that holds one; else from git, into `folder`."""
    if path:
        for python in (path / ".venv/bin/python", path / "bin/python"):
            if python.is_file():
                return Installation("release 1", str(python.absolute()))
        sys.exit(f"{path} is not a virtual environment, and has no .venv; run `make setup` there")
    try:
        git = ["git", "-C", ROOT, "archive", RELEASE_1]
        archive = subprocess.run(git, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        sys.exit(
            f"release 1 (commit {RELEASE_1}) is not in this folder's git history;"
            " install it elsewhere, and give that folder as --release-1"
        )
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return Installation("release 1", settings={"PYTHONPATH": str(folder / "pipeline")})
