"""The processes under measurement, and the driver that loads them."""

import json
import os
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

from tests import support
from tests.support.processes import Process

HERE = Path(__file__).parent
TABLES = 100
CHARACTERS = 5


class Service(support.Service):
    """With no backup, which would start a minute into some measurement."""

    def __init__(self, folder, **options):
        super().__init__(folder, CROUPIER_KEEP_BACKUPS=0, **options)


class Driver:
    def __init__(self):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        self.process = subprocess.Popen(["node", HERE / "driver" / "main.mjs"], **pipes)

    def __call__(self, command, **options):
        print(json.dumps({"command": command, **options}), file=self.process.stdin, flush=True)
        if not (answer := self.process.stdout.readline()):
            raise SystemExit(f"The load driver failed during `{command}`, so there is no result.")
        return json.loads(answer)

    def seed(self, service, tables=TABLES, characters=CHARACTERS, **options):
        return self(
            "seed", url=service.ws_url, hostKey=service.host_key, tables=tables, characters=characters, **options
        )

    def seat(self, name, service, tokens, kind="croupier"):
        self("open", name=name, kind=kind, url=service.ws_url, tables=len(tokens), tokens=tokens)
        return Load(self, name, [service.process.pid, service.redis_pid])

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.wait()


@dataclass
class Load:
    """Seated tables, and the processes that serve them."""

    driver: Driver
    name: str
    pids: list[int]

    def saturate(self, **length):
        before = cpu_seconds(self.pids)
        run = self.driver("saturate", name=self.name, **length)
        cpu = cpu_seconds(self.pids) - before
        return {"cpu_us": 1e6 * cpu / run["intents"], "per_second": run["intents"] / run["seconds"]}

    def pace(self, seconds, rate):
        return self.driver("pace", name=self.name, seconds=seconds, rate=rate)

    def close(self):
        self.driver("close", name=self.name)


class Peer(Process):
    def __init__(self, program, script, *arguments):
        port = support.free_port()
        self.url = f"ws://127.0.0.1:{port}"
        command = [program, HERE / "peers" / script, str(port), *arguments]
        self.launch(command, lambda: "ready" in self.output, env=os.environ | {"NODE_ENV": "production"})


def cpu_seconds(pids):
    """User and system time of all their threads, and of children that have ended, such as Redis's rewrites."""
    seconds = 0
    for pid in pids:
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        seconds += sum(map(int, fields[13:15])) / os.sysconf("SC_CLK_TCK")
        seconds += time.clock_gettime(_cpu_clock(pid))
    return seconds


def _cpu_clock(pid):
    """Linux's id for that process's CPU clock, which is far finer than the ticks in /proc."""
    return (~pid << 3) | 2


def resident_bytes(pid):
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def peak_resident_bytes(pid):
    return 1024 * int(Path(f"/proc/{pid}/status").read_text().partition("VmHWM:")[2].split()[0])


def alternate(loads, rounds, measure):
    """Each load's results, a round at a time. The order turns round, so that drift favours none."""
    results = {load.name: [] for load in loads}
    for turn in range(rounds):
        for load in loads[:: -1 if turn % 2 else 1]:
            results[load.name].append(measure(load))
    return results
