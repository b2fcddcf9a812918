"""`nuripress preview` in a process of its own, and a client that does what its page does."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import psutil

PATIENCE = 300
"""Seconds. A first run compiles kernels."""


def save(path, text):
    """As most editors do, by renaming."""
    draft = path.with_name(f".{path.name}.swap")
    draft.write_text(text, encoding="utf-8")
    draft.replace(path)


class Preview:
    def __init__(self, process, log):
        self.process, self.log = process, log
        self.address = process.stdout.readline().strip()
        self._opener = build_opener(ProxyHandler({}))

    def get(self, path, **options):
        with self._opener.open(Request(self.address + path, **options), timeout=PATIENCE) as reply:
            return reply.read()

    def act(self, action, **given):
        """None, or why it was refused."""
        headers = {"Content-Type": "application/json"}
        try:
            self.get(f"actions/{action}", data=json.dumps(given).encode(), headers=headers)
        except HTTPError as error:
            return error.read().decode()

    def until(self, holds, busy=False):
        """The first status that `holds`, and by default has nothing left to do."""
        version, deadline = "", time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            status = json.loads(self.get(f"status?after={version}"))
            if (busy or not status["activity"]) and holds(status):
                return status
            if status["version"] == version and not status["activity"]:
                break  # The server has waited long for news, with nothing to do.
            version = status["version"]
        raise AssertionError(status)

    def view(self, holds=bool):
        status = self.until(lambda now: now["view"] and not errors(now) and holds(now["view"]))
        return status["view"]

    def error(self, words):
        """The status that reports an error with these words."""
        return self.until(lambda now: any(words in each["text"] for each in errors(now)))

    def interrupt(self, number=signal.SIGINT):
        """Ctrl-C, which a terminal sends to every process. Gives those that outlive it."""
        family = psutil.Process(self.process.pid).children(recursive=True)
        os.killpg(self.process.pid, number)
        self.process.wait(PATIENCE)
        deadline = time.monotonic() + 10
        while (left := list(filter(_is_alive, family))) and time.monotonic() < deadline:
            time.sleep(0.05)
        return left


def _is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def errors(status):
    return [each for each in status["findings"] if each["level"] == "error"]


@contextmanager
def previewing(config, out, **environment):
    command = [sys.executable, "-m", "nuripress", "preview", config, "--out", out, "--port", "0"]
    log = out.with_name("preview.log")
    with (
        log.open("w") as stderr,
        subprocess.Popen(
            command,
            stdout=subprocess.PIPE,
            stderr=stderr,
            text=True,
            env=os.environ | environment,
            start_new_session=True,
            # Tests that a shell runs in the background inherit an order to ignore Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as process,
    ):
        preview = Preview(process, log)
        try:
            yield preview
        finally:
            if process.poll() is None:
                try:
                    preview.interrupt()
                finally:
                    process.kill()
    assert "Traceback" not in log.read_text()
