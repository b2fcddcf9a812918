"""Workers' log records reach the parent's handlers whole, one record at a time."""

import logging
import logging.handlers
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from multiprocessing_logging import MultiProcessingHandler


def relay(record: logging.LogRecord) -> None:
    """In the parent: handle a worker's record as if it had been logged here."""
    logging.getLogger(record.name).handle(record)


class _Relay(logging.Handler):
    def emit(self, record: logging.LogRecord | None) -> None:
        if record is None:
            raise EOFError  # Ends the receiving thread, which would otherwise poll for a while.
        relay(record)


class ForkedLogs:
    """multiprocessing-logging's handler, which forked workers inherit.

    It is not installed in the parent, whose own messages must get out even if a worker is killed
    while it holds the queue's lock.
    """

    def __init__(self) -> None:
        self.handler = MultiProcessingHandler("worker-logs", _Relay())

    def flush(self) -> None:
        """In a worker that is about to exit."""
        self.handler.queue.close()
        self.handler.queue.join_thread()

    def close(self) -> None:
        """In the parent, once the workers are gone."""
        self.handler.queue.cancel_join_thread()
        self.handler.queue.put(None)
        self.handler.close()


def piped(send: Callable[[Any], None]) -> logging.Handler:
    """For workers that are not forked: records go down the pipe that carries the results."""
    return logging.handlers.QueueHandler(SimpleNamespace(put_nowait=send))


def _loggers() -> list[logging.Logger]:
    named = list(logging.root.manager.loggerDict.values())
    return [logging.root, *(logger for logger in named if isinstance(logger, logging.Logger))]


def levels() -> dict[str, int]:
    """In the parent: the loggers' levels, for a worker to adopt."""
    return {logger.name: logger.level for logger in _loggers() if logger.level}


def log_through(handler: logging.Handler, parent_levels: dict[str, int]) -> None:
    """In a worker: send every record to `handler`, and to nothing that was inherited."""
    for logger in _loggers():
        logger.handlers.clear()
        logger.propagate = True
    logging.root.addHandler(handler)
    for name, level in parent_levels.items():
        logging.getLogger(name).setLevel(level)
