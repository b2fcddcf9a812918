"""Running `nuripress` as a user does, and watching its time and memory."""

import argparse
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import dataclass

import psutil


@dataclass
class Cost:
    seconds: float = 0.0
    parent_cpu: float = 0.0
    parent_mb: float = 0.0
    worker_mb: float = 0.0


def watched(*arguments):
    """Run one command to its end. Memory is the largest resident size seen, ten looks a second."""
    cost = Cost()
    started = time.perf_counter()
    command = [sys.executable, "-m", "nuripress", "--quiet", *map(str, arguments)]
    with psutil.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                cost.parent_cpu = sum(process.cpu_times()[:2])
                cost.parent_mb = max(cost.parent_mb, process.memory_info().rss / 1e6)
                for child in process.children():
                    cost.worker_mb = max(cost.worker_mb, child.memory_info().rss / 1e6)
            time.sleep(0.1)
    if process.returncode:
        sys.exit(f"nuripress {arguments[0]} ended with status {process.returncode}")
    cost.seconds = time.perf_counter() - started
    return cost


def recipe_parser(description, size):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--kind", default="nurikabe")
    parser.add_argument("--size", default=size)
    parser.add_argument("--difficulty", default="medium")
    return parser


def generate(asked, count, out, *more):
    recipe = (asked.kind, "--size", asked.size, "--difficulty", asked.difficulty)
    return watched("generate", *recipe, "--code", "bench", "--count", count, "--out", out, *more)
