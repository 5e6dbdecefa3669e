"""Croupier beside its peers, under the same load."""

import asyncio
import sys
from contextlib import ExitStack
from statistics import fmean, median, quantiles

from croupier.store.embedded.program import find_program
from tests.bench.rig import TABLES, Load, Peer, alternate
from tests.support import RedisServer, Service

RATE = 200
# Enough for each table to hold its full twenty closed rolls, as it would an hour into an evening.
WARM_UP_INTENTS = 60 * TABLES


def compare(driver, folder, *, rounds, seconds):
    with ExitStack() as stack:
        service = stack.enter_context(Service(folder / "compare"))
        ours = driver.seat("croupier", service, driver.seed(service))
        stack.callback(ours.close)
        ours.saturate(count=WARM_UP_INTENTS)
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

        busy = alternate(loads, rounds, lambda load: load.saturate(seconds=seconds))
        steady = alternate(loads, rounds // 2, lambda load: load.pace(seconds, RATE))
        with redis.client() as client:
            version = client.info()["redis_version"]

    def ratio(name):
        return median(
            mine["cpu_us"] / theirs["cpu_us"] for mine, theirs in zip(busy[ours.name], busy[name], strict=True)
        )

    return {
        "cpu_ratio": {load.name: round(ratio(load.name), 2) for load in loads[1:]},
        "servers": {load.name: _summary(busy[load.name], steady[load.name]) for load in loads},
        "update_bytes": round(fmean(map(len, samples["updates"]))),
        "view_bytes": len(samples["view"]),
        "redis": version,
    }


def _summary(busy, steady):
    percentiles = quantiles([timing for timings in steady for timing in timings], n=100)
    return {
        "cpu_us_per_intent": round(median(run["cpu_us"] for run in busy)),
        "intents_per_second": round(median(run["per_second"] for run in busy)),
        "latency_ms_p50": round(percentiles[49], 2),
        "latency_ms_p99": round(percentiles[98], 2),
    }
