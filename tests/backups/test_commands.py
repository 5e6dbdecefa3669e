"""`croupier backup` and `croupier restore`, and starting on damaged data."""

import json
import os
import re
import shutil
import signal
import stat
from pathlib import Path

import pytest
from redis import Redis

from croupier.cli.local import find_local
from croupier.store.errors import BackupError
from croupier.store.keys import TableKeys
from tests.cli.conftest import Shell
from tests.faults.interrupted import interrupted
from tests.support import RedisServer, Seat, Service, Table, croupier, doctor, has, samurai
from tests.support.disks import SmallDisk


def test_a_restore_during_play_brings_back_the_table_and_undo_and_can_be_taken_back(service, shell, l5r, border):
    spend = l5r.ana.do("points.spend", character="aki")["seq"]
    view, history = l5r.gm.view, l5r.gm.history()
    made = shell.json("backup")
    assert stat.S_IMODE(os.stat(made["file"]).st_mode) == 0o600
    with Seat(service, service.host_key) as host:
        assert host.ask("host.status")["backup"] == made

    l5r.gm.do("character.remove", character="aki")
    l5r.gm.do("table.rename", name="Its present name")
    border.ana.do("points.spend", character="aya")
    assert "--yes" in shell.fails("restore", "--table", l5r.id)
    restored = shell.json("restore", "--table", "Its present name", "--yes")

    l5r.head = spend + 1
    for seat in (l5r.gm, l5r.ana):
        seat.until("snapshot", seq=spend + 1)
    *earlier, last = l5r.gm.history()
    assert (l5r.gm.view, earlier, last["name"]) == (view, history, "table.restore")
    assert "restores the table from a backup" in l5r.ana.history()[-1]["events"][0]["text"]
    l5r.gm.do("gm.undo", seq=spend)
    assert l5r.ana.points("aki") == 2

    border.ana.do("points.spend", character="aya")
    shell.run("restore", restored["replaced"], "--yes")
    assert "aki" not in l5r.gm.until("snapshot")["view"]["characters"]
    assert border.join(border.ana.token).points("aya") == 1, "another table is left alone by both"


def test_a_name_that_one_table_has_and_another_had_restores_neither(host, l5r, border):
    l5r.gm.do("table.rename", name="Court")
    host.back_up()
    l5r.gm.do("table.rename", name="Old court")
    border.gm.do("table.rename", name="Court")
    with pytest.raises(BackupError, match="Several tables"):
        host.restore(table="Court")
    with pytest.raises(BackupError, match='no table "Nowhere"'):
        host.restore(table="Nowhere")


def test_a_damaged_entry_names_its_table_and_the_cure_works(tmp_path, knock, closing):
    with Service(tmp_path) as service, Table(service, "l5r", "Winter Court") as table, Table(service, "l5r") as other:
        shell = Shell(service, tmp_path)
        table.put("aki", samurai(), "ana", points=1)
        service.stop()
        [log] = tmp_path.rglob("*.incr.aof")
        data = log.read_bytes()
        at = data.rindex(b'"points":1')
        log.write_bytes(data[:at] + b"#" + data[at + 1 :])
        service.start()
        backup = croupier("backup", "--data-dir", tmp_path)
        assert backup.returncode == 1

        cure = f"croupier restore --table {table.id}"
        assert cure in closing(knock(service, token=table.ana.token)).reason
        other.join(other.gm.token).do("scene.end")
        code, found = doctor("--data-dir", tmp_path)
        assert code == 1
        for said in (service.log, found["problem tables"], backup.stderr):
            assert all(part in said for part in ("Winter Court", "characters/aki", cure))
        shell.run(*cure.split()[1:], "--yes")
        assert table.join(table.ana.token).points("aki") == 1


