"""When a service backs up by itself, and which backups it keeps."""

import asyncio
import json
import logging
import shutil
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest
from websockets.sync.client import connect

from croupier.backups.copies import Copy
from croupier.backups.file import BackupFile
from croupier.backups.folder import AUTOMATIC, BackupFolder
from croupier.backups.schedule import Schedule, backing_up
from croupier.doctor.storage import check_storage
from croupier.gateway.config import Config
from croupier.gateway.server import running
from croupier.store.keys import TableKeys
from croupier.store.store import Store
from tests.backups.conftest import rezipped
from tests.cli.conftest import Shell
from tests.support import HOST_KEY, RedisServer, Service, Table, eventually, samurai


def run_once(host, keep_days=14):
    """As a service that starts and stops. Gives the folder's backups, the latest first."""

    async def run():
        async with host.store() as store, backing_up(store, Schedule(host.data_dir, keep_days)):
            pass

    asyncio.run(run())
    return BackupFolder(host.data_dir).kept


def seqs_in(kept):
    return {table.id: table.seq for table in kept.manifest.tables}


def dated(path, **ago):
    """Rename a backup as if it had been made so long before noon today."""
    made = datetime.now().astimezone().replace(hour=12, minute=30) - timedelta(**ago)
    return path.rename(path.with_name(f"{made.astimezone(UTC):%Y-%m-%d-%H%M%SZ}-{path.name[19:]}"))


def backup_finding(host):
    async def run():
        async with host.store() as store:
            return await check_storage(store, thorough=False)

    [found] = (each for each in asyncio.run(run()) if each.check == "backup")
    return found


def test_one_is_made_only_after_a_change_and_an_idle_tables_history_is_not_read(host, l5r, border):
    [first] = run_once(host)
    assert run_once(host) == [first]
    dated(first.path, days=30)
    assert len(run_once(host)) == 1

    host.redis.rename(TableKeys.of(border.id).log, "out of reach")
    l5r.gm.do("scene.end")
    latest, _ = run_once(host)
    assert (seqs_in(latest), latest.manifest.damaged) == ({l5r.id: l5r.head, border.id: border.head}, [])
    assert len(host.restore(latest.path).tables) == 2


def test_a_long_history_is_carried_on_from_the_last_backup_unless_it_was_trimmed_or_has_rotted(host, l5r):
    def backed_up_history():
        l5r.gm.do("scene.end")
        with BackupFile(run_once(host)[0].path) as file:
            return [record for page in Copy(file, file.manifest.tables[0]).pages() for record in page]

    log = TableKeys.of(l5r.id).log
    for number in range(220):
        l5r.gm.do("table.rename", name=f"Name {number}")
    assert backed_up_history() == host.redis.lrange(log, 0, -1)
    second = host.redis.lindex(log, 1)
    host.redis.lset(log, 1, "not read again")
    history = backed_up_history()
    host.redis.lset(log, 1, second)
    assert history == host.redis.lrange(log, 0, -1)

    l5r.gm.do("history.trim", before=4)
    assert backed_up_history() == host.redis.lrange(log, 0, -1)
    latest = run_once(host)[0].path
    data = latest.read_bytes()
    at = data.index(b"/log/0") + 100
    latest.write_bytes(data[:at] + bytes(8) + data[at + 8 :])
    assert backed_up_history() == host.redis.lrange(log, 0, -1)


def test_rotation_goes_by_days_that_had_play(host, l5r):
    def made(kind=AUTOMATIC, **ago):
        l5r.gm.do("scene.end")
        return dated(host.back_up(kind), **ago)

    manual = made("manual", days=400)
    _, _, fortnight = made(days=90), made(days=14, hours=2), made(days=14, hours=1)
    _, week = made(days=7, hours=2), made(days=7, hours=1)
    _, earlier, latest = made(hours=1, minutes=5), made(hours=1), made()
    BackupFolder(host.data_dir).rotate(3)
    assert [each.path for each in BackupFolder(host.data_dir).kept] == [latest, earlier, week, fortnight, manual]


def test_a_deleted_tables_last_copy_lasts_as_long_as_its_day(host, l5r, border):
    [with_both] = run_once(host, 2)
    border.gm.do("table.delete", table=border.id)
    for _ in range(2):
        l5r.gm.do("scene.end")
        kept = run_once(host, 2)
        assert (seqs_in(kept[0]).keys(), kept[-1]) == ({l5r.id}, with_both)
    assert host.restore(table=border.id).file == str(with_both.path)


def test_a_wrong_clock_neither_stops_backups_nor_decides_which_is_the_latest(host, l5r, monkeypatch, tmp_path):
    def without_number(name, data):
        return json.dumps(json.loads(data) | {"number": 0}) if name == "backup.json" else data

    past, future = (dated(host.back_up(), days=days) for days in (2, -365))
    for path in (past, future):
        rezipped(path, tmp_path / "old", without_number).replace(path)
    assert host.restore().file == str(past)

    dated(run_once(host)[0].path, days=-700)
    l5r.gm = l5r.join(l5r.gm.token)
    last = l5r.gm.do("scene.end")["seq"]

    class In1970(datetime):
        @classmethod
        def now(cls, zone=None):
            return datetime.fromtimestamp(60, zone)

    with monkeypatch.context() as patch:
        patch.setattr("time.time", lambda: 60.0)
        for module in ("writer", "folder"):
            patch.setattr(f"croupier.backups.{module}.datetime", In1970)
        assert run_once(host)[0].path.name.startswith("1970")
    assert host.restore().tables[0].seq == last


