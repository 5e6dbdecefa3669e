import asyncio
import json
import os
import shutil
import signal
import stat
from pathlib import Path

import pytest
from redis import Redis

from croupier.store.embedded import embedded_redis
from croupier.store.embedded.program import pinned_program
from croupier.store.embedded.release import PINNED, Release
from croupier.store.errors import StartupError
from croupier.store.private_file import replacing
from tests.support import eventually

REDIS = shutil.which("redis-server")


async def ask(url, *command):
    """From a thread, and until Redis answers, so that the loop is free to restart it."""

    def once():
        with Redis.from_url(url, decode_responses=True) as redis:
            return [redis.execute_command(*command)]

    return (await asyncio.to_thread(eventually, once))[0]


async def use(folder):
    """Open the folder, and count how often that has been done."""
    async with embedded_redis(folder) as url:
        return await ask(url, "INCR", "opened")


def pid(folder):
    return int((folder / "redis/redis.pid").read_text())


def marker(folder):
    return json.loads((folder / "redis.json").read_text())


def data_files(folder):
    return {path.name: path.read_bytes() for path in (folder / "redis/appendonlydir").iterdir()}


@pytest.fixture
def only_on_path(tmp_path, monkeypatch):
    """`only_on_path(name, version_line)`: the real server, under another name and claiming another version."""

    def install(name, version_line):
        program = tmp_path / "bin" / name
        shutil.rmtree(program.parent, ignore_errors=True)
        program.parent.mkdir()
        program.write_text(f'#!/bin/sh\n[ "$1" = --version ] && echo "{version_line}" && exit\nexec {REDIS} "$@"\n')
        program.chmod(0o755)
        monkeypatch.setenv("PATH", str(program.parent))
        return program

    return install


async def test_it_is_durable_private_and_off_the_network(tmp_path):
    async with embedded_redis(tmp_path) as url:
        with Redis.from_url(url, decode_responses=True) as redis:
            settings = redis.config_get("*")
    wanted = {"appendonly": "yes", "appendfsync": "always", "maxmemory-policy": "noeviction", "port": "0"}
    assert {name: settings[name] for name in wanted} == wanted
    assert stat.S_IMODE((tmp_path / "redis").stat().st_mode) == 0o700


async def test_it_stops_with_the_block_and_keeps_its_data(tmp_path):
    async with embedded_redis(tmp_path) as url:
        await ask(url, "INCR", "opened")
        process = pid(tmp_path)
    with pytest.raises(ProcessLookupError):
        os.kill(process, 0)
    assert await use(tmp_path) == 2


@pytest.mark.parametrize("name", ["deep" * 40, "a b#c?d%20 é"], ids=["long", "odd"])
async def test_it_comes_back_after_a_kill_whatever_the_path(tmp_path, name):
    async with embedded_redis(tmp_path / name) as url:
        await ask(url, "SET", "kept", "yes")
        first = pid(tmp_path / name)
        os.kill(first, signal.SIGKILL)
        assert await ask(url, "GET", "kept") == "yes"
        assert pid(tmp_path / name) != first


async def test_the_link_to_a_deep_socket_is_private_mended_and_removed(tmp_path):
    async with embedded_redis(tmp_path / ("deep" * 40)) as url:
        private = Path(url.removeprefix("unix://")).parent
        assert stat.S_IMODE(private.stat().st_mode) == 0o700
        shutil.rmtree(private)
        assert await ask(url, "PING")
    assert not private.exists()


async def test_a_second_service_is_refused_and_the_first_goes_on(tmp_path):
    async with embedded_redis(tmp_path) as url:
        first = pid(tmp_path)
        with pytest.raises(StartupError, match="Another Croupier is using"):
            await use(tmp_path)
        assert await ask(url, "PING")
        assert pid(tmp_path) == first


@pytest.mark.parametrize("lost", ["redis", "redis/appendonlydir", "redis/appendonlydir/appendonly.aof.manifest"])
async def test_a_folder_that_lost_its_files_never_opens_empty(tmp_path, lost):
    folder = tmp_path / "data"
    await use(folder)
    (folder / lost).rename(tmp_path / "elsewhere")
    for _ in range(2):
        with pytest.raises(StartupError, match="from a backup"):
            await use(folder)
    shutil.rmtree(folder / lost, ignore_errors=True)
    (tmp_path / "elsewhere").replace(folder / lost)
    assert await use(folder) == 2


