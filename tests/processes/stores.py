"""The kinds of Redis that several processes can share."""

import asyncio
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress

import redis
from redis.crc import key_slot

from croupier.store.embedded.program import pinned_program
from tests.support import RedisServer, Service, eventually

SLOTS = 16_384


def pinned_binary():
    with ThreadPoolExecutor(1) as thread:  # This thread may have an event loop running already.
        return thread.submit(asyncio.run, pinned_program()).result().path


def slot_of(table):
    return key_slot(table.id.encode())


def command(server, *words):
    with server.client() as client:
        return client.execute_command(*words)


class Single:
    def __init__(self, stack, folder, binary=None):
        self.servers = [stack.enter_context(RedisServer(folder / "redis", binary=binary))]
        self.url = self.servers[0].url

    def server_of(self, table):
        return self.servers[0]

    def client(self):
        return self.servers[0].client()


class Cluster:
    """Three masters, with a third of the slots each."""

    def __init__(self, stack, folder):
        self._stack = stack
        self._folder = folder
        self.servers = []
        for place in range(3):
            self._start(place * SLOTS // 3, (place + 1) * SLOTS // 3 - 1)
        self.url = self.servers[0].url
        self.wait_until_whole()

    def server_of(self, table):
        for first, last, (_, port, *_), *_ in command(self.servers[-1], "CLUSTER", "SLOTS"):
            if first <= slot_of(table) <= last:
                return next(server for server in self.servers if server.port == port)
        raise AssertionError("no server has the table's slot")

    def client(self):
        return redis.RedisCluster.from_url(self.url)

    def wait_until_whole(self):
        def is_whole(server):
            info = command(server, "CLUSTER INFO")
            return info["cluster_state"] == "ok" and int(info["cluster_known_nodes"]) == len(self.servers)

        eventually(lambda: all(map(is_whole, self.servers)), "the Cluster to form")

    def move(self, table, target, midway):
        """Move a table's slot as resharding does, calling `midway` when only some of its keys have gone."""
        slot, source = slot_of(table), self.server_of(table)
        source_id, target_id = (command(server, "CLUSTER", "MYID") for server in (source, target))
        command(target, "CLUSTER", "SETSLOT", slot, "IMPORTING", source_id)
        command(source, "CLUSTER", "SETSLOT", slot, "MIGRATING", target_id)

        def migrate(count):
            if keys := command(source, "CLUSTER", "GETKEYSINSLOT", slot, count):
                command(source, "MIGRATE", "127.0.0.1", target.port, "", 0, 60_000, "KEYS", *keys)

        migrate(2)
        midway()
        migrate(100)
        for server in dict.fromkeys((target, source, *self.servers)):
            command(server, "CLUSTER", "SETSLOT", slot, "NODE", target_id)

    def add_replica(self, master):
        replica = self._start()
        self.wait_until_whole()
        with replica.client() as client:

            def follows():
                with suppress(redis.ResponseError):  # Until the two have shaken hands.
                    return client.execute_command("CLUSTER", "REPLICATE", command(master, "CLUSTER", "MYID"))

            eventually(follows, "the replica to know its master")
            eventually(lambda: client.info()["master_link_status"] == "up", "the replica's first copy")
        return replica

    def _start(self, *slots):
        number = len(self.servers) + 1
        options = ("--cluster-enabled", "yes", "--repl-diskless-sync-delay", 0, "--shutdown-timeout", 0)
        server = self._stack.enter_context(RedisServer(self._folder / f"redis-{number}", *options))
        command(server, "CLUSTER", "SET-CONFIG-EPOCH", number)
        if slots:
            command(server, "CLUSTER", "ADDSLOTSRANGE", *slots)
        for other in self.servers:
            command(server, "CLUSTER", "MEET", "127.0.0.1", other.port)
        self.servers.append(server)
        return server


class Fleet:
    """Two service processes, `one` and `other`, on one store. They make their own host key."""

    def __init__(self, stack, folder, store):
        def start(name):
            return stack.enter_context(Service(folder / name, "--redis-url", store.url, CROUPIER_HOST_KEY=None))

        self.store = store
        with ThreadPoolExecutor(2) as threads:
            self.one, self.other = threads.map(start, ("one", "other"))


@contextmanager
def fleet_on(kind, folder):
    with ExitStack() as stack:
        if kind == "cluster":
            store = Cluster(stack, folder)
        else:
            store = Single(stack, folder, pinned_binary() if kind == "pinned" else None)
        yield Fleet(stack, folder, store)


@contextmanager
def frozen(server):
    """It keeps its connections, and answers nothing."""
    server.process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        server.process.send_signal(signal.SIGCONT)


@contextmanager
def deaf(server):
    """No process can subscribe, so none hears of another's actions."""
    with redis.Redis.from_url(server.url) as client:
        client.execute_command("ACL", "SETUSER", "default", "-ssubscribe")
        client.client_kill_filter(_type="pubsub")
        try:
            yield
        finally:
            client.execute_command("ACL", "SETUSER", "default", "+ssubscribe")
