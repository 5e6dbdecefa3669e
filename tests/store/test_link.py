import asyncio
from contextlib import ExitStack

import pytest

from croupier.store.link import Link
from tests.processes.stores import Cluster, Single


@pytest.fixture(params=[(Single, Link.to_server), (Cluster, Link.to_cluster)], ids=["server", "cluster"])
def connect(request, tmp_path):
    kind, link_to = request.param
    with ExitStack() as stack:
        url = kind(stack, tmp_path).url
        yield lambda: link_to(url)


async def test_a_task_stops_at_whatever_point_of_a_call_it_is_cancelled(connect):
    async def keep_calling(link):
        for _ in range(200):
            await link.call("GET", "anything")

    survivors = []
    for steps in range(40):
        link = connect()
        try:
            if steps % 2:
                await link.call("GET", "anything")  # Half of the calls find a connection ready.
            task = asyncio.create_task(keep_calling(link))
            for _ in range(steps // 2):
                await asyncio.sleep(0)
            task.cancel()
            await asyncio.wait([task])
            survivors += [] if task.cancelled() else [steps]
        finally:
            await link.close()
    assert survivors == []