@pytest.mark.parametrize("field", ["head", "table/"])
def test_a_table_damaged_at_its_root_is_listed_and_can_be_deleted(service, field):
    keys = TableKeys.of("damaged")
    with Redis.from_url(find_local(service.data_dir).redis_url) as redis, Seat(service, service.host_key) as host:
        sound = {"head": "1:a", "bytes": 0, "at": 0, "table/": '{"name": "N", "game": "l5r"}'}
        redis.hset(keys.state, mapping=sound | {field: b"\xff"})
        redis.sadd("croupier:tables", "damaged")
        [row] = (each for each in host.ask("tables")["tables"] if each["id"] == "damaged")
        assert row["damaged"]
        has(host.ask("host.status")["findings"][0], check="tables", key="storage.damaged")
        host.do("table.delete", table="damaged")
        assert not redis.exists(keys.state)


def cut_log(folder, share):
    [log] = (folder / "redis").rglob("*.incr.aof")
    os.truncate(log, int(log.stat().st_size * share))
    return log


def test_a_cut_folder_says_what_each_choice_loses_and_only_a_whole_restore_replaces_it(tmp_path):
    with Service(tmp_path / "data", CROUPIER_HOST_KEY=None) as service, Table(service, "l5r", "Court") as table:
        shell, host_key = Shell(service, tmp_path), service.host_key
        table.put("aki", samurai(), "ana")
        last = [table.gm.do("strife.adjust", character="aki", add=1)["seq"] for _ in range(20)][-1]
        service.stop()
        assert "No service is running" in shell.fails("backup")
        log = cut_log(service.data_dir, 0.8)
        damaged = log.read_bytes()

        for how in (signal.SIGKILL, signal.SIGINT):
            assert interrupted(how, "SADD", "restore", "--yes", "--data-dir", service.data_dir).returncode
            refusal = croupier("serve", "--port", 0, "--data-dir", service.data_dir).stderr
            assert "and lose nothing" in refusal
            assert (log.read_bytes(), (service.data_dir / "restoring").exists()) == (damaged, False)
        first_lost = int(re.search(rf'--accept-data-loss would lose actions (\d+) to {last} of "Court"', refusal)[1])
        shutil.copytree(service.data_dir, tmp_path / "copy")
        with Service(tmp_path / "copy", "--accept-data-loss") as copy, Seat(copy, table.gm.token) as gm:
            assert gm.seq == first_lost - 1

        aside = shell.json("restore", "--yes")["replaced"]
        assert Path(aside, "redis/appendonlydir", log.name).read_bytes() == damaged
        service.start()
        assert service.host_key == host_key
        assert table.join(table.ana.token).character("aki")["strife"] == 20


@pytest.mark.skipif(not SmallDisk.is_possible(), reason="only root can mount a small disk to fill")
def test_a_restore_that_would_not_fit_on_the_disk_is_refused_before_it_starts(host, l5r):
    file = host.back_up()
    with SmallDisk(1) as disk:
        disk.fill(leave=40_000)
        done = croupier("restore", file, "--data-dir", disk.path / "data")
        assert (done.returncode, "Nothing was changed, as the restore needs" in done.stderr) == (1, True), done.stderr


def test_a_restore_that_would_not_fit_in_an_outside_redis_is_refused_before_it_starts(host, l5r, tmp_path):
    with RedisServer(tmp_path / "redis", "--maxmemory", 1) as redis:
        done = croupier("restore", host.back_up(), "--data-dir", tmp_path, "--redis-url", redis.url)
    assert (done.returncode, "raise its `maxmemory`" in done.stderr) == (1, True), done.stderr


def test_a_file_is_replaced_only_when_told_and_a_wrong_file_is_sent_to_the_right_command(shell, l5r, tmp_path):
    name = os.fsdecode(b"caf\xe9.zip")
    shell.run("backup", "-o", name)
    assert "--force" in shell.fails("backup", "-o", name)
    assert "croupier restore" in shell.fails("table", "import", name)
    assert shell.json("restore", name, "--yes")["tables"][0]["id"] == l5r.id
    (tmp_path / "export").write_text(json.dumps({"format": "croupier-table"}))
    assert "croupier table import" in shell.fails("restore", "export", "--yes")
