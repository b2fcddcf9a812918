"""A real dask scheduler or worker, on loopback only.

With no argument: a scheduler. With its address: a worker, and with a second argument one whose
Nurikabe generator has that version. Each prints its address once it is ready.
"""

import asyncio
import sys

from distributed import Scheduler, Worker

from nuripress.kinds.registry import kind_named

LOOPBACK = {"host": "127.0.0.1", "dashboard": False, "dashboard_address": "127.0.0.1:0"}


def stay_on_loopback(event, arguments):
    if event in ("socket.connect", "socket.bind") and arguments[1][0] != "127.0.0.1":
        raise PermissionError(f"{event} {arguments[1]}")


async def serve(address=None, generator=None):
    if generator:
        object.__setattr__(kind_named("nurikabe"), "generator", int(generator))
    node = Worker(address, nthreads=1, **LOOPBACK) if address else Scheduler(port=0, **LOOPBACK)
    async with node:
        print(node.address, flush=True)
        await node.finished()


if __name__ == "__main__":
    sys.addaudithook(stay_on_loopback)
    asyncio.run(serve(*sys.argv[1:]))
