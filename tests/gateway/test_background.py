"""What the service does while nobody acts: beats, pings, and its check that no table has changed unannounced."""

import pytest
import redis
from websockets.exceptions import ConnectionClosed

from croupier.store.keys import TableKeys
from tests.gateway.conftest import changed_service
from tests.support import Seat, Table, has, samurai

QUICK = """
from croupier.gateway import limits
from croupier.tables import cache

limits.BEAT_SECONDS = cache._CHECK_SECONDS = 2
"""


@pytest.fixture(scope="module")
def quick(tmp_path_factory):
    with changed_service(tmp_path_factory.mktemp("quick"), QUICK) as service:
        yield service


@pytest.fixture
def stored(quick):
    with redis.Redis(unix_socket_path=str(quick.data_dir / "redis" / "redis.sock")) as client:
        yield client


def test_a_process_with_its_own_redis_writes_nothing_for_presence_and_still_knows_who_is_online(quick, stored):
    with Table(quick, "l5r") as table, Seat(quick, quick.host_key) as host:
        table.join(table.gm.token, foundry=True).until("duties", scribe=True)
        [listed] = [each for each in host.ask("tables")["tables"] if each["id"] == table.id]
        assert listed["online"] == ["Ana", "Ben", "GM"]
        assert not stored.exists(TableKeys.of(table.id).presence)


def test_a_table_that_was_put_back_unannounced_is_noticed_while_nobody_acts(quick, stored):
    with Table(quick, "l5r") as table:
        table.put("aki", samurai(), "ana", points=2)
        keys = TableKeys.of(table.id)
        earlier = {key: stored.dump(key) for key in (keys.state, keys.log, keys.recent)}
        table.ana.do("points.spend", character="aki")
        with stored.pipeline() as together:
            for key, contents in earlier.items():
                together.restore(key, 0, contents, replace=True)
            together.execute()
        has(table.ana.until("snapshot")["view"]["characters"]["aki"], points=2)


def test_a_client_that_answers_no_ping_is_cut_and_one_that_does_gets_beats(quick):
    with Table(quick, "l5r") as table:
        watcher = table.join(table.gm.token, presence=True)
        watcher.until("presence", online=["ana", "ben", "gm"])
        table.ben.socket.protocol.send_frame = lambda frame: None  # As if the network had gone.
        watcher.until("presence", online=["ana", "gm"])
        with pytest.raises(ConnectionClosed):
            table.ben.until("never")
        table.ana.until("beat")
        assert table.ana.ask("history")["actions"]
