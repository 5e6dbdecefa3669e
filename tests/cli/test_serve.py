import json
import os
import re
import resource
import signal
import socket
import stat
from pathlib import Path

import pytest
from websockets import ConnectionClosed

from tests.support import RedisServer, Seat, Service, Table, croupier, eventually, free_port, samurai
from tests.support.processes import CROUPIER, Process, environment


def has_ended(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2].startswith("Z")
    except (FileNotFoundError, ProcessLookupError):
        return True


def complaint(done):
    assert done.returncode == 1
    assert "Traceback" not in done.stderr
    assert done.stderr.splitlines()[-1].startswith("croupier: ")
    return done.stderr.splitlines()[-1]


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM], ids=["ctrl-c", "sigterm"])
def test_a_signal_finishes_commits_tells_clients_to_return_and_stops_redis_last(tmp_path, how):
    with Service(tmp_path) as service, Table(service, "l5r") as table:
        redis = service.redis_pid
        sent = [table.gm.send("table.rename", {"name": f"Name {number}"}) for number in range(100)]
        table.gm.result(sent[0])
        os.killpg(service.process.pid, how)  # As a terminal does: to the whole group.
        with pytest.raises(ConnectionClosed) as closed:
            table.gm.until("the end")
        assert closed.value.rcvd.code == 1012
        assert service.process.wait(30) == 0
        assert has_ended(redis)
        assert "ERROR" not in service.log
        assert not (tmp_path / "service.json").exists()

        service.start()
        assert table.join(table.gm.token).seq == table.head, "what was stored is just what was acknowledged"


def test_the_redis_of_a_killed_service_is_ended_and_nothing_is_lost(tmp_path):
    with Service(tmp_path) as service, Table(service, "l5r") as table:
        table.put("aki", samurai(), "ana", points=1)
        leftover = service.redis_pid
        service.kill()
        assert not has_ended(leftover)
        assert "No service is running" in complaint(croupier("table", "list", "--data-dir", tmp_path))
        service.start()
        assert has_ended(leftover)
        assert table.join(table.ana.token).points("aki") == 1


def test_the_printed_links_work_and_the_log_has_none_of_their_tokens(tmp_path):
    with Service(tmp_path, CROUPIER_HOST_KEY=None, CROUPIER_DEMO=1, CROUPIER_LOG_JSON=1) as service:
        eventually(lambda: service.output.count("(gm)") == 2 and service.output.endswith("\n\n"))
        tokens = re.findall(rf"{service.url}/#token=(\S+)", service.output)
        roles = set()
        for token in tokens:
            with Seat(service, token) as seat:
                roles.add(seat.snapshot["you"]["role"])
        assert roles >= {"host", "gm", "player"}
        assert f"{service.url}/foundry/module.json" in service.output
        assert stat.S_IMODE((tmp_path / "service.json").stat().st_mode) == 0o600
        service.stop()
        assert "listening" in " ".join(json.loads(line)["message"] for line in service.log.splitlines())
        assert not [token for token in tokens if token in service.log]

        service.start()
        assert service.host_key == tokens[0]
        with Seat(service, service.host_key) as host:
            assert sorted(table["game"] for table in host.ask("tables")["tables"]) == ["l5r", "world-trigger"]


def test_open_gives_the_browser_the_hosts_link_and_port_is_honoured(tmp_path):
    browser, opened, port = tmp_path / "browser", tmp_path / "opened", free_port()
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    browser.chmod(0o755)
    env = environment(BROWSER=browser, PORT=port, CROUPIER_HOST_KEY="a generated key/with+base64=")
    with Process() as service:
        service.launch([CROUPIER, "serve", "--open", "--data-dir", tmp_path], opened.exists, env=env)
        link = eventually(opened.read_text).strip()
        assert link == f"http://127.0.0.1:{port}/#token=a%20generated%20key%2Fwith%2Bbase64%3D"
        assert croupier("table", "list", "--url", link).returncode == 0


def test_a_host_key_from_the_environment_is_never_printed(service):
    assert service.host_key not in service.output + service.log


def test_a_weak_outside_redis_is_warned_of_and_the_open_file_limit_raised(tmp_path):
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with RedisServer(tmp_path / "redis", "--appendfsync", "everysec") as redis:
        resource.setrlimit(resource.RLIMIT_NOFILE, (1000, hard))
        try:
            service = Service(tmp_path / "data", CROUPIER_REDIS_URL=redis.url)
        finally:
            resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))
        with service:
            assert re.search("WARNING.*appendfsync", service.log)
            assert resource.prlimit(service.process.pid, resource.RLIMIT_NOFILE)[0] == min(hard, 65_536)
            assert not (tmp_path / "data/redis").exists()


def test_a_taken_port_is_one_sentence_and_leaves_no_redis(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert str(port) in complaint(croupier("serve", CROUPIER_PORT=port, CROUPIER_DATA_DIR=tmp_path))
    assert not (tmp_path / "redis/redis.pid").exists()


def test_an_unwritable_folder_is_one_sentence(tmp_path):
    (tmp_path / "file").touch()
    assert "Cannot use the data folder" in complaint(croupier("serve", "--data-dir", tmp_path / "file/data"))


def test_a_folder_name_that_is_not_utf_8_is_one_sentence(tmp_path):
    assert "not UTF-8" in complaint(croupier("serve", "--data-dir", tmp_path / os.fsdecode(b"caf\xe9")))


def test_an_unreachable_redis_is_one_sentence_without_its_password(tmp_path):
    port = free_port()
    done = croupier("serve", "--port", 0, "--data-dir", tmp_path, "--redis-url", f"redis://:sesame@127.0.0.1:{port}")
    assert str(port) in complaint(done)
    assert "sesame" not in done.stderr


@pytest.mark.parametrize(
    ("variable", "value", "named"),
    [
        ("CROUPIER_PUBLIC_URL", "example.org", "--public-url"),
        ("CROUPIER_TRUSTED_PROXY", "127.0.0.1,caddy", '"caddy"'),
        ("CROUPIER_RATE_LIMIT", "-1", "CROUPIER_RATE_LIMIT"),
    ],
)
def test_a_bad_setting_is_named_before_anything_starts(tmp_path, variable, value, named):
    assert named in complaint(croupier("serve", "--port", 0, "--data-dir", tmp_path / "data", **{variable: value}))
    assert not (tmp_path / "data").exists()
