"""The connection that commits share, and the pool that stands in for it."""

import asyncio
import hashlib
import signal
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest

from croupier.store import batch
from croupier.store.client import RedisClient
from croupier.store.errors import Unavailable
from tests.support import RedisServer

SOURCE = b"if ARGV[1] == 'bad' then return redis.error_reply('ERR no such luck') end return ARGV[1]"
ECHO = SimpleNamespace(source=SOURCE, sha=hashlib.sha1(SOURCE, usedforsecurity=False).hexdigest())


@pytest.fixture
def redis(tmp_path):
    with RedisServer(tmp_path) as server:
        yield server


@pytest.fixture
async def pool(redis):
    client = RedisClient.to_server(redis.url)
    client.run = AsyncMock(wraps=client.run)
    yield client
    await client.close()


@pytest.fixture
async def batcher(pool):
    batcher = batch.Batcher(pool, ECHO)
    await until_it_needs_no_pool(batcher, pool)
    yield batcher
    await batcher.close()


async def until_it_needs_no_pool(batcher, pool):
    for _ in range(1_000):
        pool.run.reset_mock()
        assert await batcher.run([], ["ready"]) == b"ready"
        if not pool.run.called:
            return
    raise AssertionError("the batcher never connected")


def echoes(batcher, *words):
    return [asyncio.create_task(batcher.run([], [word])) for word in words]


async def test_each_caller_gets_its_own_reply_though_one_gives_up_and_one_is_refused(batcher, pool):
    long = "x" * 1_000_000
    first, abandoned, refused, *rest = echoes(batcher, "a", "b", "bad", long, "c")
    await asyncio.sleep(0)
    abandoned.cancel()
    assert await asyncio.gather(first, *rest) == [b"a", long.encode(), b"c"]
    with pytest.raises(Unavailable, match="no such luck"):
        await refused
    assert pool.run.call_count == 1


@pytest.mark.parametrize("command", ["SCRIPT FLUSH", "CLIENT KILL TYPE normal"])
async def test_no_call_fails_when_redis_drops_the_script_or_the_connection(batcher, pool, redis, command):
    with redis.client() as client:
        client.execute_command(*command.split())
    assert await asyncio.gather(*echoes(batcher, "a", "b", "c")) == [b"a", b"b", b"c"]
    await until_it_needs_no_pool(batcher, pool)


async def test_a_frozen_redis_fails_all_who_wait_and_its_late_reply_reaches_nobody(batcher, pool, redis, monkeypatch):
    redis.process.send_signal(signal.SIGSTOP)
    try:
        with monkeypatch.context() as patch:
            patch.setattr(batch, "TIMEOUT_SECONDS", 0.05)
            outcomes = await asyncio.gather(*echoes(batcher, "a", "b", "c"), return_exceptions=True)
    finally:
        redis.process.send_signal(signal.SIGCONT)
    assert [type(each) for each in outcomes] == [Unavailable] * 3
    await until_it_needs_no_pool(batcher, pool)
