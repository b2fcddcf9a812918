"""The draws of a run on a dask.distributed cluster.

The scheduler gives a lost worker's chunks to another, and order and repeats are still settled in
the parent, so the records are those of a local run.
"""

import logging
import queue
import time
from collections.abc import Generator, Iterator
from concurrent.futures import CancelledError
from contextlib import closing, contextmanager
from typing import Any

from nuripress.batch.chunks import ChunkResult, map_on, work_through
from nuripress.batch.draws import DrawJob, Failed, Made
from nuripress.errors import InputError, WorkError

CONNECT_SECONDS = 10.0
EMPTY_SECONDS = 120.0
"""How long a run waits on a cluster that has no worker."""
_POLL_SECONDS = 1.0

log = logging.getLogger(__name__)


def map_on_cluster(
    job: DrawJob, indexes: Iterator[int], address: str
) -> Generator[Made | Failed, None, None]:
    """The job's result for each index, in order, from the scheduler at `address`."""
    with _client_quietened(), closing(_connect(address)) as client:
        try:
            yield from map_on(_ClusterPool(client, job), indexes)
        except (OSError, CancelledError) as error:
            raise WorkError(f"lost the scheduler at {address}.") from error


@contextmanager
def _client_quietened() -> Iterator[None]:
    """The client logs tracebacks for faults that a run reports in a line. Make them details."""

    def demote(record: logging.LogRecord) -> bool:
        log.debug("dask: %s", record.getMessage(), exc_info=record.exc_info)
        return False

    theirs = logging.getLogger("distributed.client")
    theirs.addFilter(demote)
    try:
        yield
    finally:
        theirs.removeFilter(demote)


def _connect(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise InputError(
            "a scheduler needs dask.distributed: pip install 'nuripress[cluster]'"
        ) from None
    advice = "give it like tcp://HOST:8786."
    if not address.strip():
        raise InputError(f"the scheduler's address is empty; {advice}")
    try:
        return Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except ValueError as error:
        raise InputError(f"{address!r} is no scheduler's address ({error}); {advice}") from None
    except OSError:
        raise WorkError(f"no scheduler answers at {address}.") from None


class _ClusterPool:
    chunk_seconds = 0.25

    def __init__(self, client: Any, job: DrawJob) -> None:
        self.width = 1
        self._client = client
        self._job = job
        self._numbers: dict[Any, int] = {}
        self._done: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._looked = self._staffed = time.monotonic()
        self._is_empty = False
        self._workers: set[str] = set()
        self._refuse_other_versions()
        self._count_workers()

    def _refuse_other_versions(self) -> None:
        """One that joins later is caught too, as each draw makes the same check."""
        replies = self._client.run(self._job.check_versions, on_error="return")
        for worker, reply in sorted(replies.items()):
            # A worker that cannot be reached is about to be dropped by the scheduler.
            if isinstance(reply, Exception) and not isinstance(reply, OSError):
                raise WorkError(f"refused {worker}: {_explained(reply)}")

    def _count_workers(self) -> None:
        if self._client.status != "running":
            raise ConnectionError
        workers = self._client.nthreads()
        for lost in sorted(self._workers - workers.keys()):
            log.warning("Worker %s has left the cluster; its work goes to another.", lost)
        self._workers = set(workers)
        threads = sum(workers.values())
        self.width = max(threads, 1)
        self._looked = time.monotonic()
        if threads:
            self._staffed = self._looked
        elif self._looked - self._staffed > EMPTY_SECONDS:
            raise WorkError(f"the cluster has had no worker for {EMPTY_SECONDS:.0f} seconds.")
        elif not self._is_empty:
            log.warning("The cluster has no worker; waiting for one.")
        self._is_empty = not threads

    def submit(self, number: int, chunk: list[Any]) -> None:
        if self._client.status != "running":
            raise ConnectionError
        future = self._client.submit(work_through, self._job, chunk, pure=False)
        self._numbers[future] = number
        future.add_done_callback(self._done.put)

    def collect(self) -> dict[int, ChunkResult]:
        if time.monotonic() - self._looked >= _POLL_SECONDS:
            self._count_workers()
        try:
            future = self._done.get(timeout=_POLL_SECONDS)
            outcome = self._fetch(future)
        except queue.Empty:
            return {}
        if outcome is None:
            future.add_done_callback(self._done.put)
            return {}
        return {self._numbers.pop(future): outcome}

    def _fetch(self, future: Any) -> ChunkResult | None:
        """A finished chunk, or None if it was lost with its worker and is being made again."""
        try:
            outcome: ChunkResult = future.result(timeout=_POLL_SECONDS)
        except TimeoutError:
            return None
        except (OSError, CancelledError):
            raise
        except Exception as error:
            raise WorkError(_explained(error)) from error
        return outcome


def _explained(error: Exception) -> str:
    if isinstance(error, WorkError):
        return str(error)
    return (
        f"the cluster could not do the work ({type(error).__name__}: {error})."
        " The scheduler and every worker need the same nuripress installed."
    )