async def test_a_folder_whose_log_was_emptied_never_opens_empty(tmp_path):
    await use(tmp_path)
    for log in tmp_path.rglob("*.incr.aof"):
        log.write_bytes(b"")
    (tmp_path / "stopped.json").unlink()  # As after a crash.
    with pytest.raises(StartupError, match="finds none of its data"):
        await use(tmp_path)


async def test_damaged_files_are_reported_and_left_alone(tmp_path):
    await use(tmp_path)
    for log in tmp_path.rglob("*.incr.aof"):
        log.write_bytes(b"damage\r\n" + log.read_bytes())
    before = data_files(tmp_path)
    with pytest.raises(StartupError, match=r"did not start.*redis-check-aof"):
        await use(tmp_path)
    assert data_files(tmp_path) == before


async def test_a_damaged_marker_is_named(tmp_path):
    (tmp_path / "redis.json").write_text("{")
    with pytest.raises(StartupError, match=r"redis\.json is damaged"):
        await use(tmp_path)


@pytest.mark.parametrize(
    ("line", "release"),
    [
        ("Redis server v=7.0.15 sha=00000000:0 bits=64", Release("Redis", (7, 0, 15))),
        ("Valkey server v=9.1.0 sha=30d80890:0 bits=64", Release("Valkey", (9, 1, 0))),
        ("Server v=7.2.5 sha=00000000:0 bits=64", Release("Valkey", (7, 2, 5))),
        ("Something else 1.0", None),
    ],
)
def test_a_program_is_known_by_what_it_says_and_not_by_its_name(only_on_path, line, release):
    assert Release.of(only_on_path("redis-server", line)) == release


@pytest.mark.parametrize(
    ("writer", "reader"),
    [("Valkey server v=8.1.0", "Redis server v=8.2.0"), ("Redis server v=99.2.0", "Redis server v=99.1.0")],
    ids=["another product", "an older version"],
)
async def test_a_folder_is_not_opened_by(tmp_path, only_on_path, writer, reader):
    product, _, version = writer.replace("v=", "").split()
    only_on_path(f"{product.lower()}-server", writer)
    await use(tmp_path)
    before = data_files(tmp_path)
    only_on_path("redis-server", reader)
    with pytest.raises(StartupError, match=f"written by {product} {version}"):
        await use(tmp_path)
    assert data_files(tmp_path) == before


async def test_the_pinned_redis_takes_over_from_an_older_one_for_good(tmp_path, only_on_path):
    only_on_path("redis-server", "Redis server v=7.0.0")
    await use(tmp_path)
    assert marker(tmp_path) == {"product": "Redis", "version": [7, 0, 0]}
    only_on_path("redis-server", "Redis server v=6.2.0")
    assert await use(tmp_path) == 2
    only_on_path("redis-server", "Redis server v=7.0.0")
    async with embedded_redis(tmp_path) as url:
        assert (await ask(url, "INFO"))["redis_version"] == PINNED.number
    assert marker(tmp_path)["version"] == list(PINNED.version)


async def test_the_files_of_killed_writers_are_removed_at_the_next_start(tmp_path):
    await use(tmp_path)
    (tmp_path / "backups").mkdir()
    names = ("redis/temp-rewriteaof-bg-7.aof", "redis/temp-7.rdb", ".croupier-a.part", "backups/.croupier-b.part")
    for name in names:
        (tmp_path / name).write_text("unfinished")
    with replacing(tmp_path / "backups/in-progress") as file:
        file.write(b"still being written")
        file.flush()
        assert await use(tmp_path) == 2
    assert [name for name in names if (tmp_path / name).exists()] == []
    assert (tmp_path / "backups/in-progress").read_bytes() == b"still being written"


async def test_an_installed_redis_that_fails_to_run_is_kept_until_another_is_there(tmp_path, monkeypatch):
    async def offline(release, prefix):
        raise StartupError("offline")

    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr("croupier.store.embedded.program._download", offline)
    program = tmp_path / f"croupier/redis-{PINNED.number}/bin/redis-server"
    program.parent.mkdir(parents=True)
    (program.parents[1] / ".finished").touch()
    # It fails the first three times.
    program.write_text(
        f'#!/bin/sh\necho >> "$0.runs"\n[ $(wc -l < "$0.runs") -gt 3 ] && echo Redis server v={PINNED.number}'
    )
    program.chmod(0o755)
    with pytest.raises(StartupError, match="offline"):
        await pinned_program()
    assert (await pinned_program()).path == program


async def test_a_redis_that_cannot_be_installed_names_the_other_ways(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    for variable in ("PATH", "HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(variable, str(tmp_path / "file"))
    with pytest.raises(StartupError, match=r"Cannot install Redis.*--redis-url"):
        await use(tmp_path / "data")
