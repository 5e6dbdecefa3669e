"""Croupier beside its peers, each as busy as it can be."""

import asyncio
import sys
from contextlib import ExitStack
from statistics import fmean, median, quantiles

from croupier.store.embedded.program import find_program
from tests.bench.rig import TABLES, Load, Peer, Service, alternate
from tests.support import RedisServer

RATE = 200
# Enough for each table to hold its full twenty closed rolls, as it would an hour into an evening.
WARM_UP_INTENTS = 60 * TABLES


def compare(driver, folder, *, rounds, seconds):
    with ExitStack() as stack:

        def croupier(name, kind="croupier"):
            service = stack.enter_context(Service(folder / name))
            load = driver.seat(name, service, driver.seed(service), kind)
            stack.callback(load.close)
            load.saturate(count=WARM_UP_INTENTS)
            return load

        ours, pages = croupier("croupier"), croupier("pages", kind="pages")
        samples = driver("samples", name=ours.name)
        (folder / "view.json").write_text(samples["view"])

        redis = stack.enter_context(RedisServer(folder / "streams", binary=asyncio.run(find_program(None)).path))
        loads = [ours]
        for name, kind, command, helpers in (
            ("floor", "floor", (sys.executable, "floor.py"), []),
            ("socketio", "socketio", ("node", "socketio.mjs"), []),
            ("socketio_redis", "socketio", ("node", "socketio.mjs", redis.url), [redis.process.pid]),
            ("boardgame_io", "boardgame", ("node", "boardgame.mjs", folder / "view.json"), []),
        ):
            peer = stack.enter_context(Peer(*command))
            driver("open", name=name, kind=kind, url=peer.url, tables=TABLES, updates=samples["updates"])
            loads.append(Load(driver, name, [peer.process.pid, *helpers]))
            stack.callback(loads[-1].close)
            loads[-1].saturate(seconds=seconds)  # Lets the JIT compiler settle.

        busy = alternate([pages, *loads], rounds, lambda load: load.saturate(seconds=seconds))
        steady = alternate(loads, rounds // 2, lambda load: load.pace(seconds, RATE))
        with redis.client() as client:
            version = client.info()["redis_version"]

    def ratio(one, other):
        pairs = zip(busy[one.name], busy[other.name], strict=True)
        return round(median(mine["cpu_us"] / theirs["cpu_us"] for mine, theirs in pairs), 2)

    return {
        "cpu_ratio": {load.name: ratio(ours, load) for load in loads[1:]},
        "pages": _throughput(busy[pages.name]) | {"cpu_over_bare": ratio(pages, ours)},
        "servers": {load.name: _throughput(busy[load.name]) | _latency(steady[load.name]) for load in loads},
        "update_bytes": round(fmean(map(len, samples["updates"]))),
        "view_bytes": len(samples["view"]),
        "redis": version,
    }


def _throughput(runs):
    return {
        "cpu_us_per_intent": round(median(run["cpu_us"] for run in runs)),
        "intents_per_second": round(median(run["per_second"] for run in runs)),
    }


def _latency(runs):
    percentiles = quantiles([timing for timings in runs for timing in timings], n=100)
    return {"latency_ms_p50": round(percentiles[49], 2), "latency_ms_p99": round(percentiles[98], 2)}
