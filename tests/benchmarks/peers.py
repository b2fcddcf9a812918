"""Other solvers, timed through the line protocol that docs/solving.md describes.

Run as a program with the path of the referee, this is the referee's side of that protocol.
"""

import json
import os
import runpy
import signal
import subprocess
import sys
import time
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread

DECIDED = ("unique", "multiple", "none")


class PeerError(Exception):
    pass


class Peer:
    """A command that stays running between puzzles, and is started again after a time-out."""

    def __init__(self, command, limit):
        self._command, self._limit = command, limit
        self._process = None

    def ask(self, record):
        """The peer's reply to a record."""
        if self._process is None:
            self._start()
        try:
            print(json.dumps(record), file=self._process.stdin, flush=True)
            line = self._replies.get(timeout=self._limit)
        except Empty:
            self.close()
            return {"verdict": "undecided"}
        except BrokenPipeError:
            line = ""
        with suppress(ValueError, KeyError, TypeError):
            reply = json.loads(line)
            if reply["verdict"] in ("undecided", "unsupported"):
                return reply
            if reply["verdict"] in DECIDED and reply["seconds"] > 0:
                return reply
        fault = f"replied {line.strip()!r}" if line else "ended without a reply"
        raise PeerError(f"{' '.join(self._command)} {fault}; see docs/solving.md")

    def close(self):
        if self._process is not None:
            # The command may be a script, so its children go with it.
            with suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGKILL)
            with suppress(BrokenPipeError):
                self._process.stdin.close()
            self._process.wait()
            self._process = None

    def _start(self):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        try:
            self._process = subprocess.Popen(self._command, start_new_session=True, **pipes)
        except OSError as error:
            raise PeerError(f"cannot run {self._command[0]}: {error.strerror}") from error
        self._replies = SimpleQueue()
        Thread(target=_relay, args=(self._process.stdout, self._replies), daemon=True).start()


def _relay(lines, replies):
    with lines:
        for line in lines:
            replies.put(line)
    replies.put("")


def referee_command(path):
    return [sys.executable, __file__, str(path)]


def _serve_referee(path):
    answers = runpy.run_path(path)["answers"]
    for line in sys.stdin:
        record, started = json.loads(line), time.perf_counter()
        found = answers(record, 2, 1e6)
        seconds = time.perf_counter() - started
        verdict = ("none", "unique", "multiple")[len(found)]
        print(json.dumps({"verdict": verdict, "seconds": seconds}), flush=True)


if __name__ == "__main__":
    _serve_referee(sys.argv[1])
