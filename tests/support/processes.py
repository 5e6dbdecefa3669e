"""Real `croupier` and `redis-server` processes, on loopback."""

import json
import os
import random
import signal
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from contextlib import suppress
from pathlib import Path

import redis
from websockets.sync.client import connect

from croupier.store.locks import try_lock

HOST_KEY = "a+host/key+for/tests+only="  # With the signs of base64, in which container hosts make their keys.
CROUPIER = Path(sys.executable).with_name("croupier")
PATIENCE = 60

_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
_reserved = []


def free_port():
    """A port that stays ours across restarts.

    It lies below the range that outgoing connections use, and low enough for Redis Cluster, which also takes
    the port 10,000 above. A UDP socket on the same number keeps other test processes from choosing it.
    """
    while True:
        port = random.SystemRandom().randrange(12_000, 20_000)
        claim = socket.socket(type=socket.SOCK_DGRAM)
        try:
            claim.bind(("127.0.0.1", port))
            socket.create_server(("127.0.0.1", port)).close()
        except OSError:
            claim.close()
        else:
            _reserved.append(claim)
            return port


def eventually(check, what="the condition"):
    """Wait until `check` gives something true, and return that. A server that is not up yet counts as false."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(OSError, redis.ConnectionError):
            if found := check():
                return found
        time.sleep(0.03)
    raise AssertionError(f"gave up waiting for {what}")


def environment(**variables):
    """Ours, without the developer's own Croupier settings. None removes a variable."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("CROUPIER_")}
    return {name: str(value) for name, value in (inherited | variables).items() if value is not None}


def croupier(*arguments, cwd=None, largest_file=None, **env):
    """Run one command to its end. Writing more than `largest_file` bytes to a file fails, as on a full disk."""
    limit = ["prlimit", f"--fsize={largest_file}"] if largest_file else []
    options = {"stdin": subprocess.DEVNULL, "capture_output": True, "text": True, "timeout": PATIENCE}
    return subprocess.run([*limit, CROUPIER, *map(str, arguments)], env=environment(**env), cwd=cwd, **options)


def doctor(*flags, **env):
    """The exit code of `croupier doctor`, and its messages by "status check"."""
    done = croupier("doctor", "--json", *flags, **env)
    found = {}
    for finding in json.loads(done.stdout):
        key = f"{finding['status']} {finding['check']}"
        found[key] = found.get(key, "") + finding["message"]
    return done.returncode, found


class Process:
    """A server that can be stopped, killed and started again. As a context manager, it stops at the end."""

    process = None

    def launch(self, command, ready, **options):
        with tempfile.NamedTemporaryFile(delete=False) as out, tempfile.NamedTemporaryFile(delete=False) as err:
            self.process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=out, stderr=err, **options)
        # Opened anew, so that reading does not move the position at which the process writes.
        self._streams = [open(file.name, errors="replace") for file in (out, err)]  # noqa: SIM115
        for file in (out, err):
            os.unlink(file.name)
        try:
            eventually(lambda: self.process.poll() is not None or ready(), f"{command[0]} to be ready")
            assert self.process.poll() is None, f"{command[0]} ended at once:\n{self.output}{self.log}"
        except BaseException:
            self.stop()
            raise

    @property
    def output(self):
        """Standard output since the last start."""
        self._streams[0].seek(0)
        return self._streams[0].read()

    @property
    def log(self):
        """Standard error since the last start."""
        self._streams[1].seek(0)
        return self._streams[1].read()

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(PATIENCE / 2)
        finally:
            self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop()


class Service(Process):
    """`croupier serve`, started and ready, with the rate limit off unless `env` says otherwise."""

    def __init__(self, data_dir, *flags, program=CROUPIER, port=None, **env):
        self.data_dir = Path(data_dir)
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.ws_url = f"ws://127.0.0.1:{self.port}/ws"
        self.command = [program, "serve", "--port", str(self.port), "--data-dir", data_dir, *map(str, flags)]
        self.env = environment(**{"CROUPIER_HOST_KEY": HOST_KEY, "CROUPIER_RATE_LIMIT": 0, **env})
        self.start()

    def start(self):
        self.launch(self.command, self._ready, env=self.env, cwd=tempfile.gettempdir(), start_new_session=True)
        self.host_key = self.env.get("CROUPIER_HOST_KEY") or self.output.partition("#token=")[2].split()[0]

    def _ready(self):
        return "manifest" in self.output and self.get("/readyz") is not None

    def get(self, path):
        """The body. Any status but 200 raises HTTPError."""
        with _direct.open(self.url + path, timeout=PATIENCE) as response:
            return response.read()

    def socket(self, **options):
        """A WebSocket that has not said hello."""
        defaults = {"proxy": None, "max_size": None, "max_queue": None, "close_timeout": 1, "open_timeout": PATIENCE}
        return connect(self.ws_url, **defaults | options).__enter__()

    @property
    def redis_pid(self):
        """The embedded Redis's process id."""
        return int((self.data_dir / "redis" / "redis.pid").read_text())

    def stop(self):
        """After `kill`, this ends the embedded Redis that was left behind."""
        super().stop()
        with suppress(OSError):
            if unused := try_lock(self.data_dir / "service.lock"):
                with unused:
                    if free := try_lock(self.data_dir / "redis" / "redis.lock"):
                        free.close()
                    else:
                        os.kill(self.redis_pid, signal.SIGKILL)


class RedisServer(Process):
    """A durable `redis-server`, started and ready. `options` are its own flags, and override these."""

    def __init__(self, folder, *options, binary=None):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        self.command = [binary or "redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.command += ["--appendonly", "yes", "--appendfsync", "always", *map(str, options)]
        self.start()

    def start(self):
        self.launch(self.command, self._ready, cwd=self.folder)

    def _ready(self):
        with socket.create_connection(("127.0.0.1", self.port), timeout=PATIENCE) as probe:
            probe.sendall(b"PING\r\n")
            return probe.recv(64).startswith((b"+PONG", b"-NOAUTH"))

    def client(self):
        return redis.Redis.from_url(self.url)
