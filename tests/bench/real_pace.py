"""What a host pays for: tables that act once in ten seconds, tables that are idle, and as many as one process holds."""

import asyncio
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from statistics import fmean, median, quantiles

from croupier.store.embedded.program import find_program
from tests import support
from tests.bench.rig import Load, Peer, Service, alternate, cpu_seconds, resident_bytes
from tests.support import RedisServer

SECONDS_BETWEEN_ACTIONS = 10
TABLES = 500
FEW_TABLES, MANY_TABLES = 100, 2_500

_WARM_UP_ACTIONS = 10  # For each table.
_PLAY_SECONDS = 20  # One beat.
_IDLE_SECONDS = 100  # Five beats, and four of socket.io's pings.
_CROWD_SECONDS = 60


def hours(driver, folder, rounds=5):
    """The CPU milliseconds of a table's hour, played and idle, for each kind of client and for socket.io."""
    with ExitStack() as stack:
        loads = []
        for kind in ("croupier", "pages", "foundry"):
            service = stack.enter_context(Service(folder / f"hour-{kind}"))
            loads.append(driver.seat(kind, service, driver.seed(service, TABLES), kind))
            stack.callback(loads[-1].close)
            loads[-1].saturate(count=_WARM_UP_ACTIONS * TABLES)
        redis = stack.enter_context(RedisServer(folder / "hour-streams", binary=asyncio.run(find_program(None)).path))
        relay = stack.enter_context(Peer("node", "socketio.mjs", redis.url))
        updates = driver("samples", name="croupier")["updates"]
        driver("open", name="socketio_redis", kind="socketio", url=relay.url, tables=TABLES, updates=updates)
        loads.append(Load(driver, "socketio_redis", [relay.process.pid, redis.process.pid]))
        stack.callback(loads[-1].close)
        loads[-1].saturate(count=_WARM_UP_ACTIONS * TABLES)

        played = alternate(loads, rounds, lambda load: _hour_ms([load], lambda: _play(load, TABLES, _PLAY_SECONDS))[0])
        idle = _hour_ms(loads, lambda: time.sleep(_IDLE_SECONDS))
    costs = {
        load.name: {"played_ms": fmean(played[load.name]), "idle_ms": ms} for load, ms in zip(loads, idle, strict=True)
    }
    return {
        name: {
            **{state: round(ms) for state, ms in cost.items()},
            "played_ratio": round(cost["played_ms"] / costs["socketio_redis"]["played_ms"], 2),
            "idle_ratio": round(cost["idle_ms"] / costs["socketio_redis"]["idle_ms"], 2),
            "tables_a_core": round(3_600_000 / cost["played_ms"]),
        }
        for name, cost in costs.items()
    }


def crowd(driver, folder):
    """Few tables and then many, on a service with its backups on, beside a program that keeps one core busy."""
    few, many = (_crowded(driver, folder, tables) for tables in (FEW_TABLES, MANY_TABLES))
    return {"few": few, "many": many, "p99_ratio": round(many["p99_ms"] / few["p99_ms"], 2)}


def _crowded(driver, folder, tables):
    with support.Service(folder / f"crowd-{tables}") as service:
        tokens = driver.seed(service, tables)
        load = driver.seat("crowd", service, tokens)
        load.saturate(count=_WARM_UP_ACTIONS * tables)
        with _busy_core():
            timings = _play(load, tables, _CROWD_SECONDS)  # The driver ends the run if an intent is refused.
            service_bytes, redis_bytes = map(resident_bytes, load.pids)
            load.close()
            service.stop()
            service.start()
            restart = driver("seat_all_at_once", name="crowd", url=service.ws_url, tokens=tokens)
            load.close()
    return {
        "intents": len(timings),
        "median_ms": round(median(timings), 1),
        "p99_ms": round(quantiles(timings, n=100)[98], 1),
        "longest_ms": round(max(timings)),
        "service_mb": service_bytes // 10**6,
        "redis_mb": redis_bytes // 10**6,
        "seated_again_s": restart["seconds"],
        "most_tries": restart["most_tries"],
    }


def _play(load, tables, seconds):
    return load.pace(seconds, tables / SECONDS_BETWEEN_ACTIONS)


def _hour_ms(loads, meanwhile):
    """For each load, the CPU that it takes meanwhile, as milliseconds for one table in an hour."""
    started, before = time.monotonic(), [cpu_seconds(load.pids) for load in loads]
    meanwhile()
    scale = 1_000 * 3_600 / (time.monotonic() - started) / TABLES
    return [scale * (cpu_seconds(load.pids) - used) for load, used in zip(loads, before, strict=True)]


@contextmanager
def _busy_core():
    with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as spinner:
        try:
            yield
        finally:
            spinner.kill()
