"""What a process makes of the Redis that it is given."""

import pytest

from croupier.store import keys
from croupier.store.errors import StartupError
from croupier.store.health import FORMAT_VERSION, inspect
from tests.processes.stores import command
from tests.support import RedisServer, Service, croupier, free_port


def test_a_newer_stored_format_is_refused_and_left_untouched(tmp_path):
    with RedisServer(tmp_path / "redis") as redis:
        command(redis, "SET", keys.FORMAT, FORMAT_VERSION + 1)
        done = croupier("serve", "--port", free_port(), "--data-dir", tmp_path / "data", "--redis-url", redis.url)
        assert done.returncode == 1
        assert "upgrade Croupier" in " ".join(done.stderr.split())
        assert command(redis, "INFO", "persistence")["rdb_changes_since_last_save"] == 1


def test_each_setting_that_can_lose_actions_is_warned_of_at_start(tmp_path):
    careless = ("--appendonly", "no", "--appendfsync", "everysec", "--maxmemory-policy", "allkeys-lru")
    with (
        RedisServer(tmp_path / "redis", *careless) as redis,
        Service(tmp_path, "--redis-url", redis.url, "--accept-unsafe-redis") as service,
    ):
        for setting in ("appendonly no", "appendfsync everysec", "maxmemory-policy allkeys-lru"):
            assert setting in service.log


async def test_a_durable_redis_gets_no_warning(fleet):
    assert (await inspect(fleet.store.url)).warnings == []


async def test_a_redis_that_hides_its_settings_gets_one_warning(tmp_path):
    with RedisServer(tmp_path, "--rename-command", "CONFIG", "") as redis:
        [warning] = (await inspect(redis.url)).warnings
    assert "does not tell its settings" in str(warning)


async def test_a_replica_is_refused(tmp_path):
    master = ("127.0.0.1", free_port())
    with RedisServer(tmp_path, "--replicaof", *master) as redis, pytest.raises(StartupError, match="is a replica"):
        await inspect(redis.url)


async def test_a_cluster_with_a_database_number_is_refused(fleets):
    with pytest.raises(StartupError, match=r"(?i)cluster"):
        await inspect(fleets("cluster").store.url + "/2")
