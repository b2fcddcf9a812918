"""Functions for workers to run, in a module that a spawned process can import."""

import logging
import os
import signal
import time
from pathlib import Path

from nuripress.errors import InputError


def square_unevenly(number):
    if number % 97 == 0:
        time.sleep(0.01)
    return number * number


def process_id(_):
    return os.getpid()


def slow_process_id(_):
    time.sleep(0.06)
    return os.getpid()


def refuse_forty(number):
    if number == 40:
        raise InputError("not forty")
    return number


def stall_on_zero(number):
    if number == 0:
        time.sleep(0.4)
    return number


def sleep_for(seconds):
    time.sleep(seconds)


def log_a_long_line(number):
    logger = logging.getLogger("nuripress.test")
    logger.debug("not wanted")
    logger.info("%d %s", number, "x" * 20_000)


def die_once_on_thirty(marker, number):
    if number == 30 and not Path(marker).exists():
        Path(marker).touch()
        os.kill(os.getpid(), signal.SIGKILL)
    return number


def die_on_three(number):
    if number == 3:
        os.kill(os.getpid(), signal.SIGKILL)
    return number