def test_a_table_that_went_back_is_reported_and_its_fuller_copy_stays_the_latest(host, l5r, caplog):
    older = host.dump(l5r)
    last = l5r.gm.do("scene.end")["seq"]
    run_once(host)
    host.put_back(older)
    run_once(host)
    assert f"was backed up at action {last}" in caplog.text
    assert f"was backed up at action {last}" in backup_finding(host).text
    assert host.restore().tables[0].seq == last
    assert backup_finding(host).status == "ok"


def test_a_failure_is_logged_and_shown_to_the_host(host, l5r, caplog):
    folder = host.data_dir / "backups"
    shutil.rmtree(folder, ignore_errors=True)
    folder.touch()
    assert run_once(host) == []
    folder.unlink()
    assert "The backup failed" in caplog.text
    assert "It failed" in backup_finding(host).text
    run_once(host)
    assert backup_finding(host).status == "ok"


def test_only_play_that_is_long_unsaved_is_warned_of(host, l5r):
    run_once(host)
    latest = json.loads(host.redis.get("croupier:latest-backup"))
    host.redis.set("croupier:latest-backup", json.dumps(latest | {"at": "2020-01-02T00:00:00+00:00"}))
    for year, status in ((2020, "ok"), (2021, "warning")):
        host.redis.hset(TableKeys.of(l5r.id).state, "at", int(datetime(year, 1, 1).timestamp() * 1000))
        assert backup_finding(host).status == status


@pytest.mark.parametrize("quick", ["access_seconds", "play_seconds"])
async def test_a_running_service_backs_up_play_and_sooner_a_change_of_access(tmp_path, quick):
    def play(url):
        seats = SimpleNamespace(host_key=HOST_KEY, socket=lambda: connect(f"ws{url[4:]}/ws", proxy=None).__enter__())
        with Table(seats, "l5r") as table:
            for move in ("user.revoke", {"user": "ben"}), ("scene.end", {}):
                if move[0] == "user.revoke" or quick == "play_seconds":
                    seq = table.gm.do(move[0], **move[1])["seq"]
                    eventually(lambda: {table.id: seq} in map(seqs_in, BackupFolder(tmp_path).kept))  # noqa: B023

    schedule = Schedule(tmp_path, 14, **{quick: 0.05})
    with RedisServer(tmp_path / "redis") as redis:
        async with running(Config(port=0, host_key=HOST_KEY, backups=schedule), redis.url, sole_user=False) as service:
            await asyncio.to_thread(play, service.url)


async def test_processes_on_one_redis_make_one_backup_between_them(host, l5r, tmp_path, caplog):
    async def serve(name):
        store = await Store.open(host.url, sole_user=False)
        async with backing_up(store, Schedule(tmp_path / name, 14)):
            await asyncio.sleep(0)
        await store.close()

    with caplog.at_level(logging.INFO):
        await asyncio.gather(*map(serve, ("shared", "shared", "apart")))
    assert (caplog.text.count("Backed up"), len(list(tmp_path.rglob("*.zip")))) == (1, 1)


def test_tables_that_an_outside_redis_forgot_are_called_lost_and_stay_in_the_backups(tmp_path, knock, closing):
    with (
        RedisServer(tmp_path / "redis") as redis,
        Service(tmp_path / "data", "--redis-url", redis.url) as service,
        Table(service, "l5r") as closed,
        Table(service, "l5r") as table,
    ):
        shell = Shell(service, tmp_path)
        table.put("aki", samurai(), "ana", points=1)
        service.stop()
        assert "pass --redis-url" in shell.fails("restore", "--yes")
        service.start()
        ana = table.join(table.ana.token)
        redis.kill()
        shutil.rmtree(redis.folder / "appendonlydir")
        redis.start()
        for end in (closing(ana), closing(knock(service, token=ana.token))):
            assert (end.code, "lost" in end.reason) == (1013, True)

        eventually(lambda: f"{closed.id} was lost" in service.log)
        assert "lost" in closing(knock(service, token=closed.ana.token)).reason

        with Table(service, "l5r") as new:
            service.stop()
        assert seqs_in(BackupFolder(service.data_dir).kept[0]).keys() == {closed.id, table.id, new.id}
        with redis.client() as client:
            client.flushall()
        service.start()
        assert "lost" in closing(knock(service, token=closed.ana.token)).reason
        shell.run("table", "delete", closed.id, "--yes")
        assert closing(knock(service, token=closed.ana.token)).code == 4401
        shell.run("restore", "--table", table.id)
        assert table.join(table.ana.token).points("aki") == 1
